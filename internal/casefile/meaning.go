package casefile

import (
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// isZero reports whether a value says no more than its absence would.
func isZero(v document.Value) bool {
	if v.Kind() == document.Object {
		return !slices.ContainsFunc(namesOf(v), func(name string) bool { return !isZero(v.Get(name)) })
	}
	raw := string(v.Raw())
	return v.Empty() || raw == "0" || raw == `"0"` || raw == "false"
}

func sameQuantity(a, b document.Value) bool {
	x, errA := a.Quantity()
	y, errB := b.Quantity()
	return errA == nil && errB == nil && a.Exists() && b.Exists() && x.Cmp(y) == 0
}

// typesAndStatuses strips a list of conditions to what is compared.
func typesAndStatuses(conditions document.Value) document.Value {
	if conditions.Kind() != document.List {
		return conditions
	}
	patch := document.NewPatch(conditions)
	for i, condition := range itemsOf(conditions) {
		for _, name := range namesOf(condition) {
			if name != "type" && name != "status" {
				patch.Item(i).Field(name).Remove()
			}
		}
	}
	// Removing fields that were just listed cannot fail.
	stripped, _ := patch.Result()
	return stripped
}

// namesOf returns an object's field names, and none for any other value.
func namesOf(v document.Value) (names []string) {
	_ = v.Fields(func(name []byte, _ document.Value) error {
		names = append(names, string(name))
		return nil
	})
	return names
}

// itemsOf returns a list's items, and none for any other value.
func itemsOf(v document.Value) []document.Value {
	items, _ := v.List()
	return items
}

func show(v document.Value) string {
	if raw := v.Raw(); v.Exists() && raw != nil {
		return string(raw)
	}
	return "(absent)"
}
