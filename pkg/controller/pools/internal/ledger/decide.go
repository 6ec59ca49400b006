package ledger

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// poolChange is a new status for a pool.
type poolChange struct {
	pool   *v1alpha1.CapacityPool
	status v1alpha1.CapacityPoolStatus
}

// decide brings every ledger up to date, and returns those that changed.
func (w *world) decide() []poolChange {
	for _, b := range w.books {
		w.giveBack(b)
	}
	var changes []poolChange
	for _, b := range w.books {
		w.lower(b)
		queued := w.ask(b)
		// Without its finalizer, a pool could vanish with its ledger.
		if slices.Contains(b.Object.Finalizers, v1alpha1.PoolFinalizer) {
			b.grant()
		}
		if status := w.poolStatus(b, queued); !reflect.DeepEqual(status, b.Object.Status) {
			changes = append(changes, poolChange{b.Object, status})
		}
	}
	return changes
}

func (w *world) poolStatus(b *book, queued []corev1.ResourceName) v1alpha1.CapacityPoolStatus {
	granted, draining := b.totals()
	granted, draining = b.Hard.Zeros().Plus(granted), draining.NonZero()
	held := granted.Plus(draining)
	available := b.Hard.Minus(held)
	status := v1alpha1.CapacityPoolStatus{
		ObservedGeneration: b.Object.Generation,
		Allocation:         v1alpha1.Allocation{Hard: b.Hard.List(), Granted: granted.List(), Draining: draining.List(), Available: available.List()},
		Summary:            v1alpha1.PoolSummary{Hard: b.Hard.String(), Granted: granted.String(), Draining: draining.String(), Available: available.String()},
		Queued:             queued,
		Namespaces:         b.pack(),
		Conditions:         w.conditions(b.Object.Status.Conditions, b.Object.Generation, b.ready(granted), b.overcommitted(held)),
	}
	for _, a := range b.accounts {
		status.GrantedClaims += int32(len(a.grants))
	}
	for _, c := range b.claims {
		if c.answer != nil && !c.answer.pending() {
			status.WaitingClaims++
		}
	}
	return status
}

func (b *book) ready(granted allocator.Amounts) metav1.Condition {
	switch {
	case b.Object.DeletionTimestamp != nil:
		return condition(v1alpha1.PoolReady, false, v1alpha1.ReasonTerminating, "the pool is deleted, and stays until its claims have drained")
	case len(b.Problems) > 0:
		return condition(v1alpha1.PoolReady, false, v1alpha1.ReasonInvalid, b.Problems.ToAggregate().Error())
	case !granted.Within(b.Hard):
		return condition(v1alpha1.PoolReady, false, v1alpha1.ReasonOvercommitted, "the pool is smaller than its grants, and grants nothing until they fit")
	case b.full():
		return condition(v1alpha1.PoolReady, false, v1alpha1.ReasonLedgerFull, "the pool cannot record another grant; split it into several pools")
	}
	return condition(v1alpha1.PoolReady, true, v1alpha1.ReasonActive, "the pool serves claims")
}

func (b *book) overcommitted(held allocator.Amounts) metav1.Condition {
	if over := held.Above(b.Hard); len(over) > 0 {
		return condition(v1alpha1.PoolOvercommitted, true, v1alpha1.ReasonOvercommitted, fmt.Sprintf("more %s is granted or draining than the pool has", join(over)))
	}
	return condition(v1alpha1.PoolOvercommitted, false, v1alpha1.ReasonWithinSize, "all that is granted or draining fits the pool")
}

// maxMessage leaves room within the 1 KiB that an Event's message should have.
const maxMessage = 1000

func condition(kind string, holds bool, reason, message string) metav1.Condition {
	if len(message) > maxMessage {
		message = strings.ToValidUTF8(message[:maxMessage], "") + "..."
	}
	c := metav1.Condition{Type: kind, Status: metav1.ConditionFalse, Reason: reason, Message: message}
	if holds {
		c.Status = metav1.ConditionTrue
	}
	return c
}

// conditions merges current conditions into old ones, which keep their times unless their status changes.
func (w *world) conditions(old []metav1.Condition, generation int64, current ...metav1.Condition) []metav1.Condition {
	merged := slices.Clone(old)
	for _, c := range current {
		c.ObservedGeneration, c.LastTransitionTime = generation, w.now
		meta.SetStatusCondition(&merged, c)
	}
	return merged
}

func join(names []corev1.ResourceName) string {
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = string(name)
	}
	return strings.Join(parts, " and ")
}
