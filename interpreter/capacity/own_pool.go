package capacity

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var ownPool = poolDialect{
	kind:         kind{divisible: divisible{amounts: poolAmounts}, reflected: []string{"allocation", "grantedClaims", "waitingClaims"}},
	grantedField: "granted",
	claimsField:  "grantedClaims",
	write:        writeOwnPool,
	// An agent accepts every change of a pool, and adds only a finalizer, which Karmada keeps.
	retain: func(context.Context, document.Value, document.Value, *document.Patch) error { return nil },
}

func writeOwnPool(f *fleet, t poolTotals, patch *document.Patch) error {
	status := v1alpha1.CapacityPoolStatus{
		ObservedGeneration: f.observedGeneration,
		Allocation:         t.own(),
		Summary: v1alpha1.PoolSummary{
			Hard: summary(t.hard, t.silent), Granted: summary(t.granted, t.silent),
			Draining: summary(t.draining, t.silent), Available: summary(t.available, t.silent),
		},
		GrantedClaims: t.claims,
		WaitingClaims: t.waiting,
		Conditions:    f.settle(f.onAll(v1alpha1.PoolReady), f.onAny(v1alpha1.PoolOvercommitted)),
	}
	for _, s := range t.shares {
		status.Clusters = append(status.Clusters, v1alpha1.PoolClusterStatus{
			Name: s.name, State: state(s.reported), Allocation: s.own(), GrantedClaims: s.claims, WaitingClaims: s.waiting,
			Short: s.granted.Plus(s.draining).Minus(s.hard).NonZero().List(), Message: clip(s.trouble()),
		})
	}
	return setStatus(patch, status)
}

func (a allocation) own() v1alpha1.Allocation {
	return v1alpha1.Allocation{Hard: a.hard.List(), Granted: a.granted.List(), Draining: a.draining.List(), Available: a.available.List()}
}

func (s poolShare) trouble() string {
	if ready := s.condition(v1alpha1.PoolReady); ready.Status != metav1.ConditionTrue {
		return ready.Message
	}
	if over := s.condition(v1alpha1.PoolOvercommitted); over.Status == metav1.ConditionTrue {
		return over.Message
	}
	return ""
}
