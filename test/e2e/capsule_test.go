//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

func init() {
	extend(extension{
		crds: func(context.Context) ([]*harness.CRD, error) {
			return harness.ReadCRDs(harness.RepoPath("test", "e2e", "testdata", "capsule.yaml"))
		},
		setUp: func(ctx context.Context, f *fleet.Fleet) error {
			return f.AwaitRegistered(ctx, capsuleClaimKind, configv1alpha1.InterpreterOperationRetain)
		},
	})
}

func newCapsuleTenant(t *testing.T) tenant {
	owner := newTenant(t)
	for _, member := range theFleet.Members {
		owner.runCapsule(member)
	}
	return owner
}

func (t tenant) capsulePool(cluster *harness.Cluster, suffix string, cpus int) ref {
	t.Helper()
	t.apply(cluster, `
apiVersion: capsule.clastix.io/v1beta2
kind: ResourcePool
metadata: {name: %[1]s%[2]s, labels: {team: %[1]s}, annotations: {dragoman.io/units: "2"}}
spec: {config: {defaultsZero: true}, quota: {hard: {requests.cpu: "%[3]d"}}}`, t.namespace, suffix, cpus)
	return ref{capsulePoolKind, "", t.namespace + suffix}
}

func (t tenant) capsuleClaim(pool string, cpus int) ref {
	t.Helper()
	t.apply(hub, `
apiVersion: capsule.clastix.io/v1beta2
kind: ResourcePoolClaim
metadata: {name: claim, labels: {team: %s}, annotations: {dragoman.io/units: "6"}}
spec: {pool: %q, claim: {requests.cpu: "%d"}}`, t.namespace, pool, cpus)
	return ref{capsuleClaimKind, t.namespace, "claim"}
}

// awaitCondition waits until the hub's condition, as "True Reason: message", contains want. One that is absent reads "absent".
func (t tenant) awaitCondition(object ref, kind, want string) {
	t.Helper()
	harness.Eventually(t, "the hub shows "+kind, func() error {
		found, err := object.get(t.T, hub)
		if err != nil {
			return err
		}
		var typed capsuleObject
		harness.Must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(found.Object, &typed))
		got := "absent"
		if c := meta.FindStatusCondition(typed.Status.Conditions, kind); c != nil {
			got = fmt.Sprintf("%s %s: %s", c.Status, c.Reason, c.Message)
		}
		if !strings.Contains(got, want) {
			return fmt.Errorf("it is %q, want %q", got, want)
		}
		return nil
	})
}

func TestCapsuleClaimAddsUpAndKeepsEachMembersPool(t *testing.T) {
	t.Parallel()
	owner := newCapsuleTenant(t)
	// Each member's share fills a pool of its own, so choosing again would move it to the spare one.
	pools := map[*harness.Cluster]ref{member1: owner.capsulePool(member1, "-a", 2), member2: owner.capsulePool(member2, "-b", 1)}
	for member, pool := range pools {
		owner.capsulePool(member, "-spare", 9).await(t, member, fields{"status.observedGeneration": 1})
		pool.await(t, member, fields{"status.observedGeneration": 1})
	}
	claim := owner.capsuleClaim("", 3)
	owner.place(claim, weighted(2, 1))
	claim.await(t, hub, fields{"status.allocation.used": cpuRequests("3")})
	owner.awaitCondition(claim, "Exhausted", "False")

	claim.patch(t, hub, `{"metadata": {"labels": {"edited": "yes"}}}`)
	for member, share := range map[*harness.Cluster]string{member1: "2", member2: "1"} {
		claim.await(t, member, fields{"metadata.labels.edited": "yes"})
		harness.Must(t, claim.has(t, member, fields{"spec.pool": pools[member].name, "spec.claim": cpuRequests(share), "metadata.generation": 1}))
	}

	claim.patch(t, member1, `{"metadata": {"labels": {"in-use": "true"}}}`)
	owner.awaitCondition(claim, "Bound", "True")
	recorder := member1.Record(t)
	claim.patch(t, hub, `{"spec": {"claim": {"requests.cpu": "1500m"}}}`)
	owner.awaitCondition(claim, "HeldBack", "member1: the change to cpu=1 waits")
	claim.await(t, hub, fields{"status.allocation.used": cpuRequests("2500m")})
	owner.awaitRest()
	harness.Must(t, recorder.Requests().In(owner.namespace).Forbidden().None())

	// The change arrives once the claim is free, with no further edit on the hub.
	claim.patch(t, member1, `{"metadata": {"labels": {"in-use": null}}}`)
	claim.await(t, hub, fields{"status.allocation.used": cpuRequests("1500m")})
	owner.awaitCondition(claim, "HeldBack", "absent")
}

func TestCapsuleClaimLargerThanItsPoolIsUnhealthy(t *testing.T) {
	t.Parallel()
	owner := newCapsuleTenant(t)
	pool := owner.capsulePool(hub, "", 20)
	owner.place(pool, weighted(1, 1))
	pool.await(t, member1, fields{"spec.quota.hard": cpuRequests("10")})
	pool.await(t, hub, fields{"status.allocation.available": cpuRequests("20")})

	claim := owner.capsuleClaim(pool.name, 40)
	claim.patch(t, hub, `{"metadata": {"annotations": {"dragoman.io/units": null}}}`)
	owner.place(claim, fleet.Duplicated(fleet.Member1))
	owner.awaitCondition(claim, "Exhausted", "True PoolExhausted: member1: requested: 40, available: 10")
	harness.Eventually(t, "the claim is unhealthy", func() error {
		binding, err := claim.binding(t)
		if err != nil || len(binding.Status.AggregatedStatus) == 0 {
			return errors.Join(err, errors.New("no member has reported"))
		}
		return harness.Equal(workv1alpha2.ResourceUnhealthy, binding.Status.AggregatedStatus[0].Health)
	})

	claim.patch(t, hub, `{"spec": {"claim": {"requests.cpu": "8"}}}`)
	pool.await(t, hub, fields{"status.allocation.used": cpuRequests("8")})
	pool.patch(t, hub, `{"spec": {"quota": {"hard": {"requests.cpu": "4"}}}}`)
	owner.awaitCondition(pool, "HeldBack", "member1: the shrink to cpu=2 waits, because claims hold cpu=8")
	claim.patch(t, hub, `{"spec": {"claim": {"requests.cpu": "1"}}}`)
	pool.await(t, hub, fields{"status.allocation.hard": cpuRequests("4")})
	owner.awaitCondition(pool, "HeldBack", "absent")
}
