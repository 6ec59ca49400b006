package capacity

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var capsulePool = poolDialect{
	kind: kind{
		divisible:         divisible{amounts: poolAmounts, foreign: true},
		reflected:         []string{"allocation", "claimCount", "namespaces", "exhaustions"},
		memberAnnotations: []string{heldBackAnnotation},
	},
	grantedField: "used",
	claimsField:  "claimCount",
	write:        writeCapsulePool,
	retain:       retainCapsulePool,
}

type capsulePoolStatus struct {
	ObservedGeneration int64                              `json:"observedGeneration,omitempty"`
	Allocation         capsuleAllocation                  `json:"allocation,omitzero"`
	Exhaustions        map[corev1.ResourceName]exhaustion `json:"exhaustions,omitempty"`
	ClaimCount         int32                              `json:"claimCount"`
	NamespaceCount     int                                `json:"namespaceCount"`
	Namespaces         []string                           `json:"namespaces,omitempty"`
	Conditions         []metav1.Condition                 `json:"conditions"`
}

type exhaustion struct {
	Available  v1alpha1.Amount `json:"available"`
	Requesting v1alpha1.Amount `json:"requesting"`
}

func writeCapsulePool(f *fleet, t poolTotals, patch *document.Patch) error {
	namespaces := sets.New[string]()
	var available, requesting allocator.Amounts
	for _, m := range f.members {
		var r reader
		r.note(m.status.Get("namespaces").Items(func(_ int, name document.Value) error {
			namespaces.Insert(r.text(name))
			return nil
		}))
		r.note(m.status.Get("exhaustions").Fields(func(name []byte, e document.Value) error {
			available = available.Plus(allocator.Amounts{corev1.ResourceName(name): r.amount(e.Get("available"))})
			requesting = requesting.Plus(allocator.Amounts{corev1.ResourceName(name): r.amount(e.Get("requesting"))})
			return nil
		}))
		if r.err != nil {
			return inCluster(m.name, r.err)
		}
	}
	status := capsulePoolStatus{
		ObservedGeneration: f.observedGeneration,
		Allocation:         capsuleAllocation{Hard: t.hard.List(), Used: t.granted.List(), Available: t.available.List()},
		Exhaustions:        map[corev1.ResourceName]exhaustion{},
		ClaimCount:         t.claims, NamespaceCount: len(namespaces), Namespaces: sets.List(namespaces),
		Conditions: f.settle(append([]metav1.Condition{f.onAll(capsuleReady), f.onAny(capsuleExhausted)}, f.heldBack()...)...),
	}
	left := available.List()
	for name, amount := range requesting.List() {
		status.Exhaustions[name] = exhaustion{Available: left[name], Requesting: amount}
	}
	return setStatus(patch, status)
}

// retainCapsulePool shrinks a pool only as far as its grants, which is all that Capsule accepts.
func retainCapsulePool(_ context.Context, desired, observed document.Value, patch *document.Patch) error {
	var r reader
	wanted := r.amounts(desired.Get(poolAmounts...))
	granted := r.amounts(observed.Get("status", "allocation", "used"))
	floor := granted.Only(granted.Above(wanted)...)
	var changes []string
	if len(floor) > 0 && !wanted.Equal(r.amounts(observed.Get(poolAmounts...))) {
		for _, name := range floor.Names() {
			amount := floor[name]
			patch.Field(poolAmounts...).Field(string(name)).SetText(amount.String())
		}
		changes = append(changes, fmt.Sprintf("the shrink to %s waits, because claims hold %s", floor.Min(wanted), floor))
	}
	noteHeldBack(desired, observed, patch, changes)

	// With defaultsZero, Capsule's hook gives each resource of the pool a default of zero.
	zeros, err := desired.Get("spec", "config", "defaultsZero").Bool()
	r.note(err)
	for _, name := range wanted.Max(floor).Names() {
		path := []string{"spec", "defaults", string(name)}
		if members := observed.Get(path...); zeros && members.Exists() && !desired.Get(path...).Exists() {
			if amount := r.amount(members); amount.IsZero() {
				patch.Field(path...).Set(members)
			}
		}
	}
	return r.err
}
