package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

// step is one thing to try. Its commands start with a cluster's name, which stands for kubectl.
type step struct {
	title    string
	commands []string
}

func printTour(ctx context.Context, out io.Writer, f *fleet.Fleet, tour []step) error {
	kubectl, err := harness.KubectlBinary(ctx)
	if err != nil {
		return err
	}
	fmt.Fprint(out, "\nThe fleet is up. In another terminal, give each cluster a command:\n\n")
	for _, cluster := range append([]*harness.Cluster{f.Hub}, f.Members...) {
		fmt.Fprintf(out, "  %s() { %s --kubeconfig %s \"$@\"; }\n", cluster.Name, shellQuote(kubectl), shellQuote(cluster.Kubeconfig))
	}
	for _, step := range tour {
		fmt.Fprintf(out, "\n%s:\n\n  %s\n", step.title, strings.Join(step.commands, "\n  "))
	}
	fmt.Fprintf(out, "\nNo containers run: stand-ins report the workloads as ready. Logs are in %s.\n", f.Sandbox.Dir)
	fmt.Fprintln(out, "Press Ctrl-C to stop the fleet and delete its files.")
	return nil
}

func shellQuote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
