//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"testing"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

func TestPoolsAndClaimsAreDividedAndAddedUp(t *testing.T) {
	t.Parallel()
	owner := newTenant(t)
	pool := owner.dividedPool(24, 2, 1)
	pool.await(t, member1, fields{"spec.quota.hard.cpu": "16", "spec.units": 16})
	pool.await(t, member2, fields{"spec.quota.hard.cpu": "8", "spec.units": 8})

	claim := owner.claim(hub, "small", "{claim: {cpu: 3}, units: 6}")
	owner.place(claim, weighted(1, 1))
	for _, member := range theFleet.Members {
		claim.await(t, member, fields{"spec.claim.cpu": "1500m", "spec.units": 3, "status.granted": cpuRequests("1500m")})
		owner.awaitQuota(member, "1500m")
	}
	claim.await(t, hub, fields{"status.granted": cpuRequests("3"), "status.pool": pool.name, "status.observedGeneration": 1})
	pool.await(t, hub, fields{"status.allocation.available": cpuRequests("21"), "status.summary.available": "cpu=21", "status.namespaces": nil})
}

func TestStarvedClaimShowsOnTheHubAndFailsOver(t *testing.T) {
	t.Parallel()
	owner := newTenant(t)
	pool := owner.dividedPool(8, 1, 7)
	claim := owner.claim(hub, "large", fmt.Sprintf("{pool: %s, claim: {cpu: 4}, units: 2}", pool.name))
	policy := fleet.Propagate(claim.kind, claim.name, weighted(1, 1))
	claim.propagate(t, policy)
	claim.await(t, hub, fields{"status.summary": map[string]string{"asked": "cpu=4", "granted": "cpu=2", "short": "member1: cpu=2"}})

	policy.Failover = &policyv1alpha1.FailoverBehavior{Application: &policyv1alpha1.ApplicationFailoverBehavior{
		DecisionConditions: policyv1alpha1.DecisionConditions{TolerationSeconds: new(int32(10))},
		PurgeMode:          policyv1alpha1.PurgeModeGracefully,
	}}
	claim.propagate(t, policy)
	owner.awaitQuota(member2, "4")
	harness.Eventually(t, "the claim has left member1", func() error { return claim.absent(t, member1) })
	claim.await(t, hub, fields{"status.summary": map[string]string{"asked": "cpu=4", "granted": "cpu=4"}})
}

func TestSelectorBringsOnlyTheClaimsThatAreNeeded(t *testing.T) {
	t.Parallel()
	owner := newTenant(t)
	owner.runPods()
	owner.dividedPool(16, 1, 1)
	// Claims of the same age go by name.
	first, useless := owner.claim(hub, "a", "{claim: {cpu: 2}}"), owner.claim(hub, "b", "{claim: {nvidia.com/gpu: 1}}")
	second, third := owner.claim(hub, "c", "{claim: {cpu: 2}}"), owner.claim(hub, "d", "{claim: {cpu: 2}}")
	web := owner.deployment(hub, 2, "annotations: {dragoman.io/claim-selector: for=web}")
	owner.place(web, fleet.Duplicated(fleet.Member1))

	owner.awaitQuota(member1, "2")
	web.await(t, hub, fields{"status.readyReplicas": 2})
	first.await(t, hub, fields{"status.granted": cpuRequests("2")})
	harness.Must(t, errors.Join(useless.absent(t, member1), second.absent(t, member1), third.absent(t, member1), first.absent(t, member2)))

	web.patch(t, hub, `{"spec": {"replicas": 3}}`)
	owner.awaitQuota(member1, "4")
	web.await(t, hub, fields{"status.readyReplicas": 3})
	second.await(t, member1, fields{"status.granted": cpuRequests("2")})
	harness.Must(t, errors.Join(useless.absent(t, member1), third.absent(t, member1)))
}

func TestPromoteKeepsAGrant(t *testing.T) {
	t.Parallel()
	for name, promoted := range map[string][]string{"alone": {"capacityclaim", "held"}, "as a dependency": {"deployment", "web", "--dependencies"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			owner := newTenant(t)
			pool := owner.pool(member1, "", 4)
			pool.await(t, member1, fields{"status.summary.hard": "cpu=4"})
			claim := owner.claim(member1, "held", "{claim: {cpu: 4}, units: 4}")
			owner.deployment(member1, 2, "annotations: {dragoman.io/dependencies: CapacityClaim/held}")
			owner.awaitQuota(member1, "4")
			claim.await(t, member1, fields{"status.granted": cpuRequests("4")})
			before, err := claim.get(t, member1)
			harness.Must(t, err)
			recorder := member1.Record(t)

			_, err = theFleet.Karmadactl(t.Context(), append(append([]string{"promote"}, promoted...), "--namespace", owner.namespace, "--cluster", member1.Name)...)
			harness.Must(t, err)

			// The hub has a status only once Karmada manages the member's copy.
			claim.await(t, hub, fields{"status.granted": cpuRequests("4"), "status.pool": pool.name})
			harness.Must(t, claim.has(t, member1, fields{
				"metadata.uid": before.GetUID(), "metadata.generation": before.GetGeneration(), "status.granted": cpuRequests("4"),
			}))
			harness.Must(t, recorder.Requests().Writes().By(agentUser).In(owner.namespace).To("resourcequotas").None())
		})
	}
}
