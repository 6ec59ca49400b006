package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/merge"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// merged is one path of a status section.
type merged struct {
	text string
	// path starts at the object.
	path  document.Path
	at    *field.Path
	suits demand
	// then, if set, checks more about what the path selects.
	then func(place)
}

func (c *checker) status(spec *v1alpha1.StatusMerge, at *field.Path) {
	if !openapi.HasStatus(c.version) {
		c.add(field.Forbidden(at, "the CRD has no status subresource, so Karmada cannot write a merged status: drop this section, and retain status"), nil)
		return
	}
	before, all := len(c.all), c.merges(spec, at)
	named := func(path document.Path) bool {
		return slices.ContainsFunc(all, func(m merged) bool { return leadsTo(path, m.path, false) })
	}
	for _, m := range all {
		w := &walk{checker: c, at: m.at, text: m.text, shadowed: named}
		found := c.hold(w.follow(c.root, m.path.Steps...), m.text, m.at, m.suits)
		if m.then != nil {
			m.then(found)
		}
	}
	if len(c.all) > before {
		return // A mistyped name would also be a required field that no merge names.
	}
	for _, m := range all {
		c.requiredBeside(m, all)
	}
	c.unreported(spec, at)
}

func (c *checker) merges(spec *v1alpha1.StatusMerge, at *field.Path) (all []merged) {
	add := func(text string, at *field.Path, suits demand, then func(place)) {
		if path, err := document.ParsePath(text); err == nil {
			all = append(all, merged{text, document.MustParsePath("status").Join(path), at, suits, then})
		}
	}
	add(spec.Generation, at.Child("generation"), aGeneration, nil)
	for _, section := range []struct {
		name  string
		paths []string
		suits demand
	}{
		{"sum", spec.Sum, aSummand}, {"min", spec.Min, anOrdinal}, {"max", spec.Max, anOrdinal}, {"final", spec.Final, anOrdinal},
		{"last", spec.Last, anything}, {"all", spec.All, aBoolean}, {"union", spec.Union, aCollection},
	} {
		for i, text := range section.paths {
			add(text, at.Child(section.name).Index(i), section.suits, nil)
		}
	}
	for i, worst := range spec.Worst {
		at := at.Child("worst").Index(i)
		add(worst.Path, at.Child("path"), aState, func(found place) {
			for i, value := range worst.Order {
				c.allowed(found, value, at.Child("order").Index(i))
			}
		})
		for i, name := range worst.With {
			add(worst.Path[:strings.LastIndex(worst.Path, ".")+1]+name, at.Child("with").Index(i), anything, nil)
		}
	}
	if spec.Conditions != nil && len(spec.Conditions.Paths) == 0 {
		add("conditions", at.Child("conditions"), aConditionList, nil)
	} else if spec.Conditions != nil {
		for i, text := range spec.Conditions.Paths {
			add(text, at.Child("conditions", "paths").Index(i), aConditionList, nil)
		}
	}
	return all
}

// leadsTo reports whether path starts with prefix. With wild, ".*" in path stands for any field.
func leadsTo(prefix, path document.Path, wild bool) bool {
	return len(prefix.Steps) <= len(path.Steps) && slices.EqualFunc(prefix.Steps, path.Steps[:len(prefix.Steps)], func(a, b document.Step) bool {
		return a == b || wild && b.Type == document.EachField
	})
}

// requiredBeside reports the required fields of the inner objects that a merge
// builds. The hub's copy of such an object has only the fields that are named.
func (c *checker) requiredBeside(m merged, all []merged) {
	parents := c.root
	quiet := &walk{checker: &checker{findings: &findings{found: map[subject]bool{}}, version: c.version}}
	for i, step := range m.path.Steps[:len(m.path.Steps)-1] {
		if parents = quiet.follow(parents, step); i == 0 {
			continue
		}
		for _, parent := range parents {
			for _, name := range parent.Needs() {
				sibling := parent.child(document.Step{Name: name}, nil).path
				isKey := step.Type == document.EachByKey && step.Name == name
				if !isKey && !slices.ContainsFunc(all, func(other merged) bool { return leadsTo(sibling, other.path, true) }) {
					c.add(field.Required(field.NewPath("spec", "status"), fmt.Sprintf("the CRD requires %s: give it a merge", sibling)), nil)
				}
			}
		}
	}
}

// unreported validates the status that Karmada writes first, before any member has one.
func (c *checker) unreported(spec *v1alpha1.StatusMerge, at *field.Path) {
	plan, problems := merge.Compile(spec, at)
	if len(problems) > 0 {
		return
	}
	validator, err := NewStatusValidator(c.crd, c.version.Name)
	if err != nil {
		c.note(at, "the merged status was not checked: "+err.Error())
		return
	}
	object := document.MustParse(`{"metadata":{"generation":1}}`)
	for _, members := range [][]interpreter.Member{nil, {{Cluster: "silent"}}} {
		patch := document.NewPatch(object)
		if plan.Aggregate(context.Background(), object, members, patch) != nil {
			continue
		}
		result, _ := patch.Result()
		for _, problem := range validator.Validate(context.Background(), result.Get("status")) {
			c.add(field.Required(at.Child("defaults"), "the hub would refuse the status before members report: "+problem.Error()), nil)
		}
	}
}

var (
	aGeneration = typed("a generation", openapi.Integer, openapi.Number, openapi.String, openapi.IntOrString)
	aState      = typed("a state", openapi.String, openapi.Object, openapi.Map)
)

func aSummand(n *openapi.Node) string {
	// A string passes only when its pattern is that of a number or a quantity.
	if n.Is(openapi.String) && (strings.Contains(n.Pattern, "[0-9]") || strings.Contains(n.Pattern, `\d`)) {
		return ""
	}
	return typed("a number or a quantity, so it cannot be added up", openapi.Integer, openapi.Number, openapi.IntOrString)(n)
}

func anOrdinal(n *openapi.Node) string {
	if len(n.Values()) > 0 {
		return "is one of a list of states: use worst, which takes their order"
	}
	return typed("a number, a time or a duration", openapi.Integer, openapi.Number, openapi.String, openapi.IntOrString)(n)
}

func aCollection(n *openapi.Node) string {
	if keys := n.XListMapKeys; len(keys) > 0 && len(n.Element().Names()) > len(keys) {
		return fmt.Sprintf("allows one item for each %s, and a union could hold two: use last, or merge the fields of [%s=*]", strings.Join(keys, " and "), keys[0])
	}
	return typed("a list or a map", openapi.List, openapi.Map, openapi.Object)(n)
}

func aConditionList(n *openapi.Node) string {
	if !n.Is(openapi.List) {
		return "is " + n.Kind().String() + ", not a list of conditions"
	}
	if item := n.Element(); aConditionOf(item) != "" || item.Has("status") && !item.Field("status").Is(openapi.String, openapi.Unknown) {
		return "is not a list of conditions: each needs a type and a status, both strings"
	}
	return ""
}
