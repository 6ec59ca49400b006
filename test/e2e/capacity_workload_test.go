//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

func TestLabelledDeploymentGetsAClaimThatFollowsIt(t *testing.T) {
	t.Parallel()
	owner := newTenant(t)
	owner.runPods()
	pool := owner.dividedPool(24, 1, 1)
	web := owner.deployment(hub, 8, "labels: {dragoman.io/pool: "+pool.name+"}")
	claim := ref{capacityClaimKind, owner.namespace, "deployment-web"}
	settles := func(member *harness.Cluster, pods int, used, cpu string) {
		t.Helper()
		claim.await(t, member, fields{"spec.claim": cpuRequests(cpu), "status.granted": cpuRequests(cpu)})
		owner.quota().await(t, member, fields{"status.hard": cpuRequests(cpu), "status.used": cpuRequests(used)})
		web.await(t, member, fields{"status.replicas": pods, "status.updatedReplicas": pods, "status.readyReplicas": pods})
	}
	owner.place(web, weighted(1, 1))
	for _, member := range theFleet.Members {
		settles(member, 4, "4", "5")
	}

	for _, roll := range []struct{ request, used, claim string }{{"2", "8", "10"}, {"500m", "2", "2500m"}} {
		containers := fmt.Sprintf(`[{"name": "web", "image": "web", "resources": {"requests": {"cpu": %q}}}]`, roll.request)
		web.patch(t, hub, `{"spec": {"template": {"spec": {"containers": `+containers+`}}}}`)
		for _, member := range theFleet.Members {
			settles(member, 4, roll.used, roll.claim)
		}
	}

	owner.place(web, weighted(3, 1))
	settles(member1, 6, "3", "4")
	settles(member2, 2, "1", "1500m")

	harness.Must(t, hub.Client.Delete(t.Context(), web.empty()))
	pool.await(t, hub, fields{"status.summary.available": "cpu=24"})
}

func TestFinishedJobReturnsItsClaim(t *testing.T) {
	t.Parallel()
	owner := newTenant(t)
	owner.runPods()
	pool := owner.dividedPool(8, 1, 1)
	owner.apply(hub, `
apiVersion: batch/v1
kind: Job
metadata: {name: crunch, labels: {dragoman.io/pool: auto}}
spec:
  parallelism: 3
  completions: 3
  template:
    spec: {restartPolicy: Never, containers: [{name: crunch, image: crunch, resources: {requests: {cpu: 1}}}]}`)
	job := ref{batchv1.SchemeGroupVersion.WithKind("Job"), owner.namespace, "crunch"}
	owner.place(job, fleet.Duplicated(fleet.Member2))
	job.await(t, member2, fields{"status.active": 3})
	pool.await(t, hub, fields{"status.summary.granted": "cpu=3"})

	harness.Must(t, member2.MarkPodsSucceeded(t.Context(), client.InNamespace(owner.namespace)))
	pool.await(t, hub, fields{"status.summary.available": "cpu=8"})
	owner.awaitQuota(member2, "0")
	harness.Must(t, ref{capacityClaimKind, owner.namespace, "job-crunch"}.absent(t, member2))
}
