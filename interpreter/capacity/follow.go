package capacity

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Claims returns all of the hub's claims in a namespace, which the caller does not change. Until it
// knows them all it must fail, wrapping interpreter.ErrNotReady: Karmada deletes a claim that is left out.
type Claims func(ctx context.Context, namespace string) ([]v1alpha1.CapacityClaim, error)

// Follow returns an interpreter whose dependencies include the claims that an object's annotation
// dragoman.io/claim-selector picks. With nil claims, an object that has the annotation gets an error.
func Follow(workload interpreter.Interpreter, claims Claims) interpreter.Interpreter {
	if workload.Dependencies == nil {
		return workload
	}
	following := workload
	following.Dependencies = func(ctx context.Context, object document.Value) ([]interpreter.Dependency, error) {
		own, err := workload.Dependencies(ctx, object)
		if err != nil || annotation(object, v1alpha1.ClaimSelectorAnnotation).Empty() {
			return own, err
		}
		picked, err := follower{&workload, claims}.pick(ctx, object)
		if err != nil {
			return nil, err
		}
		return append(own, picked...), nil
	}
	return following
}

type follower struct {
	workload *interpreter.Interpreter
	claims   Claims
}

func (f follower) pick(ctx context.Context, object document.Value) (picked []interpreter.Dependency, _ error) {
	candidates, err := f.candidates(ctx, object)
	if err != nil {
		return nil, err
	}
	demand, err := f.demand(ctx, object)
	if err != nil {
		return nil, err
	}
	sizes := make([]allocator.Amounts, len(candidates))
	var unreadable []int
	for i, claim := range candidates {
		size, problems := allocator.Parse(claim.Spec.Claim, nil)
		if len(problems) > 0 {
			// Members may hold a grant from before the bad edit, and would lose it if the claim were left out.
			// What they hold is not known here, so it covers nothing.
			unreadable = append(unreadable, i)
			continue
		}
		sizes[i] = size
	}
	for _, i := range append(allocator.Gather(demand, sizes), unreadable...) {
		picked = append(picked, interpreter.Dependency{APIVersion: claimKind.GroupVersion().String(), Kind: claimKind.Kind, Name: candidates[i].Name})
	}
	return picked, nil
}

// candidates returns the claims that the selector matches, oldest first.
func (f follower) candidates(ctx context.Context, object document.Value) (matching []*v1alpha1.CapacityClaim, _ error) {
	var r reader
	written := annotation(object, v1alpha1.ClaimSelectorAnnotation)
	namespace := r.text(object.Get("metadata", "namespace"))
	selector, err := labels.Parse(r.text(written))
	switch {
	case r.err != nil:
		return nil, r.err
	case err != nil:
		return nil, written.Invalid("must be a label selector, such as team=vision,tier in (a,b)")
	case f.workload.Pods == nil:
		return nil, &document.Error{Path: written.Path(), Problem: "needs a rule that says which pods the kind runs"}
	case f.claims == nil:
		return nil, &document.Error{Path: written.Path(), Problem: "needs the claims of a hub, which `dragoman serve` has only with --kubeconfig"}
	}
	all, err := f.claims(ctx, namespace)
	for i := range all {
		if claim := &all[i]; claim.DeletionTimestamp == nil && selector.Matches(labels.Set(claim.Labels)) {
			matching = append(matching, claim)
		}
	}
	slices.SortFunc(matching, func(a, b *v1alpha1.CapacityClaim) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return matching, err
}

func (f follower) demand(ctx context.Context, object document.Value) (demand allocator.Amounts, _ error) {
	headroom, err := ReadHeadroom(object, Headroom{})
	if err != nil {
		return nil, err
	}
	sets, err := f.workload.Pods(ctx, object)
	for _, set := range sets {
		demand = demand.Plus(PodUsage(set.Resources).Times(headroom.Over(set.Count)))
	}
	return demand, err
}
