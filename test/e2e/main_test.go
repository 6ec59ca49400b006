//go:build e2e

package e2e

import (
	"context"
	"flag"
	"testing"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

// The shared fleet, and short names for its clusters.
var (
	theFleet              *fleet.Fleet
	hub, member1, member2 *harness.Cluster
	// serve is `dragoman serve`: two replicas under the chart's RBAC, with serveValues.
	serve       *chart.Deployment
	serveValues []string
)

// extension is what one file adds to the shared fleet. Every field is optional.
type extension struct {
	// crds are installed on the hub and both members.
	crds func(context.Context) ([]*harness.CRD, error)
	// prepare runs when the API servers and serve are up, before Karmada's controllers start.
	prepare func(context.Context, *fleet.Fleet) error
	// values are Helm values for `dragoman serve`, as for --set.
	values []string
	// setUp runs when the members have joined, before any test.
	setUp func(context.Context, *fleet.Fleet) error
}

var extensions []extension

// extend registers an extension. Call it from init.
func extend(e extension) { extensions = append(extensions, e) }

func TestMain(m *testing.M) {
	// These tests mostly wait, so more than one for each core can run. The command line still wins.
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	harness.Main(m, setUp)
}

func setUp(ctx context.Context, box *harness.Sandbox) error {
	crds, err := allCRDs(ctx)
	if err != nil {
		return err
	}
	if theFleet, err = fleet.Start(ctx, box, fleet.Options{CRDs: crds, Prepare: prepare}); err != nil {
		return err
	}
	for _, e := range extensions {
		if e.setUp != nil {
			if err := e.setUp(ctx, theFleet); err != nil {
				return err
			}
		}
	}
	return nil
}

func allCRDs(ctx context.Context) ([]*harness.CRD, error) {
	var all []*harness.CRD
	for _, e := range extensions {
		if e.crds != nil {
			crds, err := e.crds(ctx)
			if err != nil {
				return nil, err
			}
			all = append(all, crds...)
		}
	}
	return all, nil
}

func prepare(ctx context.Context, f *fleet.Fleet) (err error) {
	hub, member1, member2 = f.Hub, f.Members[0], f.Members[1]
	for _, e := range extensions {
		serveValues = append(serveValues, e.values...)
	}
	if serve, err = chart.Serve(ctx, hub, serveValues...); err != nil {
		return err
	}
	for _, e := range extensions {
		if e.prepare != nil {
			if err := e.prepare(ctx, f); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkRBAC fails the test if the hub refuses a request of serve's while the test runs.
func checkRBAC(t *testing.T) {
	recorder := hub.Record(t)
	t.Cleanup(func() {
		if err := recorder.Requests().By(serve.Account.Username).Forbidden().None(); err != nil {
			t.Errorf("the chart's RBAC is too narrow: %v", err)
		}
	})
}
