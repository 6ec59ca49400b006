package liverules

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// CheckRule says why a rule must not be stored, and warns of what it could not check. An error means that it cannot tell.
func (c *Controller) CheckRule(ctx context.Context, candidate *v1alpha1.InterpreterRule) (warnings []string, refusal, err error) {
	// The cache may lack the rule that this one builds on, if both come from one kubectl apply.
	objects, err := list(ctx, c.apiReader)
	if err != nil {
		return nil, nil, err
	}
	view, err := c.options.Neighbours.View(ctx)
	if err != nil {
		return nil, nil, err
	}
	crd, err := c.definition(ctx, candidate.Spec.Target)
	if err != nil {
		return nil, nil, err
	}
	// A CRD that gives no rule was logged when its label was seen.
	inferred, _ := inferFrom(crd)
	after, refusal := admit(c.options.Base, objects, inferred, *candidate, view)
	if refusal != nil {
		return nil, refusal, nil
	}
	warnings, refusal = checkSchema(&candidate.Spec, crd, after.Registry)
	return warnings, refusal, nil
}

// admit refuses only what the candidate brings about, so that old faults do not stand in the way of their repair.
func admit(base *ruleset.Base, stored []v1alpha1.InterpreterRule, inferred []rule.Rule, candidate v1alpha1.InterpreterRule, view registration.View) (*ruleset.Snapshot, error) {
	others := slices.DeleteFunc(slices.Clone(stored), func(r v1alpha1.InterpreterRule) bool { return r.Name == candidate.Name })
	after := base.With(append(others, candidate), inferred...)
	result := after.Result(candidate.Name)
	if result.Err != nil {
		return nil, result.Err
	}
	before := sync.OnceValue(func() *ruleset.Snapshot { return base.With(stored, inferred...) })
	for _, other := range after.Results {
		if other.Err != nil && before().Result(other.Name).Err == nil {
			return nil, fmt.Errorf("it would break InterpreterRule %s: %w", other.Name, other.Err)
		}
	}
	for _, kind := range after.KindsOf(result) {
		if conflict, found := view.Conflict(kind.GroupVersionKind, kind.Operations()); found {
			if old, _ := before().Registry.Lookup(kind.GroupVersionKind); !old.Offers(conflict.Ours) {
				return nil, conflict
			}
		}
	}
	return after, nil
}
