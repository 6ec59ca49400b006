// Demo runs a Karmada fleet with Dragoman and sample workloads on 127.0.0.1, until Ctrl-C.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if err := run(ctx, os.Stdout); err != nil && ctx.Err() == nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

// scene puts something on the fleet, waits until it has settled, and says how to look at it.
type scene func(context.Context, *fleet.Fleet) ([]step, error)

var scenes = []scene{workloads, sharedGPUs}

func run(ctx context.Context, out io.Writer) error {
	box, err := harness.NewSandbox()
	if err != nil {
		return err
	}
	defer box.Close()

	fmt.Fprintln(out, "Starting a Karmada hub, two members and Dragoman...")
	f, err := fleet.Start(ctx, box, fleet.Options{CRDs: sample.CRDs(), Prepare: startDragoman})
	if err != nil {
		return err
	}
	for _, member := range f.Members {
		sample.RunOperators(ctx, member)
		member.KeepPodsReady(ctx)
	}

	fmt.Fprintln(out, "Applying the samples...")
	var tour []step
	for _, scene := range scenes {
		steps, err := scene(ctx, f)
		if err != nil {
			return err
		}
		tour = append(tour, steps...)
	}
	if err := printTour(ctx, out, f, tour); err != nil {
		return err
	}
	<-ctx.Done()
	fmt.Fprintln(out, "\nStopping the fleet.")
	return nil
}

func startDragoman(ctx context.Context, f *fleet.Fleet) error {
	if _, err := chart.Serve(ctx, f.Hub); err != nil {
		return err
	}
	return f.EachMember(func(member *harness.Cluster) error {
		_, err := chart.Agent(ctx, member, "replicas=1")
		return err
	})
}
