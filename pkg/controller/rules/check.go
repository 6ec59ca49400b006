package rules

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// CheckRule says why a rule must not be stored. An error means that it cannot tell.
func (c *Controller) CheckRule(ctx context.Context, candidate *v1alpha1.InterpreterRule) (refusal, err error) {
	// The cache may lack the rule that this one builds on, if both come from one kubectl apply.
	objects, err := list(ctx, c.apiReader)
	if err != nil {
		return nil, err
	}
	view, err := c.options.Neighbours.View(ctx)
	if err != nil {
		return nil, err
	}
	return check(c.options.Base, objects, *candidate, view), nil
}

// check refuses only what the candidate brings about, so that old faults do not stand in the way of their repair.
func check(base *ruleset.Base, stored []v1alpha1.InterpreterRule, candidate v1alpha1.InterpreterRule, view registration.View) error {
	others := slices.DeleteFunc(slices.Clone(stored), func(r v1alpha1.InterpreterRule) bool { return r.Name == candidate.Name })
	after := base.With(append(others, candidate))
	result := after.Result(candidate.Name)
	if result.Err != nil {
		return result.Err
	}
	before := sync.OnceValue(func() *ruleset.Snapshot { return base.With(stored) })
	for _, other := range after.Results {
		if other.Err != nil && before().Result(other.Name).Err == nil {
			return fmt.Errorf("it would break InterpreterRule %s: %w", other.Name, other.Err)
		}
	}
	for _, kind := range after.KindsOf(result) {
		if conflict, found := view.Conflict(kind.GroupVersionKind, kind.Operations()); found {
			if old, _ := before().Registry.Lookup(kind.GroupVersionKind); !old.Offers(conflict.Ours) {
				return conflict
			}
		}
	}
	return nil
}
