package expr

import (
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// chain is a variable followed by constant field names.
type chain struct {
	id       int64
	variable string
	fields   []string
	// presence is set inside has().
	presence bool
	planned  bool
	use
}

func chainOf(e ast.Expr) (*chain, bool) {
	c := &chain{presence: e.Kind() == ast.SelectKind && e.AsSelect().IsTestOnly()}
	for e.Kind() != ast.IdentKind {
		operand, name, ok := selection(e)
		if !ok {
			return nil, false
		}
		e, c.fields = operand, append(c.fields, name)
	}
	slices.Reverse(c.fields)
	c.variable = e.AsIdent()
	return c, len(c.fields) > 0
}

// selection takes apart a.b and a['b'].
func selection(e ast.Expr) (operand ast.Expr, name string, ok bool) {
	if e.Kind() == ast.SelectKind {
		return e.AsSelect().Operand(), e.AsSelect().FieldName(), true
	}
	if e.Kind() != ast.CallKind || e.AsCall().FunctionName() != operators.Index {
		return nil, "", false
	}
	args := e.AsCall().Args()
	literal, ok := args[1].AsLiteral().(types.String)
	return args[0], string(literal), ok
}

// decorate swaps CEL's own plan for each chain, and guards the calls that need it.
func (a *analysis) decorate(plan interpreter.Interpretable) (interpreter.Interpretable, error) {
	if call, ok := plan.(interpreter.InterpretableCall); ok && guards[call.Function()] != nil {
		return guardedCall{call}, nil
	}
	for _, c := range a.chains {
		// To index a chain by a computed key, the planner wraps our reader in a
		// plan with the same ID, which must stay as it is.
		if c.id == plan.ID() && !c.planned {
			c.planned = true
			return &chainReader{chain: c, standard: plan}, nil
		}
	}
	return plan, nil
}

// chainReader reads a chain straight from the document.
type chainReader struct {
	*chain
	// standard serves a variable that holds something else, such as a literal map.
	standard interpreter.Interpretable
}

func (r *chainReader) ID() int64 {
	return r.id
}

func (r *chainReader) Eval(vars interpreter.Activation) ref.Val {
	resolved, _ := vars.ResolveName(r.variable)
	root, ok := resolved.(object)
	if !ok {
		if own, isOwn := vars.(*Vars); isOwn {
			root.value, ok = own.document(r.variable)
		}
	}
	if !ok {
		return r.standard.Eval(vars)
	}
	v := root.value.Get(r.fields...)
	switch {
	case v.Kind() == document.Invalid:
		return types.WrapErr(v.Err())
	case r.presence:
		return types.Bool(v.Exists())
	case !v.Exists():
		return r.zero
	}
	if r.strict {
		if err := v.Expect(kindOf(r.zero)); err != nil {
			return types.WrapErr(err)
		}
	}
	return adapt(v)
}

func kindOf(zero ref.Val) document.Kind {
	switch zero.(type) {
	case types.Bool:
		return document.Bool
	case types.String:
		return document.String
	default:
		return document.Number
	}
}

// Explain lists the fields that the expression reads from the object, with their values.
func (p *Program) Explain(vars *Vars) string {
	var fields []string
	for _, c := range p.reads.chains {
		root, ok := vars.document(c.variable)
		v := root.Get(c.fields...)
		if kind := v.Kind(); !ok || kind == document.Object || kind == document.List || kind == document.Invalid {
			continue
		}
		field := c.variable + "." + strings.Join(c.fields, ".") + " = " + v.Excerpt()
		if !v.Exists() {
			field = "no " + c.variable + "." + strings.Join(c.fields, ".")
		}
		if !slices.Contains(fields, field) {
			fields = append(fields, field)
		}
	}
	return strings.Join(fields, ", ")
}
