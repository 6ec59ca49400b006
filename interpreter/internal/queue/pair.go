package queue

import "github.com/dragoman-io/dragoman/interpreter/document"

// visitor gets the member's value at a place, which may be absent, and the patch for the hub's.
type visitor func(observed document.Value, patch *document.Patch) error

// mirror makes each path the same as on the member, even where the member has nothing.
func mirror(paths []document.Path, observed document.Value, patch *document.Patch) error {
	for _, path := range paths {
		err := pair(path.Steps, observed, patch, func(value document.Value, patch *document.Patch) error {
			patch.Set(value)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// pair follows a path through both objects at once. A plain field is followed whether
// or not it is there; a wildcard or an item, only where both sides have it.
func pair(steps []document.Step, observed document.Value, patch *document.Patch, visit visitor) error {
	if err := observed.Err(); err != nil {
		return err
	}
	if len(steps) == 0 {
		return visit(observed, patch)
	}
	step, rest := steps[0], steps[1:]
	both := func(value document.Value, patch *document.Patch) error {
		if !value.Exists() || !patch.Base().Exists() {
			return nil
		}
		return pair(rest, value, patch, visit)
	}
	switch step.Type {
	case document.Field:
		return pair(rest, observed.Get(step.Name), patch.Field(step.Name), visit)
	case document.EachField:
		return observed.Fields(func(name []byte, value document.Value) error { return both(value, patch.Field(string(name))) })
	case document.AtIndex:
		return both(observed.Index(step.Index), patch.Item(step.Index))
	default:
		return pairByKey(step, observed, patch, both)
	}
}

// pairByKey matches the items of two lists by key, and those that share a key by their order.
func pairByKey(step document.Step, observed document.Value, list *document.Patch, visit visitor) error {
	keyOf := func(item document.Value) (string, error) {
		key := item.Get(step.Name)
		if key.Kind() == document.Number {
			return string(key.Raw()), nil
		}
		return key.Text()
	}
	desired, err := list.Result()
	if err != nil {
		return err
	}
	positions := map[string][]int{}
	err = desired.Items(func(i int, item document.Value) error {
		key, err := keyOf(item)
		positions[key] = append(positions[key], i)
		return err
	})
	if err != nil {
		return err
	}
	return observed.Items(func(_ int, item document.Value) error {
		key, err := keyOf(item)
		at := positions[key]
		if err != nil || len(at) == 0 || step.Type == document.ItemByKey && key != step.Match {
			return err
		}
		positions[key] = at[1:]
		return visit(item, list.Item(at[0]))
	})
}
