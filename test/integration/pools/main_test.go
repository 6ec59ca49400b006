// Package pools_test runs two agents, with the chart's flags and rights, against a real API server and quota controller.
package pools_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

var (
	cluster *harness.Cluster
	agents  *chart.Deployment
)

func TestMain(m *testing.M) {
	harness.Main(m, func(ctx context.Context, box *harness.Sandbox) (err error) {
		if cluster, err = box.StartCluster(ctx, harness.ClusterOptions{}); err != nil {
			return err
		}
		// Claims with the label "unhooked" show what happens while the hooks are down.
		agents, err = chart.Agent(ctx, cluster, "extraArgs={--leader-elect-lease-duration=8s,--admission-hook=claims.objectSelector=!unhooked}")
		if err != nil {
			return err
		}
		return cluster.StartControllers(ctx, "resourcequota", "namespace")
	})
}

// team is a namespace, with helpers that end the test on an error.
type team struct {
	t    *testing.T
	name string
}

// newPool creates a pool, and two namespaces that only it selects.
func newPool(t *testing.T, name, hard string) (a, b team) {
	t.Helper()
	addPool(t, name, name, hard)
	labels := map[string]string{"pool": name}
	return team{t, cluster.Namespace(t, labels)}, team{t, cluster.Namespace(t, labels)}
}

func addPool(t *testing.T, name, label, hard string) {
	t.Helper()
	harness.Must(t, cluster.Apply(t.Context(), "", poolYAML(name, fmt.Sprintf("selectors: [{matchLabels: {pool: %s}}], quota: {hard: {%s}}", label, hard))))
}

func poolYAML(name, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: dragoman.io/v1alpha1, kind: CapacityPool, metadata: {name: %s}, spec: {%s}}", name, spec)
}

func claimYAML(metadata, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: dragoman.io/v1alpha1, kind: CapacityClaim, metadata: {%s}, spec: {%s}}", metadata, spec)
}

func podYAML(name, cpu string) string {
	return fmt.Sprintf("---\n{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {containers: [{name: main, image: example, resources: {requests: {cpu: %s}}}]}}", name, cpu)
}

func (n team) apply(manifest string) {
	n.t.Helper()
	harness.Must(n.t, cluster.Apply(n.t.Context(), n.name, manifest))
}

func (n team) claim(name, pool, amounts string) {
	n.t.Helper()
	n.apply(claimYAML("name: "+name, fmt.Sprintf("pool: %q, claim: {%s}", pool, amounts)))
}

func (n team) kubectl(args ...string) string {
	n.t.Helper()
	out, err := cluster.Kubectl(n.t.Context(), "", append([]string{"--namespace", n.name}, args...)...)
	harness.Must(n.t, err)
	return out
}

// create creates an object, or with client.DryRunAll only tries to, and returns the server's version.
func (n team) create(manifest string, options ...client.CreateOption) (client.Object, error) {
	objects, err := harness.Objects(manifest)
	harness.Must(n.t, err)
	objects[0].SetNamespace(n.name)
	return objects[0], cluster.Client.Create(n.t.Context(), objects[0], options...)
}

func (n team) get(name string, object client.Object) error {
	return cluster.Client.Get(n.t.Context(), client.ObjectKey{Namespace: n.name, Name: name}, object)
}

// is checks the reasons of a claim's conditions, and what it holds, as in "Granted Idle cpu=4".
func (n team) is(name, want string) func() error {
	return func() error {
		var claim v1alpha1.CapacityClaim
		if err := n.get(name, &claim); err != nil {
			return err
		}
		granted, inUse := meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ClaimGranted), meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ClaimInUse)
		if granted == nil || inUse == nil || claim.Status.ObservedGeneration != claim.Generation {
			return errors.New("its status is not current")
		}
		return harness.Equal(want, strings.TrimSpace(granted.Reason+" "+inUse.Reason+" "+claim.Status.Summary.Granted))
	}
}

func (n team) await(name, want string) {
	n.t.Helper()
	harness.Eventually(n.t, "claim "+name+" is "+want, n.is(name, want))
}

// awaitLimit waits until the quota enforces an amount of CPU.
func (n team) awaitLimit(cpu string) {
	n.t.Helper()
	harness.Eventually(n.t, "the quota enforces "+cpu, func() error {
		var quota corev1.ResourceQuota
		if err := n.get(v1alpha1.QuotaName, &quota); err != nil {
			return err
		}
		limit, limited := quota.Status.Hard[corev1.ResourceRequestsCPU]
		if !limited {
			return errors.New("it has no limit")
		}
		return harness.Equal(cpu, limit.String())
	})
}

// run creates a pod. Admission reads quotas from a cache, so it may take several tries.
func (n team) run(name, cpu string) {
	n.t.Helper()
	harness.Eventually(n.t, "pod "+name+" is admitted", func() error {
		_, err := n.create(podYAML(name, cpu))
		return err
	})
}

// awaitRefusal waits until creating an object would be refused with some words.
func (n team) awaitRefusal(manifest, want string) {
	n.t.Helper()
	harness.Eventually(n.t, "the refusal says "+want, func() error {
		_, err := n.create(manifest, client.DryRunAll)
		return says(err, want)
	})
}

func says(err error, want string) error {
	if err == nil || !strings.Contains(err.Error(), want) {
		return fmt.Errorf("got the error %v", err) //nolint:errorlint // It may be nil.
	}
	return nil
}

func awaitPool(t *testing.T, name string, want v1alpha1.PoolSummary) {
	t.Helper()
	harness.Eventually(t, "the pool has its totals", func() error {
		var pool v1alpha1.CapacityPool
		return errors.Join(cluster.Client.Get(t.Context(), client.ObjectKey{Name: name}, &pool), harness.Equal(want, pool.Status.Summary))
	})
}
