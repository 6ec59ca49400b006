//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
	"github.com/dragoman-io/dragoman/test/harness/kueue"
)

var (
	kueueVersion         = schema.GroupVersion{Group: "kueue.x-k8s.io", Version: "v1beta2"}
	localQueueKind       = kueueVersion.WithKind("LocalQueue")
	clusterQueueKind     = kueueVersion.WithKind("ClusterQueue")
	queuedJobKind        = batchv1.SchemeGroupVersion.WithKind("Job")
	queuedDeploymentKind = appsv1.SchemeGroupVersion.WithKind("Deployment")
)

const spotFlavor = `
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: spot}
spec:
  nodeLabels: {pool: spot}
  tolerations: [{key: spot, operator: Exists, effect: NoSchedule}]
`

func init() {
	extend(extension{prepare: installKueue, setUp: awaitKueueRules})
}

// installKueue runs Kueue in the members. The hub gets only the two kinds of queue.
func installKueue(ctx context.Context, f *fleet.Fleet) error {
	crds, err := kueue.CRDs(ctx)
	if err != nil {
		return err
	}
	crds = slices.DeleteFunc(crds, func(crd *harness.CRD) bool {
		return crd.Spec.Names.Kind != localQueueKind.Kind && crd.Spec.Names.Kind != clusterQueueKind.Kind
	})
	if err := f.Hub.InstallCRDs(ctx, crds...); err != nil {
		return err
	}
	return f.EachMember(func(member *harness.Cluster) error {
		if err := kueue.Start(ctx, member); err != nil {
			return err
		}
		return harness.Poll(ctx, func() error { return member.Apply(ctx, "", spotFlavor) })
	})
}

func awaitKueueRules(ctx context.Context, f *fleet.Fleet) error {
	for _, kind := range []schema.GroupVersionKind{localQueueKind, clusterQueueKind, queuedJobKind} {
		if err := f.AwaitRegistered(ctx, kind, configv1alpha1.InterpreterOperationInterpretHealth); err != nil {
			return err
		}
	}
	return nil
}

// team is a namespace with a LocalQueue, which only its workloads take to the members, and a ClusterQueue of its own.
type team struct {
	namespace                string
	localQueue, clusterQueue ref
}

const teamQueues = `
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: %s}
spec:
  namespaceSelector: {}
  stopPolicy: %s
  resourceGroups:
  - coveredResources: [cpu]
    flavors: [{name: spot, resources: [{name: cpu, nominalQuota: 3}]}]
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec: {clusterQueue: %[1]s}
`

// The stop policies of a ClusterQueue: one admits, and the other evicts.
const (
	queueOpen    = "None"
	queueDrained = "HoldAndDrain"
)

func newTeam(t *testing.T, stopPolicy string) team {
	t.Helper()
	namespace := newNamespace(t, map[string]string{kueue.NamespaceLabel: "true"})
	q := team{namespace, ref{localQueueKind, namespace, "team"}, ref{clusterQueueKind, "", namespace}}
	harness.Must(t, hub.Apply(t.Context(), namespace, fmt.Sprintf(teamQueues, namespace, stopPolicy)))
	q.clusterQueue.propagate(t, fleet.Propagate(clusterQueueKind, namespace, fleet.Duplicated(fleet.Member1, fleet.Member2)))
	return q
}

func (q team) setQueue(t *testing.T, stopPolicy string) {
	t.Helper()
	q.clusterQueue.patch(t, hub, fmt.Sprintf(`{"spec": {"stopPolicy": %q}}`, stopPolicy))
}

const queuedJobManifest = `
apiVersion: batch/v1
kind: Job
metadata: {name: %s, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {%s}}
spec:
  parallelism: %d
  completions: %[3]d
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: example.invalid/train, resources: {requests: {cpu: 750m}}}]
`

// submit creates a Job on the hub. The queue has room for four of its pods in each member.
func (q team) submit(t *testing.T, name string, pods int, annotations string, members ...string) ref {
	t.Helper()
	job := ref{queuedJobKind, q.namespace, name}
	harness.Must(t, hub.Apply(t.Context(), q.namespace, fmt.Sprintf(queuedJobManifest, name, annotations, pods)))
	job.propagate(t, fleet.Propagate(queuedJobKind, name, fleet.Duplicated(members...)))
	return job
}

// awaitPodsOnSpot waits until member1 runs so many pods, and checks that each has the flavor.
func (q team) awaitPodsOnSpot(t *testing.T, want int) {
	t.Helper()
	harness.Eventually(t, fmt.Sprint(want, " pods have the flavor"), func() error {
		var pods corev1.PodList
		if err := member1.Client.List(t.Context(), &pods, client.InNamespace(q.namespace)); err != nil {
			return err
		}
		for _, pod := range pods.Items {
			if !onSpot(pod.Spec) {
				return fmt.Errorf("%s has the node selector %v and the tolerations %v", pod.Name, pod.Spec.NodeSelector, pod.Spec.Tolerations)
			}
		}
		return harness.Equal(want, len(pods.Items))
	})
}

func onSpot(spec corev1.PodSpec) bool {
	return spec.NodeSelector["pool"] == "spot" && slices.ContainsFunc(spec.Tolerations, func(t corev1.Toleration) bool { return t.Key == "spot" })
}
