package main

import (
	"github.com/spf13/cobra"

	"github.com/dragoman-io/dragoman/internal/ruletest"
)

func init() { addCommand(newTestCommand) }

func newTestCommand() *cobra.Command {
	var options ruletest.Options
	command := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run rule cases",
		Long: `Run the cases in files and folders, in the format of Karmada's own tests.
InterpreterRules found among them are layered on the catalog first.`,
		Example: `  # A rule and its cases in one folder
  dragoman test rules/

  # Cases for rules that are kept elsewhere
  dragoman test --rules rules/ cases/widget.yaml`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			options.Paths, options.Rules.Stdin = paths, command.InOrStdin()
			return ruletest.Run(command.Context(), options, command.OutOrStdout())
		},
	}
	flags := command.Flags()
	options.Rules.AddFlags(flags)
	flags.BoolVar(&options.Compare.ExtraDependencies, "allow-extra-dependencies", false, "Pass a case when the answer has more dependencies than it lists.")
	flags.BoolVarP(&options.Verbose, "verbose", "v", false, "List the cases that pass, too.")
	return command
}
