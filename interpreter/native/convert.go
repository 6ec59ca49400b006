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

// otherQuantities are those of a native workload that sizing its pod does not read.
var otherQuantities = func() (paths []document.Path) {
	const spec = "spec.template.spec."
	for _, text := range []string{
		"spec.volumeClaimTemplates[*].spec.resources.*.*",
		"spec.volumeClaimTemplates[*].status.capacity.*",
		"spec.volumeClaimTemplates[*].status.allocatedResources.*",
		spec + "volumes[*].emptyDir.sizeLimit",
		spec + "volumes[*].ephemeral.volumeClaimTemplate.spec.resources.*.*",
		spec + "volumes[*].downwardAPI.items[*].resourceFieldRef.divisor",
		spec + "volumes[*].projected.sources[*].downwardAPI.items[*].resourceFieldRef.divisor",
		spec + "containers[*].env[*].valueFrom.resourceFieldRef.divisor",
		spec + "initContainers[*].env[*].valueFrom.resourceFieldRef.divisor",
		spec + "ephemeralContainers[*].env[*].valueFrom.resourceFieldRef.divisor",
		spec + "ephemeralContainers[*].resources.requests.*",
		spec + "ephemeralContainers[*].resources.limits.*",
	} {
		paths = append(paths, document.MustParsePath(text))
	}
	return paths
}()

func checkQuantities(object document.Value) error {
	for _, path := range otherQuantities {
		err := path.Each(object, func(m document.Match) error {
			_, err := m.Value.Quantity()
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
