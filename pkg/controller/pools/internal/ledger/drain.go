package ledger

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/pkg/allocator"
)

// lower moves what claims no longer hold into their namespaces' draining amounts.
func (w *world) lower(b *book) {
	for namespace, a := range b.accounts {
		evicted := w.evicts(b, namespace)
		for uid, grant := range a.grants {
			kept := w.kept(b, uid, grant, evicted)
			if grant.Within(kept) || !w.proven(namespace, Live) {
				continue
			}
			// Only one write based on this version can ever be stored, so the fence is new.
			a.draining, a.fence = a.draining.Plus(grant.Minus(kept)), b.Object.ResourceVersion
			if a.grants[uid] = kept; len(kept) == 0 {
				delete(a.grants, uid)
			}
		}
	}
}

func (w *world) kept(b *book, uid types.UID, grant allocator.Amounts, evicted bool) allocator.Amounts {
	c := w.byUID[uid]
	if c == nil || c.book != b {
		return nil
	}
	kept := c.keeps(grant)
	// An eviction waits until the claim shows its grant. It then has to rewrite the claim's status,
	// which stops a paused writer from announcing the grant after it is gone.
	if evicted && kept.Within(shown(c.CapacityClaim, b)) {
		return nil
	}
	return kept
}

// giveBack returns to the pool what drains and is no longer used.
func (w *world) giveBack(b *book) {
	for namespace, a := range b.accounts {
		if a.draining.IsZero() {
			continue
		}
		excess, known := w.excess(b, namespace)
		if known && !a.draining.Within(excess) && !w.overstated(b, namespace) && w.proven(namespace, LiveWithPods) {
			a.draining = a.draining.Min(excess)
		}
	}
}

// excess returns a namespace's usage above its limit. It is known only once that can no longer rise.
func (w *world) excess(b *book, namespace string) (excess allocator.Amounts, known bool) {
	n, a := w.namespace(namespace), b.accounts[namespace]
	if n.Quota == nil {
		return n.Pods, n.closed()
	}
	if fence, ok := fencesOf(n.Quota)[b.Object.Name]; !ok || fence != a.fence {
		return nil, false
	}
	// Pods are admitted against the status of a quota, which follows its spec with a delay.
	enforced := allocator.FromQuantities(n.Quota.Status.Hard)
	if !sameLimits(enforced, allocator.FromQuantities(n.Quota.Spec.Hard)) {
		return nil, false
	}
	draining := a.draining.NonZero().Names()
	if limits := enforced.Only(draining...); len(limits) < len(draining) || !limits.Within(w.limits(namespace).hard()) {
		return nil, false
	}
	// The quota controller counts from its own cache, and so can miss a pod that was just admitted.
	return allocator.FromQuantities(n.Quota.Status.Used).Max(n.Pods).Minus(enforced), true
}

// overstated reports whether any claim of a namespace still shows more than the ledger gives it.
func (w *world) overstated(b *book, namespace string) bool {
	for _, c := range w.namespace(namespace).Claims {
		if !shown(c, b).Within(b.accounts[namespace].grants[c.UID]) {
			return true
		}
	}
	return false
}
