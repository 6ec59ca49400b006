// Package fleet runs a Karmada hub and two member clusters on 127.0.0.1, from
// Karmada's real components and without containers.
package fleet

import (
	"context"
	"fmt"
	"slices"

	clusterv1alpha1 "github.com/karmada-io/karmada/pkg/apis/cluster/v1alpha1"
	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	workv1alpha1 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"golang.org/x/sync/errgroup"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/dragoman-io/dragoman/test/harness"
)

func init() {
	utilruntime.Must(clusterv1alpha1.Install(harness.Scheme))
	utilruntime.Must(configv1alpha1.Install(harness.Scheme))
	utilruntime.Must(policyv1alpha1.Install(harness.Scheme))
	utilruntime.Must(workv1alpha1.Install(harness.Scheme))
	utilruntime.Must(workv1alpha2.Install(harness.Scheme))
}

// The members' names.
const (
	Member1 = "member1"
	Member2 = "member2"
)

// Options shape a Fleet.
type Options struct {
	// CRDs are installed in every cluster before Karmada starts, because
	// Karmada notices a new kind up to 30 s late.
	CRDs []*harness.CRD
	// Prepare runs once the API servers have the CRDs, and before any controller starts.
	Prepare func(context.Context, *Fleet) error
}

// Fleet is a hub with two members joined in push mode.
// The MultiplePodTemplatesScheduling gate is on.
type Fleet struct {
	Sandbox *harness.Sandbox
	Hub     *harness.Cluster
	// Members holds member1 and member2, in that order.
	Members []*harness.Cluster
	// Karmada is the account of Karmada's components on the hub.
	Karmada *harness.Account
	// ControllerManager is Karmada's. Restarting it replays every object.
	ControllerManager *harness.Process

	// hubProcesses are in the order in which they must start.
	hubProcesses []*harness.Process
	binaries     map[string]string
	source       string
}

// Start brings up a fleet, and returns when both members can take workloads.
// The first run builds Karmada, which takes minutes.
func Start(ctx context.Context, box *harness.Sandbox, options Options) (*Fleet, error) {
	f := &Fleet{Sandbox: box, Members: make([]*harness.Cluster, 2)}
	if err := f.buildKarmada(ctx); err != nil {
		return nil, err
	}
	if err := f.startAPIServers(ctx, options.CRDs); err != nil {
		return nil, err
	}
	if options.Prepare != nil {
		if err := options.Prepare(ctx, f); err != nil {
			return nil, err
		}
	}
	if err := f.startControllers(ctx); err != nil {
		return nil, err
	}
	// Two joins at once would race to create the same namespace.
	if err := f.Hub.Apply(ctx, "", "apiVersion: v1\nkind: Namespace\nmetadata: {name: karmada-cluster}"); err != nil {
		return nil, err
	}
	return f, f.EachMember(func(member *harness.Cluster) error { return f.join(ctx, member) })
}

func (f *Fleet) startAPIServers(ctx context.Context, crds []*harness.CRD) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return f.startHub(ctx, crds) })
	for i, name := range []string{Member1, Member2} {
		group.Go(func() (err error) {
			f.Members[i], err = startMember(ctx, f.Sandbox, name, crds)
			return err
		})
	}
	return group.Wait()
}

func (f *Fleet) startControllers(ctx context.Context) error {
	if err := f.EachMember(func(m *harness.Cluster) error { return m.StartControllers(ctx, memberControllers...) }); err != nil {
		return err
	}
	if err := f.Hub.StartControllers(ctx, "namespace", "garbagecollector"); err != nil {
		return err
	}
	f.hubProcesses = append(f.hubProcesses, f.Hub.ControllerManager)
	return f.startKarmadaControllers(ctx)
}

// EachMember calls do for both members at once, and returns the first error.
func (f *Fleet) EachMember(do func(*harness.Cluster) error) error {
	var group errgroup.Group
	for _, member := range f.Members {
		group.Go(func() error {
			if err := do(member); err != nil {
				return fmt.Errorf("%s: %w", member.Name, err)
			}
			return nil
		})
	}
	return group.Wait()
}

// StopHub kills the hub's API server and all of Karmada. The members run on.
func (f *Fleet) StopHub() {
	for _, process := range slices.Backward(f.hubProcesses) {
		process.Kill()
	}
}

// StartHub undoes StopHub.
func (f *Fleet) StartHub(ctx context.Context) error {
	for _, process := range f.hubProcesses {
		if err := process.Start(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Karmadactl runs karmadactl as the hub's administrator and returns its standard output.
func (f *Fleet) Karmadactl(ctx context.Context, args ...string) (string, error) {
	return harness.Output(ctx, "", f.binaries["karmadactl"], slices.Concat(args, []string{"--kubeconfig", f.Hub.Kubeconfig})...)
}
