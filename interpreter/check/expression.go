package check

import (
	"fmt"
	"maps"
	"strconv"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
)

// typing rewrites an expression so that CEL's own checker can judge it. At run
// time objects are maps, whose keys CEL does not check. So each selection is
// looked up in the schema here, and replaced by a variable of the type found.
type typing struct {
	*checker
	at        *field.Path
	variables []cel.EnvOption
}

// value is what is known about a part of an expression. The zero value is nothing.
type value struct {
	place
	// text is how the expression spells it.
	text string
	// optional is set from ".?" on.
	optional bool
}

type scope map[string]value

func (c *checker) expression(item place, text string, result expr.Result, at *field.Path) {
	c.expressionWithKey(item, value{}, text, result, at)
}

func (c *checker) expressionWithKey(item place, key value, text string, result expr.Result, at *field.Path) {
	if text == "" {
		return
	}
	env, err := expr.Functions()
	if err != nil {
		c.add(field.InternalError(at, err), nil)
		return
	}
	parsed, issues := env.Parse(text)
	if issues.Err() != nil {
		return
	}
	t := &typing{checker: c, at: at, variables: []cel.EnvOption{cel.Variable("key", cel.StringType), cel.Variable("index", cel.IntType)}}
	for _, name := range []string{"self", "desired", "observed", "item", "metadata", "spec", "status"} {
		t.variables = append(t.variables, cel.Variable(name, cel.DynType))
	}
	t.visit(parsed.NativeRep().Expr(), scope{
		"self": {place: c.root, text: "self"}, "desired": {place: c.root, text: "desired"},
		"observed": {place: c.root, text: "observed"}, "item": {place: item, text: "item"}, "key": key,
	})
	if env, err = env.Extend(t.variables...); err != nil {
		c.add(field.InternalError(at, err), nil)
	} else if checked, issues := env.Check(parsed); issues.Err() != nil {
		c.invalid(at, text, "does not fit the CRD's types: "+expr.Describe(issues).Error())
	} else if !result.Accepts(checked.OutputType()) {
		c.invalid(at, text, fmt.Sprintf("must give %s, and with the CRD's types gives %s", result, checked.OutputType()))
	}
}

func (t *typing) visit(e ast.Expr, names scope) value {
	switch e.Kind() {
	case ast.IdentKind:
		name := e.AsIdent()
		v, bound := names[name]
		if !bound && (name == "metadata" || name == "spec" || name == "status") {
			v = t.descend(value{place: t.root}, document.Step{Name: name})
		}
		return t.replace(e, v)
	case ast.SelectKind:
		v := t.descend(t.visit(e.AsSelect().Operand(), names), document.Step{Name: e.AsSelect().FieldName()})
		if e.AsSelect().IsTestOnly() {
			t.declare(e, cel.BoolType)
			return value{}
		}
		return t.replace(e, v)
	case ast.CallKind:
		return t.visitCall(e, names)
	case ast.ComprehensionKind:
		return t.visitLoop(e.AsComprehension(), names)
	case ast.ListKind:
		for _, element := range e.AsList().Elements() {
			t.visit(element, names)
		}
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			t.visit(entry.AsMapEntry().Key(), names)
			t.visit(entry.AsMapEntry().Value(), names)
		}
	}
	return value{}
}

func (t *typing) visitCall(e ast.Expr, names scope) value {
	call := e.AsCall()
	if call.IsMemberFunction() {
		t.visit(call.Target(), names)
	}
	args := make([]value, len(call.Args()))
	for i, arg := range call.Args() {
		args[i] = t.visit(arg, names)
	}
	switch name := call.FunctionName(); name {
	case operators.Index, operators.OptIndex, operators.OptSelect:
		from, step := args[0], document.Step{Type: document.EachItem}
		from.optional = from.optional || name != operators.Index
		if key, ok := call.Args()[1].AsLiteral().(types.String); ok {
			step = document.Step{Name: string(key)}
		} else if len(from.place) == 0 || !from.place[0].Is(openapi.List, openapi.Map) {
			return value{}
		} else if from.place[0].Is(openapi.Map) {
			step.Type = document.EachField
		}
		return t.replace(e, t.descend(from, step))
	case operators.Equals, operators.NotEquals:
		t.compare(args[0], call.Args()[1])
		t.compare(args[1], call.Args()[0])
	case operators.In:
		if list := call.Args()[1]; list.Kind() == ast.ListKind {
			for _, element := range list.AsList().Elements() {
				t.compare(args[0], element)
			}
		}
	}
	return value{}
}

