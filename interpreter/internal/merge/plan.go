// Package merge reflects a member's status and merges the members' into the hub's.
package merge

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Plan is a compiled status section. It is safe for concurrent use.
type Plan struct {
	root       node
	generation document.Path
	// endings can each say that a job has ended.
	endings []*node
}

// node is one place in the tree of status paths. It has a strategy, or items,
// or else fields and perhaps a wildcard.
type node struct {
	name string
	path document.Path

	strategy strategy
	// fallback is written when no member has a value.
	fallback document.Value
	maxItems int

	fields   []*node
	position map[string]int
	wildcard *node

	key   string
	items *node
}

// strategy is one way to merge a field.
type strategy interface {
	start() accumulator
}

// accumulator merges one field of one request.
type accumulator interface {
	add(m *member, v document.Value) error
	write(f *fleet, patch *document.Patch) error
}

// Compile checks a status section, and reports every problem under at. The plan
// is usable only when there is none.
func Compile(spec *v1alpha1.StatusMerge, at *field.Path) (*Plan, field.ErrorList) {
	c := &compiler{plan: &Plan{}}
	for _, section := range []struct {
		name     string
		paths    []string
		strategy strategy
	}{
		{"sum", spec.Sum, sum{}}, {"min", spec.Min, extreme{sign: -1}}, {"max", spec.Max, extreme{sign: 1}},
		{"last", spec.Last, last{}}, {"all", spec.All, all{}}, {"union", spec.Union, union{}},
		{"final", spec.Final, extreme{sign: 1, final: true}},
	} {
		for i, path := range section.paths {
			c.add(path, section.strategy, at.Child(section.name).Index(i))
		}
	}
	for i := range spec.Worst {
		c.addWorst(&spec.Worst[i], at.Child("worst").Index(i))
	}
	if spec.Conditions != nil {
		c.addConditions(spec.Conditions, at.Child("conditions"))
	}
	if spec.Generation != "" {
		c.addGeneration(spec.Generation, at.Child("generation"))
	}
	c.addDefaults(spec, at.Child("defaults"))
	c.addLimits(spec.MaxItems, at.Child("maxItems"))
	if len(c.errs) == 0 && len(c.plan.root.fields) == 0 && c.plan.root.wildcard == nil {
		c.errs = append(c.errs, field.Required(at, "name at least one field to merge"))
	}
	return c.plan, c.errs
}

type compiler struct {
	plan *Plan
	errs field.ErrorList
}

func (c *compiler) invalid(at *field.Path, value string, err error) {
	c.errs = append(c.errs, field.Invalid(at, value, err.Error()))
}

// add gives a path its strategy, and returns its node, or nil after an error.
func (c *compiler) add(text string, s strategy, at *field.Path) *node {
	path, err := document.ParsePath(text)
	if err != nil {
		c.invalid(at, text, err)
		return nil
	}
	n, err := c.plan.root.insert(path, s)
	if err != nil {
		c.invalid(at, text, err)
	}
	return n
}

var errOverlap = errors.New("overlaps another merge: give each field one, and use .* for the rest of an object")

func (n *node) insert(path document.Path, s strategy) (*node, error) {
	if len(path.Steps) == 0 {
		return nil, errors.New("name a field: * stands for all of them")
	}
	if first := path.Steps[0]; first.Name == generationField || first.Name == templateGenerationField {
		return nil, errors.New("is reserved: InterpretStatus adds it for the generation protocol")
	}
	for i, step := range path.Steps {
		var err error
		if n, err = n.descend(step); err != nil {
			return nil, err
		}
		n.path.Steps = path.Steps[:i+1]
	}
	if n.strategy != nil || n.items != nil || n.wildcard != nil || len(n.fields) > 0 {
		return nil, errOverlap
	}
	n.strategy = s
	if _, counts := s.(sum); counts && len(path.Steps) == 1 && path.Single() {
		n.fallback = document.MustParse("0")
	}
	return n, nil
}

func (n *node) descend(step document.Step) (*node, error) {
	isObject := n.wildcard != nil || len(n.fields) > 0
	switch {
	case step.Type != document.Field && step.Type != document.EachField && step.Type != document.EachByKey:
		return nil, errors.New("members order their lists differently: match items by key, as in [name=*]")
	case n.strategy != nil, step.Type == document.EachByKey && isObject, step.Type != document.EachByKey && n.items != nil:
		return nil, errOverlap
	case step.Type == document.Field:
		return n.field(step.Name), nil
	case step.Type == document.EachField:
		if n.wildcard == nil {
			n.wildcard = &node{}
		}
		return n.wildcard, nil
	case n.items == nil:
		n.key, n.items = step.Name, &node{}
	case n.key != step.Name:
		return nil, fmt.Errorf("another merge matches this list by %s", n.key)
	}
	return n.items, nil
}

func (n *node) field(name string) *node {
	if at, ok := n.position[name]; ok {
		return n.fields[at]
	}
	if n.position == nil {
		n.position = map[string]int{}
	}
	n.position[name] = len(n.fields)
	n.fields = append(n.fields, &node{name: name})
	return n.fields[len(n.fields)-1]
}

// find returns the node whose path is written so.
func (n *node) find(text string) *node {
	if n == nil || n.path.String() == text && len(n.path.Steps) > 0 {
		return n
	}
	for _, child := range slices.Concat(n.fields, []*node{n.wildcard, n.items}) {
		if found := child.find(text); found != nil {
			return found
		}
	}
	return nil
}

func (c *compiler) addDefaults(spec *v1alpha1.StatusMerge, at *field.Path) {
	for _, name := range slices.Sorted(maps.Keys(spec.Defaults)) {
		value, err := document.Parse(spec.Defaults[name].Raw)
		position, merged := c.plan.root.position[name]
		switch {
		case err != nil:
			c.invalid(at.Key(name), name, err)
		case !merged:
			c.invalid(at.Key(name), name, errors.New("must be a top-level field that a merge names"))
		default:
			c.plan.root.fields[position].fallback = value
		}
	}
}

func (c *compiler) addLimits(limits map[string]int32, at *field.Path) {
	for _, path := range slices.Sorted(maps.Keys(limits)) {
		n := c.plan.root.find(path)
		switch {
		case n == nil:
			c.invalid(at.Key(path), path, errors.New("must be a list that a merge names"))
		case limits[path] < 1:
			c.errs = append(c.errs, field.Invalid(at.Key(path), limits[path], "must be at least 1"))
		default:
			n.maxItems = int(limits[path])
		}
	}
}
