package ruleset

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Snapshot is a Base with a hub's rules on top. It never changes.
type Snapshot struct {
	Registry *interpreter.Registry
	// Results has an entry for each of the hub's rules, in the order in which they apply.
	Results []Result
}

// Result is what became of one of the hub's rules.
type Result struct {
	Name   string
	Target v1alpha1.Target
	// Err holds every problem of a rule that does not compile.
	Err error
}

// GroupKind returns the kind that the rule targets.
func (r Result) GroupKind() schema.GroupKind {
	return groupKind(r.Target)
}

// Result returns the named rule's result, or the zero Result if there is no such rule.
func (s *Snapshot) Result(name string) Result {
	if i := slices.IndexFunc(s.Results, func(r Result) bool { return r.Name == name }); i >= 0 {
		return s.Results[i]
	}
	return Result{}
}

// KindsOf returns the entries of the registry that a rule applies to.
func (s *Snapshot) KindsOf(r Result) []interpreter.Kind {
	return slices.DeleteFunc(s.Registry.Kinds(), func(kind interpreter.Kind) bool {
		return kind.GroupKind() != r.GroupKind() || len(r.Target.Versions) > 0 && !slices.Contains(r.Target.Versions, kind.Version)
	})
}
