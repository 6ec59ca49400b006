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
		Use:   "dragoman",
		Short: "Tell Karmada what custom resources mean, and share capacity across a fleet",
		Example: `  # What would Karmada be told about these objects?
  dragoman interpret -f cloneset.yaml

  # Try the webhook, with no cluster
  dragoman serve

  # Answer for a hub
  dragoman serve --kubeconfig hub.kubeconfig`,
		Version:       thisBuild().String(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	for _, constructor := range commands {
		root.AddCommand(constructor())
	}
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w: see `%s --help`", err, command.CommandPath())
	})
	root.InitDefaultHelpCmd()
	subcommand(root, "help").Example = "  dragoman help interpret"
	addCompletion(root)
	return root
}

// subcommand returns one of the commands that cobra adds by itself.
func subcommand(parent *cobra.Command, name string) *cobra.Command {
	command, _, err := parent.Find([]string{name})
	cobra.CheckErr(err)
	return command
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal the default handling returns, so a second one ends the process.
	context.AfterFunc(ctx, stop)
	if err := newRootCommand().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, terminal.PaletteFor(os.Stderr).Bad("error:"), terminal.Lines(err.Error()))
		os.Exit(1)
	}
}
