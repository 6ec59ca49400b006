package ledger

import (
	"testing"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// giveAway has another leader take all but 1 CPU from the claim a/1, and grant it in another namespace.
func (c *cluster) giveAway(t *testing.T) {
	c.editClaim("a/1", resize(cpu(1)))
	c.addClaim("b", "1", "p", cpu(3))
	c.expect(t, "b/1", v1alpha1.ReasonGranted, 3)
}

// passPaused runs a pass that is paused before its first write of a quota, while something else happens.
func (c *cluster) passPaused(t *testing.T, meanwhile func()) {
	paused := false
	Keeper{Store: &fakeStore{cluster: c, pause: func(call string) error {
		if call == "Quota" && !paused {
			paused = true
			meanwhile()
		}
		return nil
	}}}.Pass(t.Context(), epoch)
	if !paused {
		t.Fatal("the pass wrote no quota")
	}
}

func (c *cluster) expectAtMostOneCPU(t *testing.T) {
	t.Helper()
	if got := sizeOfQuantities(c.quotas["a"].Spec.Hard); !got.within(cpu(1)) {
		t.Errorf("the quota allows %v, of which all but 1 CPU is another namespace's", got)
	}
}

func TestAPausedLeaderCannotRaiseAQuota(t *testing.T) {
	c := withGrant(t, 4, 1)
	c.editClaim("a/1", resize(cpu(4)))
	c.passPaused(t, func() { c.giveAway(t) })
	c.expectAtMostOneCPU(t)
}

// The quota never showed the larger grant, so it looks right. Only the fence tells that it may yet be raised.
func TestNothingGoesBackUntilTheQuotaIsFenced(t *testing.T) {
	c := withGrant(t, 4, 1)
	unfenced := Keeper{Store: &fakeStore{cluster: c, pause: func(call string) error {
		if call == "Quota" {
			return errAway
		}
		return nil
	}}}
	for _, ask := range []int64{4, 1, 1, 1} {
		c.editClaim("a/1", resize(cpu(ask)))
		unfenced.Pass(t.Context(), epoch)
	}
	if _, _, draining := holdings(c.pools["p"], "a"); draining != cpu(3) {
		t.Errorf("%v drains, want 3 CPU", draining)
	}
}

func TestAPausedLeaderCannotCreateAQuotaWithOldGrants(t *testing.T) {
	c := withGrant(t, 4, 4)
	put(c, &c.quotas, "a", nil)
	c.passPaused(t, func() {
		c.giveAway(t)
		put(c, &c.quotas, "a", nil)
	})
	c.expectAtMostOneCPU(t)
}

func TestAnOldLedgerInTheCacheRaisesNoQuota(t *testing.T) {
	c := withGrant(t, 4, 4)
	old := c.state
	c.giveAway(t)
	Keeper{Store: &fakeStore{cluster: c, cached: func(int) state {
		return state{pools: old.pools, claims: old.claims, namespaces: c.namespaces, quotas: c.quotas}
	}}}.Pass(t.Context(), epoch)
	c.expectAtMostOneCPU(t)
}
