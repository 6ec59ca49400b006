package native

import "github.com/dragoman-io/dragoman/interpreter/document"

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
