package main

import (
	"github.com/spf13/cobra"

	"github.com/dragoman-io/dragoman/internal/kindlist"
	"github.com/dragoman-io/dragoman/internal/rulebook"
)

func init() { addCommand(newKindsCommand) }

func newKindsCommand() *cobra.Command {
	var (
		rules  rulebook.Options
		output string
	)
	command := &cobra.Command{
		Use:   "kinds",
		Short: "List the kinds that have a rule, and their operations",
		Example: `  # The built-in kinds
  dragoman kinds

  # With your own rules, one Kind.group a line
  dragoman kinds --rules rules/ -o name`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			rules.Stdin = command.InOrStdin()
			registry, err := rulebook.Registry(rules)
			if err != nil {
				return err
			}
			return kindlist.Write(command.OutOrStdout(), kindlist.Of(registry), output)
		},
	}
	rules.AddFlags(command.Flags())
	command.Flags().StringVarP(&output, "output", "o", "text", "Output format: text, name, json or yaml.")
	completeWith(command, "output", "text", "name", "json", "yaml")
	return command
}
