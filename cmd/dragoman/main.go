// Dragoman tells Karmada what custom resources mean, and shares capacity
// between teams across a fleet.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/dragoman-io/dragoman/internal/terminal"
)

// commands holds a constructor for each subcommand, so that every run, and
// every test, gets flags of its own.
var commands []func() *cobra.Command

// addCommand makes a subcommand part of the binary. Each command's file calls it from init.
func addCommand(constructor func() *cobra.Command) {
	commands = append(commands, constructor)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "dragoman",
		Short:         "Tell Karmada what custom resources mean, and share capacity across a fleet",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	for _, constructor := range commands {
		root.AddCommand(constructor())
	}
	return root
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal the default handling returns, so a second one ends the process.
	context.AfterFunc(ctx, stop)
	if err := newRootCommand().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "error:", terminal.Lines(err.Error()))
		os.Exit(1)
	}
}
