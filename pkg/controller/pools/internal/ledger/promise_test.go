package ledger

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// holdings reads a pool's ledger, for one namespace or for all.
func holdings(pool *v1alpha1.CapacityPool, namespace string) (grants map[types.UID]size, granted, draining size) {
	grants = map[types.UID]size{}
	for _, account := range pool.Status.Namespaces {
		if namespace != "" && account.Name != namespace {
			continue
		}
		draining = draining.plus(sizeOf(account.Draining))
		for _, grant := range account.Grants {
			for _, uid := range grant.Claims {
				grants[uid], granted = sizeOf(grant.Each), granted.plus(sizeOf(grant.Each))
			}
		}
	}
	return grants, granted, draining
}

// referee checks the promise after every step.
type referee struct {
	*cluster
	t *testing.T
	// defaults is the most that any namespace gets uncharged.
	defaults size
	// least is, by pool, the least that each claim has been entitled to since the pool was last written.
	least map[string]map[types.UID]size
	// seen counts what happened, to show that a run tests something.
	seen map[string]int
}

func (r *referee) entitled(claim *v1alpha1.CapacityClaim, pool *v1alpha1.CapacityPool) size {
	namespace := r.namespaces[claim.Namespace]
	if claim.Released() || claim.Spec.Pool != pool.Name && claim.Spec.Pool != "" || pool.DeletionTimestamp != nil ||
		namespace.DeletionTimestamp != nil || namespace.Labels[pool.Name] != "yes" {
		return size{}
	}
	return sizeOf(claim.Spec.Claim)
}

// checkLedger holds a change of ledger to the pool's size, and to what claims are entitled to keep.
func (r *referee) checkLedger(old, next *v1alpha1.CapacityPool) {
	oldGrants, oldGranted, oldDraining := holdings(old, "")
	grants, granted, draining := holdings(next, "")
	before, after, hard := oldGranted.plus(oldDraining), granted.plus(draining), sizeOf(next.Spec.Quota.Hard)
	for i := range after {
		if after[i] > max(hard[i], before[i]) {
			r.t.Fatalf("pool %s of %v went from holding %v to %v", next.Name, hard, before, after)
		}
	}
	for uid, had := range oldGrants {
		if due := had.min(r.least[next.Name][uid]); !due.within(grants[uid]) {
			r.t.Fatalf("claim %s was left %v of %v in pool %s, and never wanted less than %v", uid, grants[uid], had, next.Name, due)
		}
	}
	for event, happened := range map[string]bool{"grants": !granted.within(oldGranted), "drains": !draining.within(oldDraining), "returns": !before.within(after)} {
		if happened {
			r.seen[event]++
		}
	}
	delete(r.least, next.Name)
}

func (r *referee) noteEntitlements() {
	for _, pool := range r.pools {
		least, known := r.least[pool.Name]
		r.least[pool.Name] = map[types.UID]size{}
		for _, claim := range r.claims {
			now := r.entitled(claim, pool)
			if known {
				now = now.min(least[claim.UID])
			}
			// A claim without a pool may be held by either.
			if claim.Spec.Pool != "" {
				r.least[pool.Name][claim.UID] = now
			}
		}
	}
}

// check holds all that a namespace uses, or could use, to what the pools have set aside for it.
func (r *referee) check() {
	r.noteEntitlements()
	for name := range r.namespaces {
		aside := r.defaults
		for _, pool := range r.pools {
			_, granted, draining := holdings(pool, name)
			aside = aside.plus(granted).plus(draining)
			if shown := r.shown(pool, name); !shown.within(granted.plus(draining)) {
				r.t.Fatalf("the claims of %s show %v of pool %s, which has set aside %v", name, shown, pool.Name, granted.plus(draining))
			}
		}
		if used := r.usage(name, true); !used.within(aside) {
			r.t.Fatalf("the pods of %s use %v, and %v is set aside", name, used, aside)
		}
		if quota := r.quotas[name]; quota != nil {
			if spec, status := sizeOfQuantities(quota.Spec.Hard), sizeOfQuantities(quota.Status.Hard); !spec.within(aside) || !status.within(aside) {
				r.t.Fatalf("the quota of %s allows %v and enforces %v, and %v is set aside", name, spec, status, aside)
			}
		}
	}
}

// shown adds up what the claims of a namespace say that they hold of a pool, and have not given up.
func (r *referee) shown(pool *v1alpha1.CapacityPool, namespace string) (sum size) {
	for _, claim := range r.claims {
		if claim.Namespace == namespace && claim.Status.Pool == pool.Name && claim.Spec.Pool == pool.Name && !claim.Released() {
			sum = sum.plus(sizeOf(claim.Status.Granted).min(sizeOf(claim.Spec.Claim)))
		}
	}
	return sum
}

// checkAtRest is the other half: nothing is held back without cause, and all that is shown is true.
func (r *referee) checkAtRest() {
	for _, claim := range r.claims {
		pool := r.pools[claim.Spec.Pool]
		if pool == nil {
			if claim.HoldsGrant() {
				r.t.Fatalf("claim %s has no pool and shows %v", claimKey(claim), claim.Status.Granted)
			}
			continue
		}
		grants, granted, draining := holdings(pool, "")
		held, due, hard := grants[claim.UID], r.entitled(claim, pool), sizeOf(pool.Spec.Quota.Hard)
		if shown := sizeOf(claim.Status.Granted); shown != held || !held.within(due) {
			r.t.Fatalf("claim %s is due %v, holds %v and shows %v", claimKey(claim), due, held, shown)
		}
		if all := held == sizeOf(claim.Spec.Claim) && !claim.Released(); all != meta.IsStatusConditionTrue(claim.Status.Conditions, v1alpha1.ClaimGranted) {
			r.t.Fatalf("claim %s holds %v of %v and says %v", claimKey(claim), held, claim.Spec.Claim, claim.Status.Conditions)
		}
		if held != due && !pool.Spec.Config.OrderedQueue && granted.plus(draining).plus(due).within(hard.plus(held)) {
			r.t.Fatalf("claim %s waits for %v, which fits pool %s: %+v", claimKey(claim), due, pool.Name, pool.Status.Allocation)
		}
	}
	for name := range r.namespaces {
		r.checkNamespaceAtRest(name)
	}
}

func (r *referee) checkNamespaceAtRest(name string) {
	var limit size
	limited := false
	for _, pool := range r.pools {
		_, granted, draining := holdings(pool, name)
		if !draining.within(r.usage(name, false)) {
			r.t.Fatalf("%v of pool %s drains in %s, whose pods use %v", draining, pool.Name, name, r.usage(name, false))
		}
		if r.namespaces[name].Labels[pool.Name] == "yes" || slices.ContainsFunc(pool.Status.Namespaces, func(a v1alpha1.NamespaceAccount) bool { return a.Name == name }) {
			limit, limited = limit.plus(granted).plus(sizeOf(pool.Spec.Defaults)), true
		}
	}
	if r.namespaces[name].DeletionTimestamp != nil {
		return
	}
	if quota := r.quotas[name]; limited != (quota != nil) || limited && sizeOfQuantities(quota.Spec.Hard) != limit {
		r.t.Fatalf("%s should be limited (%t) to %v, and has the quota %v", name, limited, limit, quota)
	}
}
