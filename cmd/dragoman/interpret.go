package main

import (
	"fmt"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"

	"github.com/dragoman-io/dragoman/internal/explain"
	"github.com/dragoman-io/dragoman/interpreter"
)

func init() { addCommand(newInterpretCommand) }

func newInterpretCommand() *cobra.Command {
	var (
		options  explain.Options
		replicas int32
	)
	command := &cobra.Command{
		Use:   "interpret -f FILE",
		Short: "Show what Karmada would be told about objects",
		Long: `Show what Karmada would be told about the objects in files, which rule says so,
and why an object is unhealthy. Documents of unknown kinds are named and skipped.`,
		Example: `  # Replicas, dependencies, health and status
  dragoman interpret -f cloneset.yaml

  # Why is it unhealthy on a member?
  kubectl get cloneset web -o yaml | dragoman interpret -f - --operation InterpretHealth

  # One cluster's share, and what survives an update from the hub
  dragoman interpret -f cloneset.yaml --replicas 2 --observed-file member.yaml

  # What would change, coming from Karmada's built-in answers or from your own Lua?
  dragoman interpret -f cloneset.yaml --compare
  dragoman interpret -f cloneset.yaml --compare --customization lua.yaml`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("unexpected argument %q: objects go after -f, and Lua to compare with after --customization", args[0])
			}
			return nil
		},
		RunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("replicas") {
				options.Replicas = &replicas
			}
			options.Compare = options.Compare || len(options.Customizations) > 0
			// Karmada's interpreters log each failure that they also return.
			klog.SetLogger(logr.Discard())
			options.Rules.Stdin = command.InOrStdin()
			return explain.Run(command.Context(), options, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	flags := command.Flags()
	flags.StringArrayVarP(&options.Files, "filename", "f", nil, "File or folder of objects, or - for standard input. Repeat it for more.")
	flags.StringVar(&options.Operation, "operation", "", "Ask only this operation.")
	flags.Int32Var(&replicas, "replicas", 0, "One cluster's share, for ReviseReplica.")
	flags.StringVar(&options.ObservedFile, "observed-file", "", "A member's copies of the objects, for Retain.")
	flags.StringVar(&options.StatusFile, "status-file", "", "The objects' ResourceBindings, or items with clusterName and status, for AggregateStatus.")
	flags.BoolVar(&options.Compare, "compare", false, "Show where the answers differ from those that Karmada gives without Dragoman.")
	flags.StringArrayVar(&options.Customizations, "customization", nil, "File or folder of your ResourceInterpreterCustomizations to compare with. It implies --compare.")
	flags.StringVarP(&options.Output, "output", "o", "text", "Output format: text, json or yaml.")
	options.Rules.AddFlags(flags)

	var operations []string
	for _, operation := range interpreter.Operations() {
		operations = append(operations, string(operation))
	}
	completeWith(command, "operation", operations...)
	completeWith(command, "output", "text", "json", "yaml")
	cobra.CheckErr(command.MarkFlagRequired("filename"))
	return command
}
