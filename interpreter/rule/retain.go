package rule

import (
	"context"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const retainReplicasLabel = "resourcetemplate.karmada.io/retain-replicas"

type retention struct {
	path      document.Path
	when      *expr.Program
	unlessSet bool
	// labelled limits the entry to objects with Karmada's retain-replicas label.
	labelled bool
}

func (c *compiler) retention(spec *v1alpha1.Retention, at *field.Path) retention {
	path := c.editablePath(spec.Path, at.Child("path"))
	if path.Has(document.EachItem) {
		c.invalid(at.Child("path"), spec.Path, matchByKey)
	}
	return retention{path: path, when: c.expression(spec.When, expr.Retain, expr.Bool, at.Child("when")), unlessSet: spec.UnlessSet}
}

type retainFunc = func(ctx context.Context, desired, observed document.Value, patch *document.Patch) error

// retainer returns a function that runs base and then the entries, or nil if there is neither.
func retainer(base retainFunc, entries []retention) retainFunc {
	if len(entries) == 0 {
		return base
	}
	return func(ctx context.Context, desired, observed document.Value, patch *document.Patch) error {
		if base != nil {
			if err := base(ctx, desired, observed, patch); err != nil {
				return err
			}
		}
		vars := objectVars(desired)
		vars.Observed = observed
		for i := range entries {
			applies, err := entries[i].applies(ctx, vars)
			if err == nil && applies {
				err = entries[i].keep(entries[i].path.Steps, observed, patch)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
}

func (r *retention) applies(ctx context.Context, vars *expr.Vars) (bool, error) {
	if r.labelled {
		label := vars.Object.Get("metadata", "labels", retainReplicasLabel)
		return label.Is("true"), label.Expect(document.String)
	}
	if r.when == nil {
		return true, nil
	}
	return r.when.Bool(ctx, vars)
}

// keep copies the member's values into the patch. Where the member has none the
// hub's stands, and a role or item that the hub has dropped is not brought back
// for the sake of a field inside it.
func (r *retention) keep(steps []document.Step, observed document.Value, patch *document.Patch) error {
	if kind := observed.Kind(); kind == document.Absent || kind == document.Invalid {
		return observed.Err()
	}
	if len(steps) == 0 {
		if !r.unlessSet || !patch.Base().Exists() {
			patch.Set(observed)
		}
		return nil
	}
	step, rest := steps[0], steps[1:]
	switch step.Type {
	case document.Field:
		return r.keep(rest, observed.Get(step.Name), patch.Field(step.Name))
	case document.EachField:
		return observed.Fields(func(name []byte, v document.Value) error {
			if child := patch.Field(string(name)); len(rest) == 0 || child.Base().Exists() {
				return r.keep(rest, v, child)
			}
			return nil
		})
	case document.AtIndex, document.EachItem:
		return observed.Items(func(i int, item document.Value) error {
			if (step.Type == document.EachItem || i == step.Index) && patch.Item(i).Base().Exists() {
				return r.keep(rest, item, patch.Item(i))
			}
			return nil
		})
	default:
		return r.keepKeyed(step, rest, observed, patch)
	}
}

func (r *retention) keepKeyed(step document.Step, rest []document.Step, observed document.Value, patch *document.Patch) error {
	positions, err := positionsByKey(patch, step.Name)
	if err != nil {
		return err
	}
	var added []document.Value
	err = observed.Items(func(_ int, item document.Value) error {
		key := item.Get(step.Name)
		if !key.Exists() || key.Err() != nil || step.Type == document.ItemByKey && !key.Is(step.Match) {
			return key.Err()
		}
		// Keys can repeat, as a port does for TCP and UDP, so each item is matched once.
		if id := identity(key); len(positions[id]) > 0 {
			at := positions[id][0]
			positions[id] = positions[id][1:]
			return r.keep(rest, item, patch.Item(at))
		}
		if len(rest) == 0 {
			added = append(added, item)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return patch.Append(added...)
}

func positionsByKey(list *document.Patch, name string) (map[string][]int, error) {
	items, err := list.Result()
	if err != nil {
		return nil, err
	}
	positions := map[string][]int{}
	return positions, items.Items(func(i int, item document.Value) error {
		key := item.Get(name)
		id := identity(key)
		positions[id] = append(positions[id], i)
		return key.Err()
	})
}

func identity(key document.Value) string {
	if text, err := key.Text(); err == nil {
		return text
	}
	return string(key.Raw())
}
