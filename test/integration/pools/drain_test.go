package pools_test

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
)

// longEnough is more than the agent's period for looking at pods again.
const longEnough = 3 * time.Second

func TestPodsBeyondTheGrantsAreRefused(t *testing.T) {
	t.Parallel()
	a, b := newPool(t, "enforce", "cpu: 10")
	a.claim("small", "enforce", "cpu: 1")
	a.claim("large", "enforce", "requests.cpu: 2500m")
	a.awaitLimit("3500m")
	a.run("first", "1")
	a.await("small", "Granted InUse cpu=1")
	a.await("large", "Granted Idle cpu=2500m")
	a.run("second", "2500m")
	a.awaitRefusal(podYAML("third", "1m"), "exceeded quota: dragoman")
	b.awaitRefusal(podYAML("unclaimed", "1m"), "exceeded quota: dragoman")

	a.kubectl("patch", "quota", "dragoman", "--patch", `{"spec": {"hard": {"requests.cpu": "9"}}}`)
	a.claim("large", "enforce", "requests.cpu: 3")
	a.awaitLimit("4")
	a.kubectl("delete", "quota", "dragoman", "--wait=false")
	a.awaitLimit("4")
}

func TestReleasedCapacityWaitsForItsPods(t *testing.T) {
	t.Parallel()
	a, b := newPool(t, "release", "cpu: 4")
	a.claim("old", "release", "cpu: 4")
	a.awaitLimit("4")
	a.run("one", "1")
	a.run("three", "3")
	a.await("old", "Granted InUse cpu=4")
	b.claim("new", "release", "cpu: 4")
	a.kubectl("annotate", "capacityclaim", "old", v1alpha1.ReleaseAnnotation+"=true")
	a.await("old", "Released Idle")
	a.awaitLimit("0")
	awaitPool(t, "release", v1alpha1.PoolSummary{Hard: "cpu=4", Granted: "cpu=0", Draining: "cpu=4", Available: "cpu=0"})

	a.kubectl("delete", "pod", "three")
	awaitPool(t, "release", v1alpha1.PoolSummary{Hard: "cpu=4", Granted: "cpu=0", Draining: "cpu=1", Available: "cpu=3"})
	b.await("new", "PoolExhausted Idle")
	harness.Consistently(t, longEnough, "the other namespace waits", b.is("new", "PoolExhausted Idle"))
	a.kubectl("delete", "pod", "one")
	b.await("new", "Granted Idle cpu=4")

	a.claim("old", "release", "cpu: 2")
	a.await("old", "PoolExhausted Idle")
}

func TestANamespaceWithClaimsAndPodsCanBeDeleted(t *testing.T) {
	t.Parallel()
	a, b := newPool(t, "namespace", "cpu: 4")
	a.claim("old", "namespace", "cpu: 4")
	a.awaitLimit("4")
	a.run("slow", "4")
	a.kubectl("patch", "pod", "slow", "--patch", `{"metadata": {"finalizers": ["example.io/still-running"]}}`)
	a.await("old", "Granted InUse cpu=4")
	b.claim("new", "namespace", "cpu: 4")
	b.await("new", "PoolExhausted Idle")

	a.kubectl("delete", "namespace", a.name, "--wait=false")
	// Depending on its version, Kubernetes removes the quota before or after the pods.
	a.kubectl("delete", "quota", "dragoman", "--ignore-not-found")
	awaitPool(t, "namespace", v1alpha1.PoolSummary{Hard: "cpu=4", Granted: "cpu=0", Draining: "cpu=4", Available: "cpu=0"})
	harness.Consistently(t, longEnough, "the other namespace waits", b.is("new", "PoolExhausted Idle"))
	a.kubectl("patch", "pod", "slow", "--type=merge", "--patch", `{"metadata": {"finalizers": null}}`)
	b.await("new", "Granted Idle cpu=4")
	awaitGone(t, client.ObjectKey{Name: a.name}, &corev1.Namespace{})
}

func TestADeletedPoolStaysUntilItHasDrained(t *testing.T) {
	t.Parallel()
	a, _ := newPool(t, "deleted", "cpu: 4")
	a.claim("held", "deleted", "cpu: 4")
	a.awaitLimit("4")
	a.run("pod", "1")
	a.kubectl("delete", "capacitypool", "deleted", "--wait=false")
	a.await("held", "PoolTerminating Idle")
	awaitPool(t, "deleted", v1alpha1.PoolSummary{Hard: "cpu=4", Granted: "cpu=0", Draining: "cpu=1", Available: "cpu=3"})
	a.awaitRefusal(podYAML("more", "1"), "exceeded quota")

	a.kubectl("delete", "pod", "pod")
	awaitGone(t, client.ObjectKey{Name: "deleted"}, &v1alpha1.CapacityPool{})
	awaitGone(t, client.ObjectKey{Namespace: a.name, Name: v1alpha1.QuotaName}, &corev1.ResourceQuota{})
	a.await("held", "PoolNotFound Idle")
}

func TestAPoolShrunkBelowItsGrantsGrantsNothing(t *testing.T) {
	t.Parallel()
	a, b := newPool(t, "shrunk", "cpu: 4, pods: 4")
	a.claim("held", "shrunk", "cpu: 4")
	a.await("held", "Granted Idle cpu=4")
	addPool(t, "shrunk", "shrunk", "cpu: 2, pods: 4")
	awaitPool(t, "shrunk", v1alpha1.PoolSummary{Hard: "pods=4,cpu=2", Granted: "pods=0,cpu=4", Available: "pods=4,cpu=0"})
	b.claim("new", "shrunk", "pods: 1")
	b.await("new", "PoolOvercommitted Idle")
	harness.Must(t, a.is("held", "Granted Idle cpu=4")())
	a.claim("held", "shrunk", "cpu: 2")
	b.await("new", "Granted Idle pods=1")
}

func awaitGone(t *testing.T, key client.ObjectKey, object client.Object) {
	t.Helper()
	harness.Eventually(t, key.String()+" is gone", func() error {
		return says(cluster.Client.Get(t.Context(), key, object), "not found")
	})
}
