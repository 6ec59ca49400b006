//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

func TestCloneSetIsDividedAndMerged(t *testing.T) {
	t.Parallel()
	checkRBAC(t)
	cloneSet := runShop(t).cloneSet
	awaitMerged := func(replicas int) {
		t.Helper()
		harness.Eventually(t, "the hub shows the members' totals at its own generation", func() error {
			object, err := cloneSet.get(t, hub)
			if err != nil {
				return err
			}
			return cloneSet.has(t, hub, fields{
				"status.observedGeneration": object.GetGeneration(),
				"status.replicas":           replicas, "status.readyReplicas": replicas,
				"status.availableReplicas": replicas, "status.updatedReplicas": replicas,
			})
		})
	}
	awaitMerged(6)

	// Karmada undoes this edit, which leaves the member's generation ahead of the hub's.
	cloneSet.patch(t, member1, `{"spec": {"replicas": 1}}`)
	cloneSet.await(t, member1, fields{"spec.replicas": 4})

	cloneSet.patch(t, hub, `{"spec": {"replicas": 9}}`)
	cloneSet.await(t, member1, fields{"spec.replicas": 6})
	cloneSet.await(t, member2, fields{"spec.replicas": 3})
	awaitMerged(9)
}

// With the MultiplePodTemplatesScheduling gate on, a kind that answers both
// InterpretComponent and ReviseReplica is scaled to nothing.
func TestComponentsAndReplicasCoexist(t *testing.T) {
	t.Parallel()
	checkRBAC(t)
	cloneSet := runShop(t).cloneSet
	harness.Must(t, sample.Apply(t.Context(), hub, cloneSet.namespace, "pytorchjob.yaml"))
	job := ref{sample.PyTorchJob, cloneSet.namespace, "train"}

	// Karmada bundles Lua for this kind, but asks a webhook first.
	operations, err := theFleet.Registered(t.Context(), sample.PyTorchJob)
	harness.Must(t, err)
	if !slices.Contains(operations, configv1alpha1.InterpreterOperationInterpretComponent) {
		t.Fatalf("PyTorchJob is registered for only %v", operations)
	}

	job.await(t, hub, fields{"status.replicaStatuses.Master.active": 1, "status.replicaStatuses.Worker.active": 3})
	binding, err := job.binding(t)
	harness.Must(t, err)
	type component struct{ Replicas, CPU, Memory int64 }
	got := map[string]component{}
	for _, c := range binding.Spec.Components {
		request := c.ReplicaRequirements.ResourceRequest
		got[c.Name] = component{int64(c.Replicas), request.Cpu().Value(), request.Memory().Value()}
	}
	harness.Must(t, harness.Equal(map[string]component{"master": {1, 1, 0}, "worker": {3, 2, 4 << 30}}, got))
	harness.Must(t, harness.Equal(1, len(binding.Spec.Clusters)))
	for _, member := range theFleet.Members {
		if member.Name == binding.Spec.Clusters[0].Name {
			harness.Must(t, job.has(t, member, fields{"spec.pytorchReplicaSpecs.Master.replicas": 1, "spec.pytorchReplicaSpecs.Worker.replicas": 3}))
		} else {
			harness.Must(t, job.absent(t, member))
		}
	}

	binding, err = cloneSet.binding(t)
	harness.Must(t, err)
	harness.Must(t, harness.Equal([]int{6, 0}, []int{int(binding.Spec.Replicas), len(binding.Spec.Components)}))
	harness.Must(t, cloneSet.has(t, member1, fields{"spec.replicas": 4}))
	harness.Must(t, cloneSet.has(t, member2, fields{"spec.replicas": 2}))
}

func TestComponentsThatFitNowhereAreNotScheduled(t *testing.T) {
	t.Parallel()
	job := ref{sample.PyTorchJob, newNamespace(t, nil), "train"}
	manifest, err := sample.Read("pytorchjob.yaml")
	harness.Must(t, err)
	// These workers need 400 CPUs, and a member has 256.
	harness.Must(t, hub.Apply(t.Context(), job.namespace, strings.Replace(manifest, "replicas: 3", "replicas: 200", 1)))

	harness.Eventually(t, "the scheduler gives up", func() error {
		binding, err := job.binding(t)
		if err != nil {
			return err
		}
		scheduled := meta.FindStatusCondition(binding.Status.Conditions, workv1alpha2.Scheduled)
		if scheduled == nil || !strings.Contains(scheduled.Message, "no enough resource") {
			return fmt.Errorf("the condition is %v", scheduled)
		}
		return harness.Equal(0, len(binding.Spec.Clusters))
	})
}
