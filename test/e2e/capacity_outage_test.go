//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

// This test stops what all others share, so it runs alone.
func TestGrantsOutlastEditsRestartsAndTheHub(t *testing.T) {
	// It does not check RBAC, because an API server that is starting refuses everyone for a moment.
	owner := tenant{t, newNamespace(t, nil)}
	pool := owner.dividedPool(8, 1, 1)
	// The claim fills the pool that each member chooses, so choosing again would pick this one.
	spare := owner.pool(hub, "-spare", 6)
	owner.place(spare, fleet.Duplicated(fleet.Member1, fleet.Member2))
	spare.await(t, hub, fields{"status.summary.hard": "cpu=12"})
	claim := owner.claim(hub, "held", "{claim: {cpu: 8}, units: 8}")
	owner.place(claim, weighted(1, 1))
	web := owner.deployment(hub, 2, "labels: {dragoman.io/pool: "+spare.name+"}")
	owner.place(web, weighted(1, 1))
	claim.await(t, hub, fields{"status.granted": cpuRequests("8"), "status.pool": pool.name})
	web.await(t, hub, fields{"status.replicas": 2})
	recorders := map[*harness.Cluster]*harness.Recorder{}
	for _, member := range theFleet.Members {
		owner.awaitQuota(member, "6")
		recorders[member] = member.Record(t)
	}
	edit := func(value string) {
		t.Helper()
		claim.patch(t, hub, fmt.Sprintf(`{"metadata": {"labels": {"edit": %q}}}`, value))
		for _, member := range theFleet.Members {
			claim.await(t, member, fields{"metadata.labels.edit": value})
			harness.Must(t, claim.has(t, member, fields{"spec.pool": pool.name, "metadata.generation": 1, "status.granted": cpuRequests("4")}))
			harness.Must(t, recorders[member].Requests().Writes().By(agentUser).In(owner.namespace).To("resourcequotas").None())
		}
	}

	edit("first")
	harness.Must(t, theFleet.ControllerManager.Restart(t.Context()))
	edit("restarted")
	owner.awaitRest()

	func() {
		theFleet.StopHub()
		defer func() { harness.Must(t, theFleet.StartHub(context.WithoutCancel(t.Context()))) }()
		owner.checkSharesAreEnforced(pool)
	}()
	// New replicas have fresh caches, which spares the tests that follow the old ones' backoff.
	harness.Must(t, serve.Upgrade(t.Context(), serveValues...))
	edit("back")
}

// awaitRest waits for some seconds in which no cluster gets a write that concerns the tenant.
func (t tenant) awaitRest() {
	t.Helper()
	harness.Eventually(t, "nothing is written", func() error {
		recorders := []*harness.Recorder{hub.Record(t), member1.Record(t), member2.Record(t)}
		time.Sleep(5 * time.Second)
		var errs []error
		for _, recorder := range recorders {
			errs = append(errs, recorder.Requests().Writes().Where(func(r harness.Request) bool {
				return r.Namespace == t.namespace || strings.HasPrefix(r.Name, t.namespace)
			}).None())
		}
		return errors.Join(errs...)
	})
}

// checkSharesAreEnforced expects each member to have a full pool, and a quota of 6 CPUs with 1 in use.
func (t tenant) checkSharesAreEnforced(pool ref) {
	t.Helper()
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: p%d}\nspec: {containers: [{name: c, image: c, resources: {requests: {cpu: %[1]d}}}]}"
	for _, member := range theFleet.Members {
		if err := member.Apply(t.Context(), t.namespace, fmt.Sprintf(pod, 6)); !apierrors.IsForbidden(err) || !strings.Contains(err.Error(), "exceeded quota") {
			t.Errorf("%s: a pod beyond the share gave %v", member.Name, err)
		}
		t.apply(member, pod, 5)
		t.claim(member, "local", "{pool: "+pool.name+", claim: {cpu: 1}}").await(t.T, member, fields{"status.short": cpuRequests("1"), "status.granted": nil})
	}
}
