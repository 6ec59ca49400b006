//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"sync"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

var (
	capacityPoolKind  = v1alpha1.GroupVersion.WithKind("CapacityPool")
	capacityClaimKind = v1alpha1.GroupVersion.WithKind("CapacityClaim")
	// agentUser is the account of each member's agent, which has the chart's rights.
	agentUser string
)

func init() {
	extend(extension{
		prepare: func(ctx context.Context, f *fleet.Fleet) error {
			var once sync.Once
			return f.EachMember(func(member *harness.Cluster) error {
				agent, err := chart.Agent(ctx, member, "replicas=1")
				if err == nil {
					once.Do(func() { agentUser = agent.Account.Username })
				}
				return err
			})
		},
		setUp: func(ctx context.Context, f *fleet.Fleet) error {
			return f.AwaitRegistered(ctx, capacityClaimKind, configv1alpha1.InterpreterOperationReviseReplica)
		},
	})
}

// tenant is a namespace that only the pools of one test select.
type tenant struct {
	*testing.T
	namespace string
}

func newTenant(t *testing.T) tenant {
	t.Helper()
	checkRBAC(t)
	for _, member := range theFleet.Members {
		recorder := member.Record(t)
		t.Cleanup(func() {
			if err := recorder.Requests().By(agentUser).Forbidden().None(); err != nil {
				t.Errorf("the chart's RBAC is too narrow for the agent: %v", err)
			}
		})
	}
	return tenant{t, newNamespace(t, nil)}
}

func (t tenant) apply(cluster *harness.Cluster, format string, args ...any) {
	t.Helper()
	harness.Must(t, cluster.Apply(t.Context(), t.namespace, fmt.Sprintf(format, args...)))
}

func (t tenant) place(object ref, placement policyv1alpha1.Placement) {
	t.Helper()
	object.propagate(t.T, fleet.Propagate(object.kind, object.name, placement))
}

// pool creates a pool named after the namespace and the suffix, of whole CPUs in units of one.
func (t tenant) pool(cluster *harness.Cluster, suffix string, cpus int) ref {
	t.Helper()
	t.apply(cluster, `
apiVersion: dragoman.io/v1alpha1
kind: CapacityPool
metadata: {name: %[1]s%[2]s}
spec: {selectors: [{matchLabels: {kubernetes.io/metadata.name: %[1]s}}], quota: {hard: {cpu: %[3]d}}, units: %[3]d}`, t.namespace, suffix, cpus)
	return ref{capacityPoolKind, "", t.namespace + suffix}
}

// dividedPool creates a pool on the hub, and waits until both members serve their shares.
func (t tenant) dividedPool(cpus int, first, second int64) ref {
	t.Helper()
	pool := t.pool(hub, "", cpus)
	t.place(pool, weighted(first, second))
	pool.await(t.T, hub, fields{"status.summary.hard": fmt.Sprintf("cpu=%d", cpus)})
	return pool
}

func weighted(first, second int64) policyv1alpha1.Placement {
	return fleet.Divided(fleet.Weights{fleet.Member1: first, fleet.Member2: second})
}

func (t tenant) claim(cluster *harness.Cluster, name, spec string) ref {
	t.Helper()
	t.apply(cluster, "apiVersion: dragoman.io/v1alpha1\nkind: CapacityClaim\nmetadata: {name: %s, labels: {for: web}}\nspec: %s", name, spec)
	return ref{capacityClaimKind, t.namespace, name}
}

// deployment creates the Deployment web of one-CPU pods, with more of its metadata.
func (t tenant) deployment(cluster *harness.Cluster, replicas int, metadata string) ref {
	t.Helper()
	t.apply(cluster, `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, %s}
spec:
  replicas: %d
  strategy: {rollingUpdate: {maxUnavailable: 0}} # So that it cannot roll without spare quota.
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1, memory: 1Gi}}}]}`, metadata, replicas)
	return ref{appsv1.SchemeGroupVersion.WithKind("Deployment"), t.namespace, "web"}
}

func (t tenant) runPods() {
	for _, member := range theFleet.Members {
		member.KeepPodsReady(t.Context(), client.InNamespace(t.namespace))
	}
}

func (t tenant) quota() ref {
	return ref{corev1.SchemeGroupVersion.WithKind("ResourceQuota"), t.namespace, v1alpha1.QuotaName}
}

// awaitQuota waits until the member enforces a limit on CPU.
func (t tenant) awaitQuota(member *harness.Cluster, cpu string) {
	t.Helper()
	t.quota().await(t.T, member, fields{"status.hard": cpuRequests(cpu)})
}

func cpuRequests(amount string) map[string]string { return map[string]string{"requests.cpu": amount} }
