package capacity

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Capsule's names. Ready says only that a claim is attached to a pool. It is granted when
// Exhausted is False, and Bound while pods need it.
const (
	capsuleReady     = "Ready"
	capsuleExhausted = "Exhausted"
	capsuleBound     = "Bound"
	capsuleRelease   = "projectcapsule.dev/release"
)

var capsuleClaim = claimDialect{
	kind: kind{
		divisible:         divisible{amounts: claimAmounts, foreign: true},
		reflected:         []string{"pool"},
		memberAnnotations: []string{capsuleRelease, heldBackAnnotation},
	},
	read:   readCapsuleClaim,
	write:  writeCapsuleClaim,
	retain: retainCapsuleClaim,
}

type capsuleClaimStatus struct {
	ObservedGeneration int64              `json:"observedGeneration,omitempty"`
	Pool               capsulePoolName    `json:"pool,omitzero"`
	Allocation         capsuleAllocation  `json:"allocation,omitzero"`
	Conditions         []metav1.Condition `json:"conditions"`
}

// capsulePoolName has an empty UID on a hub, since each member's pool has its own. The CRD requires the field.
type capsulePoolName struct {
	Name string `json:"name"`
	UID  string `json:"uid"`
}

type capsuleAllocation struct {
	Hard      v1alpha1.ResourceList `json:"hard,omitempty"`
	Used      v1alpha1.ResourceList `json:"used,omitempty"`
	Available v1alpha1.ResourceList `json:"available,omitempty"`
}

func readCapsuleClaim(r *reader, m member) holding {
	why := m.condition(capsuleExhausted)
	h := holding{member: m, reported: len(m.conditions) > 0, pool: r.text(m.status.Get("pool", "name"))}
	ready := m.condition(capsuleReady)
	if ready.Status == metav1.ConditionFalse {
		why = ready
	} else if why.Status == metav1.ConditionFalse {
		h.held, h.granted = true, m.share
	}
	h.held, h.message = h.held || m.bound(), why.Message
	return h
}

func (m member) bound() bool {
	return m.condition(capsuleBound).Status == metav1.ConditionTrue
}

func writeCapsuleClaim(f *fleet, t claimTotals, patch *document.Patch) error {
	conditions := []metav1.Condition{f.onAll(capsuleReady), f.onAny(capsuleExhausted), f.onAny(capsuleBound)}
	status := capsuleClaimStatus{
		ObservedGeneration: f.observedGeneration,
		Allocation:         capsuleAllocation{Hard: t.shares.List(), Used: t.granted.List()},
		Conditions:         f.settle(append(conditions, f.heldBack()...)...),
	}
	if len(t.pools) == 1 {
		status.Pool.Name = t.pools[0]
	}
	return setStatus(patch, status)
}

// retainCapsuleClaim avoids the updates that Capsule refuses, since one of those stops Karmada from collecting status.
func retainCapsuleClaim(c retention) error {
	var r reader
	var changes []string
	if c.refusedPool != "" {
		changes = append(changes, fmt.Sprintf("the move to pool %s waits, because the claim holds capacity", c.refusedPool))
	}
	if wanted := r.amounts(c.desired.Get(claimAmounts...)); c.holding.bound() {
		// Even another spelling of the same amounts would be refused.
		c.patch.Field(claimAmounts...).Set(c.observed.Get(claimAmounts...))
		if !wanted.Equal(c.holding.share) {
			changes = append(changes, fmt.Sprintf("the change to %s waits, because the claim is in use", wanted))
		}
	}
	if annotation(c.desired, capsuleRelease).Exists() && !annotation(c.observed, capsuleRelease).Exists() {
		// Capsule removes it on releasing the claim, and Karmada would put it back without end.
		c.patch.Field("metadata", "annotations", capsuleRelease).Remove()
		changes = append(changes, capsuleRelease+" is not passed on: set it in the member")
	}
	noteHeldBack(c.desired, c.observed, c.patch, changes)
	return r.err
}
