//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

func TestHubsQueuesShowTheMembersTotals(t *testing.T) {
	t.Parallel()
	q := newTeam(t, queueOpen)
	q.submit(t, "both", 3, "", fleet.Member1, fleet.Member2)
	q.submit(t, "one", 1, "", fleet.Member1)
	q.submit(t, "too-large", 5, "", fleet.Member1, fleet.Member2)

	usage := func(cpu fields) []fields { return []fields{{"name": "spot", "resources": []fields{cpu}}} }
	totals := fields{"status.admittedWorkloads": 3, "status.reservingWorkloads": 3, "status.pendingWorkloads": 2}
	totals["status.flavorsUsage"] = usage(fields{"name": "cpu", "total": "5250m"})
	q.localQueue.await(t, hub, totals)
	totals["status.flavorsUsage"] = usage(fields{"name": "cpu", "total": "5250m", "borrowed": "0"})
	q.clusterQueue.await(t, hub, totals)

	move := client.RawPatch(types.MergePatchType, []byte(`{"spec": {"clusterQueue": "another"}}`))
	err := hub.Client.Patch(t.Context(), q.localQueue.empty(), move)
	if !strings.Contains(fmt.Sprint(err), "spec.clusterQueue") || !strings.Contains(fmt.Sprint(err), "immutable") {
		t.Errorf("an edit of clusterQueue got %v, want a refusal", err)
	}
	t.Log(err)
}

// The hub's own API server refuses most edits of a Job's template, so this one comes from a policy.
const diskOverride = `
apiVersion: policy.karmada.io/v1alpha1
kind: OverridePolicy
metadata: {name: disk}
spec:
  resourceSelectors: [{apiVersion: batch/v1, kind: Job}]
  overrideRules:
  - overriders:
      plaintext: [{path: /spec/template/spec/nodeSelector, operator: add, value: {disk: %s}}]
      labelsOverrider: [{operator: add, value: {disk: %[1]s}}]
`

func TestPlacementEditsWaitWhileAJobIsPartlyAdmitted(t *testing.T) {
	t.Parallel()
	q := newTeam(t, queueDrained)
	job := q.submit(t, "train", 6, `kueue.x-k8s.io/job-min-parallelism: "2"`, fleet.Member1)
	const selector = "spec.template.spec.nodeSelector"
	job.await(t, member1, fields{"spec.suspend": true})

	harness.Must(t, hub.Apply(t.Context(), q.namespace, fmt.Sprintf(diskOverride, "hdd")))
	job.await(t, member1, fields{"spec.suspend": true, selector: fields{"disk": "hdd"}})

	q.setQueue(t, queueOpen)
	q.awaitPodsOnSpot(t, 4)
	harness.Must(t, hub.Apply(t.Context(), q.namespace, fmt.Sprintf(diskOverride, "ssd")))
	job.await(t, member1, fields{"metadata.labels.disk": "ssd", "spec.parallelism": 4, selector: fields{"disk": "hdd", "pool": "spot"}})

	// The hub still hears from the member.
	harness.Must(t, member1.MarkPodsSucceeded(t.Context(), client.InNamespace(q.namespace)))
	job.await(t, hub, fields{"status.succeeded": 4, "status.active": 2})

	q.setQueue(t, queueDrained)
	job.await(t, member1, fields{"spec.suspend": true, "spec.parallelism": 6, selector: fields{"disk": "ssd"}})
}

func TestWaitingIsHealthyUnlessTheJobWouldRatherFailOver(t *testing.T) {
	t.Parallel()
	job := newTeam(t, queueDrained).submit(t, "train", 2, "", fleet.Member1)
	awaitHealth := func(want workv1alpha2.ResourceHealth) {
		harness.Eventually(t, "the Job is "+string(want), func() error {
			binding, err := job.binding(t)
			if err != nil {
				return err
			}
			var got []workv1alpha2.ResourceHealth
			for _, item := range binding.Status.AggregatedStatus {
				got = append(got, item.Health)
			}
			return harness.Equal([]workv1alpha2.ResourceHealth{want}, got)
		})
	}
	awaitHealth(workv1alpha2.ResourceHealthy)
	job.patch(t, hub, fmt.Sprintf(`{"metadata": {"annotations": {%q: "true"}}}`, v1alpha1.FailoverWhenQueuedAnnotation))
	awaitHealth(workv1alpha2.ResourceUnhealthy)
}

const queuedDeployment = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {kueue.x-k8s.io/queue-name: team}}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: main, image: example.invalid/web, resources: {requests: {cpu: 500m}}}]}
`

func TestRunningDeploymentKeepsItsQueue(t *testing.T) {
	t.Parallel()
	q := newTeam(t, queueOpen)
	web := ref{queuedDeploymentKind, q.namespace, "web"}
	harness.Must(t, hub.Apply(t.Context(), q.namespace, queuedDeployment))
	web.propagate(t, fleet.Propagate(web.kind, web.name, fleet.Duplicated(fleet.Member1)))
	q.awaitPodsOnSpot(t, 2)
	member1.KeepPodsReady(t.Context(), client.InNamespace(q.namespace))
	web.await(t, hub, fields{"status.readyReplicas": 2})

	// Kueue refuses to let go of the label, and the rest of the edit must not be refused with it.
	web.patch(t, hub, `{"metadata": {"labels": {"kueue.x-k8s.io/queue-name": null}}, "spec": {"minReadySeconds": 1}}`)
	web.await(t, member1, fields{"spec.minReadySeconds": 1})
	q.awaitPodsOnSpot(t, 2)
}
