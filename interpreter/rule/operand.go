package rule

import (
	"context"
	"math"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// objectVars returns the variables for a rule's top level, where the item is the object.
func objectVars(object document.Value) *expr.Vars {
	return &expr.Vars{Object: object, Item: document.Match{Value: object}}
}

// iteration is the "each" and "when" of an entry. Without them it has one item, the object.
type iteration struct {
	each *selector
	when *expr.Program
}

func (c *compiler) iteration(each, when string, at *field.Path) iteration {
	return iteration{each: c.selector(each, at.Child("each")), when: c.expression(when, expr.Item, expr.Bool, at.Child("when"))}
}

// run visits each item. With a patch, the items carry their place in it.
func (it iteration) run(ctx context.Context, object document.Value, patch *document.Patch, visit func(*expr.Vars) error) error {
	filtered := func(item document.Match) error {
		// Each item may read the whole object again, which nothing else bounds.
		if err := ctx.Err(); err != nil {
			return err
		}
		vars := &expr.Vars{Object: object, Item: item}
		if it.when != nil {
			if holds, err := it.when.Bool(ctx, vars); err != nil || !holds {
				return err
			}
		}
		return visit(vars)
	}
	switch {
	case it.each == nil:
		return filtered(document.Match{Value: object, Patch: patch})
	case patch != nil:
		return it.each.Edit(patch, filtered)
	default:
		return it.each.Each(object, filtered)
	}
}

// count is a compiled Count. A nil count is 1.
type count struct {
	spec          *v1alpha1.Count
	path          *selector
	program, when *expr.Program
}

func (c *compiler) count(spec *v1alpha1.Count, scope expr.Scope, at *field.Path) *count {
	if spec == nil {
		return nil
	}
	if spec.Malformed != nil {
		c.invalid(at, string(spec.Malformed.JSON), "must be a path, a number or an object: "+spec.Malformed.Problem)
		return &count{spec: &v1alpha1.Count{}}
	}
	c.exactlyOne(at, "value, path, cel and total", spec.Value != nil, spec.Path != "", spec.CEL != "", spec.Total)
	if ptr.Deref(spec.Value, 0) < 0 || ptr.Deref(spec.Default, 0) < 0 {
		c.forbid(at, "a count must not be negative")
	}
	if spec.Default != nil && (spec.Path == "" || spec.Unlimited) {
		c.forbid(at.Child("default"), "goes only with a path that is not unlimited")
	}
	if spec.Unlimited && spec.Path == "" {
		c.forbid(at.Child("unlimited"), "goes only with path")
	}
	return &count{spec: spec, path: c.single(spec.Path, at), program: c.expression(spec.CEL, scope, expr.Count, at.Child("cel"))}
}

func (c *compiler) workloadCount(spec *v1alpha1.Count, at *field.Path) *count {
	before := len(c.errs)
	n := c.count(spec, expr.Object, at)
	if n == nil {
		return nil
	}
	readable := len(c.errs) == before
	n.when = c.expression(spec.When, expr.Object, expr.Bool, at.Child("when"))
	if spec.Divide && !spec.Total {
		c.forbid(at.Child("divide"), "goes only with total: a path is divided anyway")
	}
	if spec.Whole && spec.Total {
		c.forbid(at.Child("whole"), "does not go with total: components are placed whole anyway")
	}
	if readable && n.revisable() && !isPlain(n.path.Path) {
		c.invalid(at, spec.Path, "must be a path of plain fields, so that it can be revised")
	}
	return n
}

func (c *compiler) componentCount(spec *v1alpha1.Count, at *field.Path) *count {
	if spec != nil && (spec.Whole || spec.Total || spec.Divide || spec.When != "") {
		c.forbid(at, "whole, total, divide and when belong in spec.replicas")
	}
	return c.count(spec, expr.Item, at)
}

func isPlain(path document.Path) bool {
	return len(path.Steps) > 0 && path.Single() && !path.Has(document.AtIndex, document.ItemByKey)
}

func (n *count) revisable() bool {
	return n != nil && n.path != nil && !n.spec.Whole
}

// applies reports whether the object is a workload at all.
func (n *count) applies(ctx context.Context, object document.Value) (bool, error) {
	if n == nil || n.when == nil {
		return true, nil
	}
	return n.when.Bool(ctx, objectVars(object))
}

func (n *count) read(ctx context.Context, vars *expr.Vars) (int32, error) {
	switch {
	case n == nil:
		return 1, nil
	case n.program != nil:
		return n.program.Count(ctx, vars)
	case n.path == nil:
		return ptr.Deref(n.spec.Value, 1), nil
	}
	v := n.path.get(vars)
	if !v.Exists() || n.isUnlimited(v) {
		return ptr.Deref(n.spec.Default, 1), nil
	}
	return v.Count()
}

func (n *count) isUnlimited(v document.Value) bool {
	if !n.spec.Unlimited {
		return false
	}
	if text, err := v.Text(); err == nil {
		return !v.Exists() || strings.HasSuffix(text, "%")
	}
	limit, _ := v.Int() // The caller reports a value of the wrong type.
	return limit == math.MaxInt32
}

// text is a compiled Text.
type text struct {
	value   string
	path    *selector
	program *expr.Program
}

func (c *compiler) text(spec *v1alpha1.Text, scope expr.Scope, at *field.Path) *text {
	if spec == nil {
		return nil
	}
	if spec.Malformed != nil {
		c.invalid(at, string(spec.Malformed.JSON), "must be a string, or an object with path or cel: "+spec.Malformed.Problem)
		return &text{}
	}
	c.exactlyOne(at, "value, path and cel", spec.Value != "", spec.Path != "", spec.CEL != "")
	return &text{
		value:   spec.Value,
		path:    c.single(spec.Path, at.Child("path")),
		program: c.expression(spec.CEL, scope, expr.Text, at.Child("cel")),
	}
}

func (t *text) read(ctx context.Context, vars *expr.Vars) (string, error) {
	switch {
	case t == nil:
		return "", nil
	case t.program != nil:
		return t.program.Text(ctx, vars)
	case t.path != nil:
		return t.path.get(vars).Text()
	default:
		return t.value, nil
	}
}
