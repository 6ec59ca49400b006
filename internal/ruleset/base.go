package ruleset

import (
	"cmp"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Base is what a server knows before it sees a hub. It is safe for concurrent use.
type Base struct {
	rules    []rule.Rule
	options  rule.Options
	compiled *interpreter.Registry
}

// NewBase compiles the built-in rules and those from files. It fails if any is bad.
func NewBase(rules []rule.Rule, options rule.Options) (*Base, error) {
	compiled, err := rule.Build(rules, options)
	if err != nil {
		return nil, err
	}
	return &Base{rules: rules, options: options, compiled: compiled}, nil
}

// With layers a hub's rules over the base, and compiles only the kinds that they target. Rules that
// name their versions come first, so that the others can build on them whatever they are called.
// Inferred rules go beneath all others, and only for versions that are not built in.
func (b *Base) With(live []v1alpha1.InterpreterRule, inferred ...rule.Rule) *Snapshot {
	live = slices.SortedFunc(slices.Values(live), func(x, y v1alpha1.InterpreterRule) int {
		return cmp.Or(cmp.Compare(tier(x), tier(y)), cmp.Compare(x.Name, y.Name))
	})
	snapshot := &Snapshot{Registry: b.compiled.Clone()}
	targeted := sets.New[schema.GroupKind]()
	for _, r := range live {
		snapshot.Results = append(snapshot.Results, Result{Name: r.Name, Target: r.Spec.Target})
		targeted.Insert(groupKind(r.Spec.Target))
	}
	for _, r := range inferred {
		targeted.Insert(groupKind(r.Spec.Target))
	}
	rules := slices.DeleteFunc(slices.Clone(b.rules), func(r rule.Rule) bool { return !targeted.Has(groupKind(r.Spec.Target)) })
	firstLive := len(rules)
	for _, r := range live {
		rules = append(rules, rule.Rule{Source: "InterpreterRule " + r.Name, Spec: r.Spec})
	}

	beneath := b.beneath(rules, inferred)
	rules, firstLive = slices.Concat(beneath, rules), firstLive+len(beneath)

	layered, err := rule.Build(rules, b.options)
	bad, _ := errors.AsType[rule.Errors](err)
	for _, e := range bad {
		// An earlier rule fails only if it is inferred, or clashes with one that is. Its kind's error says so.
		if e.Index >= firstLive {
			snapshot.Results[e.Index-firstLive].Err = e.Problems.ToAggregate()
		}
	}
	for _, kind := range layered.Kinds() {
		if targeted.Has(kind.GroupKind()) {
			put(snapshot.Registry, kind)
		}
	}
	return snapshot
}

func put(registry *interpreter.Registry, kind interpreter.Kind) {
	if kind.Err == nil {
		kind.Err = registry.Register(kind.GroupVersionKind, kind.Interpreter)
	}
	if kind.Err != nil {
		registry.RegisterBroken(kind.GroupVersionKind, kind.Interpreter, kind.Err)
	}
}

func tier(r v1alpha1.InterpreterRule) int {
	if len(r.Spec.Target.Versions) > 0 {
		return 0
	}
	return 1
}

func groupKind(target v1alpha1.Target) schema.GroupKind {
	return schema.GroupKind{Group: target.Group, Kind: target.Kind}
}
