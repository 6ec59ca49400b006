package main

import (
	"context"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/pkg/admission"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/pools"
)

func init() {
	addCommand(newAgentCommand)
}

func newAgentCommand() *cobra.Command {
	options := daemon.NewOptions()
	command := &cobra.Command{
		Use:     "agent",
		Short:   "Grant and enforce capacity claims in one cluster",
		Example: `  dragoman agent --kubeconfig member.kubeconfig --bind-address 0.0.0.0 --advertise-url https://agent.example.com:9443`,
		Long: `Grant CapacityClaims from CapacityPools, keep each namespace's ResourceQuota, and serve the
admission hooks for pools, claims and Kueue's LocalQueues. It works with or without Karmada.

It uses --kubeconfig, or else the credentials of its pod.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			config := daemon.Config{
				Component: daemon.Agent,
				InCluster: true,
				CRDs:      []string{"capacitypools", "capacityclaims"},
				Cache:     cache.Options{ByObject: pools.CacheOptions()},
			}
			return daemon.Run(command.Context(), options, config, func(ctx context.Context, d *daemon.Daemon) error {
				return setUpAgent(ctx, d, options)
			})
		},
	}
	options.AddFlags(command.Flags())
	return command
}

func setUpAgent(ctx context.Context, d *daemon.Daemon, options *daemon.Options) error {
	mgr := d.Manager()
	// Asking for the informer now makes readiness wait for the pools that the hook chooses among.
	if _, err := mgr.GetCache().GetInformer(ctx, &v1alpha1.CapacityPool{}); err != nil {
		return err
	}
	for _, hook := range admission.MemberHooks(admission.Cluster{Pools: mgr.GetCache(), Namespaces: mgr.GetAPIReader(), Home: options.Namespace}) {
		d.AddAdmissionHook(hook.Registration, hook.Handler)
	}
	d.WhileLeading(func(_ context.Context, leader manager.Manager) error {
		return pools.Setup(leader, options.Namespace)
	})
	return nil
}
