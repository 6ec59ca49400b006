package native

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// setDifference edits only where after differs from before. Both are decoded JSON.
func setDifference(patch *document.Patch, before, after any) error {
	old, wasObject := before.(map[string]any)
	fields, isObject := after.(map[string]any)
	if !wasObject || !isObject {
		if reflect.DeepEqual(before, after) {
			return nil
		}
		raw, err := json.Marshal(after)
		patch.SetJSON(raw)
		return err
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(old)), maps.Keys(fields))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if reflect.DeepEqual(old[name], fields[name]) {
			continue
		}
		if err := setDifference(patch.Field(name), old[name], fields[name]); err != nil {
			return err
		}
	}
	return nil
}
