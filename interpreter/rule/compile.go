package rule

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/internal/merge"
	"github.com/dragoman-io/dragoman/interpreter/internal/queue"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// layer is one compiled rule. A section that the rule sets is never nil, even
// when it has problems, so that a broken rule still shows which operations it is for.
type layer struct {
	replicas     *count
	shape        *shape
	components   []component
	health       *health
	status       *merge.Plan
	retain       []retention
	prune        []document.Path
	dependencies []dependencySource
	queue        *queue.Kind
	disable      []interpreter.Operation
}

// compiler goes on after a problem, to report them all at once.
type compiler struct {
	errs field.ErrorList
}

func compile(spec *v1alpha1.RuleSpec) (*layer, field.ErrorList) {
	c, at, l := &compiler{}, field.NewPath("spec"), &layer{}
	l.replicas = c.workloadCount(spec.Replicas, at.Child("replicas"))
	l.shape = c.shape(&spec.PodShape, expr.Object, at)
	for i := range spec.Components {
		l.components = append(l.components, c.component(&spec.Components[i], at.Child("components").Index(i)))
	}
	if spec.Health != nil {
		l.health = c.health(spec.Health, at.Child("health"))
	}
	if spec.Status != nil {
		var errs field.ErrorList
		l.status, errs = merge.Compile(spec.Status, at.Child("status"))
		c.errs = append(c.errs, errs...)
	}
	for i := range spec.Retain {
		l.retain = append(l.retain, c.retention(&spec.Retain[i], at.Child("retain").Index(i)))
	}
	for i, path := range spec.Prune {
		l.prune = append(l.prune, c.editablePath(path, at.Child("prune").Index(i)))
	}
	for i := range spec.Dependencies {
		l.dependencies = append(l.dependencies, c.dependencySource(&spec.Dependencies[i], at.Child("dependencies").Index(i)))
	}
	l.queue = c.queue(spec.Queue, at.Child("queue"))
	for i, name := range spec.Disable {
		operation, err := interpreter.ParseOperation(name)
		if err != nil {
			c.errs = append(c.errs, field.NotSupported(at.Child("disable").Index(i), name, interpreter.Operations()))
		}
		l.disable = append(l.disable, operation)
	}
	return l, c.errs
}

func (c *compiler) invalid(at *field.Path, value, detail string) {
	c.errs = append(c.errs, field.Invalid(at, value, detail))
}

func (c *compiler) forbid(at *field.Path, detail string) {
	c.errs = append(c.errs, field.Forbidden(at, detail))
}

func (c *compiler) require(at *field.Path, detail string) {
	c.errs = append(c.errs, field.Required(at, detail))
}

// exactlyOne checks that just one of some alternatives is set.
func (c *compiler) exactlyOne(at *field.Path, names string, set ...bool) {
	chosen := 0
	for _, isSet := range set {
		if isSet {
			chosen++
		}
	}
	if chosen == 0 {
		c.require(at, "set one of "+names)
	} else if chosen > 1 {
		c.forbid(at, "set only one of "+names)
	}
}

// selector is a path that starts at the current item, or at the object.
type selector struct {
	document.Path
	rooted bool
}

func (s *selector) start(vars *expr.Vars) document.Value {
	if s.rooted {
		return vars.Object
	}
	return vars.Item.Value
}

func (s *selector) get(vars *expr.Vars) document.Value {
	return s.Get(s.start(vars))
}

// each does nothing on a nil selector.
func (s *selector) each(vars *expr.Vars, visit func(document.Value) error) error {
	if s == nil {
		return nil
	}
	return s.Each(s.start(vars), func(m document.Match) error { return visit(m.Value) })
}

// selector compiles a path, and returns nil when there is none.
func (c *compiler) selector(text string, at *field.Path) *selector {
	if text == "" {
		return nil
	}
	rest, rooted := strings.CutPrefix(text, "$")
	path, err := document.ParsePath(rest)
	if err != nil {
		c.invalid(at, text, err.Error())
	}
	return &selector{Path: path, rooted: rooted}
}

func (c *compiler) selectors(texts []string, at *field.Path) (selectors []*selector) {
	for i, text := range texts {
		if text == "" {
			c.require(at.Index(i), "the path is empty")
		}
		selectors = append(selectors, c.selector(text, at.Index(i)))
	}
	return selectors
}

// single compiles a path that must name one value.
func (c *compiler) single(text string, at *field.Path) *selector {
	s := c.selector(text, at)
	if s != nil && !s.Single() {
		c.invalid(at, text, "must name one value, without a wildcard")
	}
	return s
}

// editablePath compiles a path whose values will be replaced or removed.
func (c *compiler) editablePath(text string, at *field.Path) document.Path {
	before := len(c.errs)
	s := c.selector(text, at)
	if s == nil {
		c.require(at, "give a path")
		return document.Path{}
	}
	switch path := s.String(); {
	case len(c.errs) > before:
	case path == "", path == "*", path == "apiVersion", path == "kind", path == "metadata",
		path == "metadata.*", path == "metadata.name", path == "metadata.namespace":
		c.invalid(at, text, "must not cover the object's identity")
	}
	return s.Path
}

// expression compiles CEL, and returns nil when there is none.
func (c *compiler) expression(text string, scope expr.Scope, result expr.Result, at *field.Path) *expr.Program {
	if text == "" {
		return nil
	}
	program, err := expr.Compile(text, scope, result)
	if err != nil {
		c.invalid(at, text, err.Error())
	}
	return program
}
