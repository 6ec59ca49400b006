package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/native"
	"github.com/dragoman-io/dragoman/pkg/admission"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/pools"
	"github.com/dragoman-io/dragoman/pkg/controller/workloads"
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

It keeps a claim for each workload labelled dragoman.io/pool, sized by the catalog, --rules and the
cluster's InterpreterRules.

It uses --kubeconfig, or else the credentials of its pod.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			book, err := rulebook.Load(rulebook.Options{Paths: options.Rules, ExtendNative: native.Kinds(), Stdin: command.InOrStdin()})
			if err != nil {
				return err
			}
			rules, err := ruleset.NewBase(book.Rules, book.Options)
			if err != nil {
				return err
			}
			config := daemon.Config{
				Component: daemon.Agent,
				InCluster: true,
				CRDs:      []string{"interpreterrules", "capacitypools", "capacityclaims"},
				Cache:     cache.Options{ByObject: pools.CacheOptions()},
			}
			return daemon.Run(command.Context(), options, config, func(ctx context.Context, d *daemon.Daemon) error {
				return setUpAgent(ctx, d, options, rules)
			})
		},
	}
	options.AddFlags(command.Flags())
	return command
}

func setUpAgent(ctx context.Context, d *daemon.Daemon, options *daemon.Options, rules *ruleset.Base) error {
	mgr := d.Manager()
	// Asking for the informer now makes readiness wait for the pools that the hook chooses among.
	if _, err := mgr.GetCache().GetInformer(ctx, &v1alpha1.CapacityPool{}); err != nil {
		return err
	}
	for _, hook := range admission.MemberHooks(admission.Cluster{Pools: mgr.GetCache(), Namespaces: mgr.GetAPIReader(), Home: options.Namespace}) {
		d.AddAdmissionHook(hook.Registration, hook.Handler)
	}
	compile := func(live []v1alpha1.InterpreterRule) *interpreter.Registry { return rules.With(live).Registry }
	d.WhileLeading(func(_ context.Context, leader manager.Manager) error {
		return errors.Join(pools.Setup(leader, options.Namespace), workloads.Setup(leader, workloads.Options{Compile: compile, Home: options.Namespace}))
	})
	return nil
}
