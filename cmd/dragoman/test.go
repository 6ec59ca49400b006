package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/dragoman-io/dragoman/internal/ruletest"
)

func init() { addCommand(newTestCommand) }

func newTestCommand() *cobra.Command {
	var options ruletest.Options
	command := &cobra.Command{
		Use:   "test PATH... [--crd DIR]",
		Short: "Run rule cases, and check rules against their CRDs",
		Long: `Run the cases in files and folders, in the format of Karmada's own tests.
InterpreterRules found among them are layered on the catalog first.

With --crd, every path in those rules must exist in the kind's CRD, merges and
CEL must suit the fields' types, and each merged status must be valid.`,
		Example: `  # A rule and its cases in one folder
  dragoman test rules/

  # Cases for rules that are kept elsewhere
  dragoman test --rules rules/ cases/widget.yaml

  # Check a rule against its CRD; it needs no cases
  dragoman test widget-rule.yaml --crd crds/

  # Check the built-in rules against the CRDs in a cluster
  kubectl get crds -o json | dragoman test --crd -`,
		RunE: func(command *cobra.Command, paths []string) error {
			if len(paths) == 0 && len(options.CRDs) == 0 {
				return errors.New("give a file or folder of cases, or --crd")
			}
			options.Paths, options.Rules.Stdin = paths, command.InOrStdin()
			return ruletest.Run(command.Context(), options, command.OutOrStdout())
		},
	}
	flags := command.Flags()
	options.Rules.AddFlags(flags)
	flags.StringArrayVar(&options.CRDs, "crd", nil, "File or folder of CRDs to check the rules against. Repeat it for more.")
	flags.BoolVar(&options.Compare.ExtraDependencies, "allow-extra-dependencies", false, "Pass a case when the answer has more dependencies than it lists.")
	flags.BoolVarP(&options.Verbose, "verbose", "v", false, "List the cases that pass, too.")
	return command
}
