package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/dragoman-io/dragoman/internal/daemon"
)

func init() { addCommand(newUnregisterCommand) }

func newUnregisterCommand() *cobra.Command {
	var options daemon.UninstallOptions
	var timeout time.Duration
	command := &cobra.Command{
		Use:   "unregister",
		Short: "Remove an installation's webhook configurations",
		Long: `Remove an installation's webhook configurations from a cluster.

Stopping a server leaves it registered, so that Karmada waits for it rather than
answer differently. Run this when you uninstall, after stopping every replica: a
running one would register again, so the command waits until none holds the lease.
Rules, pools, claims and their CRDs are left in place.`,
		Example: `  dragoman unregister --kubeconfig hub.kubeconfig
  dragoman unregister --kubeconfig member.kubeconfig --component agent`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, cancel := context.WithTimeout(command.Context(), timeout)
			defer cancel()
			removed, err := daemon.Uninstall(ctx, options, command.ErrOrStderr())
			for _, name := range removed {
				fmt.Fprintln(command.OutOrStdout(), "removed", name)
			}
			if err == nil && len(removed) == 0 {
				fmt.Fprintf(command.OutOrStdout(), "nothing is registered for the instance %q\n", options.Instance)
			}
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.Kubeconfig, "kubeconfig", "", "Kubeconfig of the cluster (default: the pod's credentials).")
	flags.StringVar(&options.Namespace, "namespace", daemon.DefaultNamespace, "The --namespace that the servers ran with.")
	flags.StringVar(&options.Instance, "instance", daemon.DefaultInstance, "The --instance that the servers ran with.")
	flags.StringVar(&options.Component, "component", "", "Which to remove: serve or agent (default: both).")
	flags.DurationVar(&timeout, "timeout", 2*time.Minute, "How long to wait for the servers to stop.")
	return command
}
