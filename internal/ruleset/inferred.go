package ruleset

import (
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// BuiltIn reports whether the catalog or Go code describes a kind. Inference
// adds nothing to such a kind: what its rule leaves out is left out on purpose.
func (b *Base) BuiltIn(kind schema.GroupVersionKind) bool {
	_, inGo := b.options.Base.Clone().Lookup(kind)
	return inGo || slices.ContainsFunc(b.rules, func(r rule.Rule) bool { return r.Source == catalog.Source && covers(r.Spec.Target, kind) })
}

func covers(target v1alpha1.Target, kind schema.GroupVersionKind) bool {
	return groupKind(target) == kind.GroupKind() && (len(target.Versions) == 0 || slices.Contains(target.Versions, kind.Version))
}

// beneath returns the inferred rules as they go under the written ones, one for each version.
func (b *Base) beneath(written, inferred []rule.Rule) (rules []rule.Rule) {
	for _, r := range inferred {
		for _, version := range r.Spec.Target.Versions {
			kind := groupKind(r.Spec.Target).WithVersion(version)
			if b.BuiltIn(kind) {
				continue
			}
			own := r
			own.Spec.Target.Versions = []string{version}
			for i := range written {
				if above := &written[i]; above.Source != catalog.Source && covers(above.Spec.Target, kind) {
					yield(&own.Spec, &above.Spec)
				}
			}
			rules = append(rules, own)
		}
	}
	return rules
}

// yield drops the inferred sections that could not stand together with a user's.
// A layer can only replace a section, so the user would have no way to be rid of them.
func yield(inferred, above *v1alpha1.RuleSpec) {
	divided := above.Replicas != nil && above.Replicas.Path != "" && !above.Replicas.Whole
	switch {
	case above.Components != nil:
		keepDependencies(inferred, "", inferred.PodShape)
		inferred.Replicas, inferred.PodShape = nil, v1alpha1.PodShape{}
	case divided || !reflect.ValueOf(above.PodShape).IsZero():
		for _, component := range inferred.Components {
			keepDependencies(inferred, component.Each, component.PodShape)
		}
		inferred.Components = nil
	}
}

func keepDependencies(spec *v1alpha1.RuleSpec, each string, shape v1alpha1.PodShape) {
	if shape.Template != "" || shape.PodSpec != "" {
		spec.Dependencies = append(slices.Clip(spec.Dependencies), v1alpha1.DependencySource{Each: each, Template: shape.Template, PodSpec: shape.PodSpec})
	}
}
