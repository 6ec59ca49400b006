package ledger

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/pkg/allocator"
)

// answer is how a claim fared in a round of grants.
type answer struct {
	allocator.Decision
	// ledgerFull says that it fitted the pool, but could not be recorded.
	ledgerFull bool
}

// pending reports whether the claim is due a grant.
func (a *answer) pending() bool {
	return a != nil && a.Verdict == allocator.Granted && !a.ledgerFull
}

// ask puts the claims that want more to the allocator, and notes its answers without acting on them.
// It returns the resources that a later claim would have to queue for.
func (w *world) ask(b *book) []corev1.ResourceName {
	if len(b.Problems) > 0 {
		return nil
	}
	var asking []*claim
	var requests []allocator.Request
	for _, c := range b.claims {
		if held := b.heldBy(c); c.asking() && !c.ask.Within(held) && !w.evicts(b, c.Namespace) {
			asking, requests = append(asking, c), append(requests, allocator.Request{Namespace: c.Namespace, Ask: c.ask, Held: held})
		}
	}
	if len(requests) == 0 {
		return nil
	}
	pool := allocator.Pool{Hard: b.Hard, Draining: map[string]allocator.Amounts{}, Ordered: b.Object.Spec.Config.OrderedQueue}
	pool.Granted, _ = b.totals()
	for namespace, a := range b.accounts {
		if !a.draining.IsZero() {
			pool.Draining[namespace] = a.draining
		}
	}
	decisions, queued := allocator.Grant(pool, requests)
	for i, c := range asking {
		c.answer = &answer{Decision: decisions[i], ledgerFull: decisions[i].Verdict == allocator.Granted && b.full()}
	}
	return queued
}

// grant enters the grants that are due into the ledger.
func (b *book) grant() {
	for _, c := range b.claims {
		if !c.answer.pending() {
			continue
		}
		if c.answer.ledgerFull = b.full(); c.answer.ledgerFull {
			continue
		}
		a := b.account(c.Namespace)
		a.draining = a.draining.Minus(c.answer.TakenOver)
		// Any part that the claim no longer wants must leave through lower, never by being overwritten.
		b.record(a, a.grants[c.UID].Max(c.ask), c.UID)
	}
}
