package liverules

import "github.com/dragoman-io/dragoman/pkg/controller/registration"

// Kinds returns what is to be registered for the rules in effect, and false until they are loaded.
func (c *Controller) Kinds() ([]registration.Kind, bool) {
	snapshot := c.options.Set.Snapshot()
	if snapshot == nil {
		return nil, false
	}
	var kinds []registration.Kind
	for _, kind := range snapshot.Registry.Kinds() {
		kinds = append(kinds, registration.Kind{GroupVersionKind: kind.GroupVersionKind, Operations: kind.Operations(), Broken: kind.Err != nil})
	}
	for _, result := range snapshot.Results {
		if result.Err != nil && len(result.Target.Versions) == 0 {
			kinds = append(kinds, registration.Kind{GroupVersionKind: result.GroupKind().WithVersion(""), Broken: true})
		}
	}
	return kinds, true
}
