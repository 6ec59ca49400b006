package ledger

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// markInUse marks, in each namespace, the claims that cover the quota's usage less the defaults.
func (w *world) markInUse() {
	holders := map[string][]*claim{}
	for _, c := range w.claims {
		if c.book != nil && c.book.heldBy(c) != nil {
			holders[c.Namespace] = append(holders[c.Namespace], c)
		}
	}
	for namespace, claims := range holders {
		quota := w.namespace(namespace).Quota
		if quota == nil {
			continue
		}
		usage := allocator.FromQuantities(quota.Status.Used)
		if usage.IsZero() {
			continue
		}
		grants := make([]allocator.Amounts, len(claims))
		for i, c := range claims {
			grants[i] = c.held()
		}
		for _, i := range allocator.Cover(usage.Minus(w.limits(namespace).defaults), grants) {
			claims[i].inUse = true
		}
	}
}

func (w *world) claimStatus(c *claim) v1alpha1.CapacityClaimStatus {
	held := c.held()
	reason, message, lacking := w.explain(c, held)
	short := c.ask.Minus(held).Only(lacking...).NonZero()
	inUse := condition(v1alpha1.ClaimInUse, false, v1alpha1.ReasonIdle, "the namespace's usage does not need this claim")
	if c.inUse {
		inUse = condition(v1alpha1.ClaimInUse, true, v1alpha1.ReasonInUse, "the namespace's usage needs this claim")
	}
	status := v1alpha1.CapacityClaimStatus{
		ObservedGeneration: c.Generation,
		Pool:               c.Spec.Pool,
		Granted:            held.List(),
		Short:              short.List(),
		Summary:            v1alpha1.ClaimSummary{Asked: c.ask.String(), Granted: held.String(), Short: short.String()},
		Conditions: w.conditions(c.Status.Conditions, c.Generation,
			condition(v1alpha1.ClaimGranted, reason == v1alpha1.ReasonGranted, reason, message), inUse),
	}
	if c.book != nil {
		status.Pool = c.book.Object.Name
	}
	if c.Released() {
		status.ReleasedGeneration = c.Generation
	}
	return status
}

// explain says why a claim holds what it does, and which resources it lacks. A message never quotes
// what a pool has free, or every grant would rewrite every claim that waits.
func (w *world) explain(c *claim, held allocator.Amounts) (reason, message string, lacking []corev1.ResourceName) {
	switch {
	case c.DeletionTimestamp != nil:
		return v1alpha1.ReasonTerminating, "the claim is deleted", nil
	case c.Released():
		return v1alpha1.ReasonReleased, "the claim was released, and asks again when its spec changes", nil
	case len(c.problems) > 0:
		return v1alpha1.ReasonInvalid, c.problems.ToAggregate().Error(), nil
	case len(c.ask) == 0:
		return v1alpha1.ReasonGranted, "the claim asks for nothing", nil
	case c.ask.Within(held):
		return v1alpha1.ReasonGranted, fmt.Sprintf("pool %s grants %s", c.book.Object.Name, held), nil
	case c.answer != nil:
		return c.explainAnswer()
	}
	reason, message = w.explainNoAnswer(c)
	return reason, message, c.ask.Names()
}

func (c *claim) explainAnswer() (reason, message string, lacking []corev1.ResourceName) {
	pool, lacking := c.book.Object.Name, c.answer.Lacking
	switch c.answer.Verdict {
	case allocator.Exhausted:
		return v1alpha1.ReasonPoolExhausted, fmt.Sprintf("pool %s has too little %s free", pool, join(lacking)), lacking
	case allocator.Queued:
		return v1alpha1.ReasonQueued, fmt.Sprintf("an older claim waits in pool %s for %s", pool, join(lacking)), lacking
	case allocator.TooLarge:
		size := c.book.Hard.Plus(c.ask.Zeros()).Only(lacking...)
		return v1alpha1.ReasonExceedsPool, fmt.Sprintf("the claim asks for %s, and all of pool %s is %s", c.ask.Only(lacking...), pool, size), lacking
	case allocator.Overcommitted:
		return v1alpha1.ReasonPoolOvercommitted, fmt.Sprintf("pool %s is smaller than its grants", pool), lacking
	}
	if c.answer.ledgerFull {
		return v1alpha1.ReasonLedgerFull, fmt.Sprintf("pool %s cannot record another grant", pool), c.ask.Names()
	}
	return v1alpha1.ReasonPending, pendingMessage, nil
}

const pendingMessage = "the claim is about to be served"

func (w *world) explainNoAnswer(c *claim) (reason, message string) {
	switch {
	case c.book == nil && c.Spec.Pool == "":
		return v1alpha1.ReasonNoPool, "no pool that selects this namespace is large enough in every resource"
	case c.book == nil:
		return v1alpha1.ReasonPoolNotFound, fmt.Sprintf("there is no pool %s", c.Spec.Pool)
	case c.book.Object.DeletionTimestamp != nil:
		return v1alpha1.ReasonPoolTerminating, fmt.Sprintf("pool %s is deleted", c.book.Object.Name)
	case w.namespace(c.Namespace).closed():
		return v1alpha1.ReasonTerminating, "the namespace is deleted"
	case len(c.book.Problems) > 0:
		return v1alpha1.ReasonPoolInvalid, fmt.Sprintf("the spec of pool %s is wrong", c.book.Object.Name)
	case w.evicts(c.book, c.Namespace):
		return v1alpha1.ReasonNotSelected, fmt.Sprintf("pool %s does not select this namespace", c.book.Object.Name)
	}
	return v1alpha1.ReasonPending, pendingMessage
}