// compare catches a mistyped state, which no object could ever have.
func (t *typing) compare(v value, other ast.Expr) {
	if literal, ok := other.AsLiteral().(types.String); ok {
		t.allowed(v.place, string(literal), t.at)
	}
}

// visitLoop returns the range itself for filter(), so that its items stay known.
func (t *typing) visitLoop(loop ast.ComprehensionExpr, names scope) value {
	over, inner := t.visit(loop.IterRange(), names), maps.Clone(names)
	inner[loop.IterVar()] = value{}
	if len(over.place) > 0 && over.place[0].Is(openapi.List) && !over.optional {
		inner[loop.IterVar()] = t.descend(over, document.Step{Type: document.EachItem})
	}
	keepsItems := isFilter(loop)
	t.visit(loop.AccuInit(), names)
	for _, part := range []ast.Expr{loop.LoopCondition(), loop.LoopStep(), loop.Result()} {
		t.visit(part, inner)
	}
	if keepsItems && len(inner[loop.IterVar()].place) > 0 {
		return over
	}
	return value{}
}

// isFilter spots the step that filter() expands to: test ? result + [item] : result.
func isFilter(loop ast.ComprehensionExpr) bool {
	step := loop.LoopStep().AsCall()
	if step.FunctionName() != operators.Conditional || step.Args()[1].AsCall().FunctionName() != operators.Add {
		return false
	}
	added := step.Args()[1].AsCall().Args()[1].AsList().Elements()
	return len(added) == 1 && added[0].AsIdent() == loop.IterVar()
}

func (t *typing) descend(from value, step document.Step) value {
	text := document.Path{Steps: []document.Step{step}}.String()
	if from.text != "" {
		text = from.text + step.String()
	}
	w := &walk{checker: t.checker, at: t.at, text: text}
	return value{place: w.follow(from.place, step), text: text, optional: from.optional}
}

// replace leaves alone what is not rooted in the object, such as a key or a literal map.
func (t *typing) replace(e ast.Expr, v value) value {
	if len(v.place) == 1 && !v.optional {
		t.declare(e, typeOf(v.place[0].Node))
	} else if len(v.place) > 0 || e.Kind() != ast.IdentKind && v.text != "" && rootedIn(e) {
		t.declare(e, cel.DynType)
	}
	return v
}

// rootedIn reports whether a selection starts from a variable that stands for a schema.
func rootedIn(e ast.Expr) bool {
	operand := e.AsSelect().Operand()
	if e.Kind() == ast.CallKind {
		operand = e.AsCall().Args()[0]
	}
	name := operand.AsIdent()
	return name != "" && name[0] == '#'
}

func (t *typing) declare(e ast.Expr, as *cel.Type) {
	name := "#" + strconv.Itoa(len(t.variables))
	t.variables = append(t.variables, cel.Variable(name, as))
	e.SetKindCase(ast.NewExprFactory().NewIdent(e.ID(), name))
}

// typeOf leaves a number dynamic, because a whole one reads as an int.
func typeOf(n *openapi.Node) *cel.Type {
	switch n.Kind() {
	case openapi.Object:
		return cel.MapType(cel.StringType, cel.DynType)
	case openapi.Map:
		return cel.MapType(cel.StringType, typeOf(n.Element()))
	case openapi.List:
		return cel.ListType(typeOf(n.Element()))
	case openapi.String:
		return cel.StringType
	case openapi.Integer:
		return cel.IntType
	case openapi.Boolean:
		return cel.BoolType
	default:
		return cel.DynType
	}
}
