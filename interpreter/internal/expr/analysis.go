package expr

import (
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// analysis finds each chain of fields in an expression, such as status.a.b, and
// works out from its surroundings what it reads as when it is absent.
type analysis struct {
	tree   *ast.AST
	chains []*chain
	// unbounded says that the expression loops or calls functions, so that its
	// cost is not limited by its length.
	unbounded bool
}

// use is what the surroundings expect of a value.
type use struct {
	zero ref.Val
	// strict says that a value of another type is the object's fault.
	strict bool
}

var (
	emptyList = types.NewRefValList(types.DefaultTypeAdapter, nil)

	asBool    = use{zero: types.False, strict: true}
	asCounter = use{zero: types.IntZero}
	asText    = use{zero: types.String("")}
	asList    = use{zero: emptyList}
	asObject  = use{zero: object{}}
)

func analyse(tree *ast.AST, result Result) *analysis {
	a := &analysis{tree: tree}
	a.visit(tree.Expr(), [...]use{Bool: asBool, Count: {types.IntZero, true}, Text: {types.String(""), true}, Quantity: asCounter}[result])
	return a
}

func (a *analysis) visit(e ast.Expr, u use) {
	if c, ok := chainOf(e); ok {
		c.id, c.use = e.ID(), u
		a.chains = append(a.chains, c)
		return
	}
	switch e.Kind() {
	case ast.SelectKind:
		a.visit(e.AsSelect().Operand(), asObject)
	case ast.CallKind:
		a.visitCall(e.AsCall(), u)
	case ast.ListKind:
		a.visitAll(e.AsList().Elements(), asCounter)
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			a.visit(entry.AsMapEntry().Key(), asText)
			a.visit(entry.AsMapEntry().Value(), asCounter)
		}
	case ast.ComprehensionKind:
		a.unbounded = true
		loop := e.AsComprehension()
		a.visit(loop.IterRange(), asList)
		a.visitAll([]ast.Expr{loop.AccuInit(), loop.LoopStep(), loop.Result()}, asCounter)
	}
}

func (a *analysis) visitAll(all []ast.Expr, u use) {
	for _, e := range all {
		a.visit(e, u)
	}
}

func (a *analysis) visitCall(call ast.CallExpr, u use) {
	args := call.Args()
	switch name := call.FunctionName(); name {
	case operators.LogicalAnd, operators.LogicalOr, operators.LogicalNot:
		a.visitAll(args, asBool)
	case operators.Conditional:
		a.visit(args[0], asBool)
		a.visitPair(args[1], args[2], u, false)
	case operators.Equals, operators.NotEquals, operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals:
		a.visitPair(args[0], args[1], asCounter, true)
	case operators.Add, operators.Subtract, operators.Multiply, operators.Divide, operators.Modulo:
		a.visitPair(args[0], args[1], u, true)
	case operators.In:
		item := asText
		if container := a.tree.GetType(args[1].ID()); len(container.Parameters()) > 0 {
			item = useOf(container.Parameters()[0], asText, true)
		}
		a.visit(args[0], item)
		a.visit(args[1], asList)
	case operators.Index, operators.OptIndex, operators.OptSelect:
		a.visit(args[0], asObject)
		a.visit(args[1], asText)
	default:
		a.visitFunction(call)
	}
}

// visitPair lets each operand take the type of the other.
func (a *analysis) visitPair(left, right ast.Expr, fallback use, strict bool) {
	a.visit(left, useOf(a.tree.GetType(right.ID()), fallback, strict))
	a.visit(right, useOf(a.tree.GetType(left.ID()), fallback, strict))
}

func (a *analysis) visitFunction(call ast.CallExpr) {
	name, u := call.FunctionName(), asText
	switch {
	case slices.Contains([]string{"int", "uint", "double", operators.Negate}, name), strings.HasPrefix(name, "math."):
		u = asCounter
	case name == "size":
		u = asList
	case slices.Contains([]string{"sum", "min", "max", "join", "isSorted"}, name), strings.HasPrefix(name, "sets."):
		u, a.unbounded = asList, true
	default:
		a.unbounded = a.unbounded || !slices.Contains([]string{"lowerAscii", "startsWith", "endsWith", "string", "jvmBytes", "orValue"}, name)
	}
	if call.IsMemberFunction() {
		a.visit(call.Target(), u)
	}
	a.visitAll(call.Args(), u)
}

func useOf(t *types.Type, fallback use, strict bool) use {
	switch t.Kind() {
	case types.BoolKind:
		return use{types.False, strict}
	case types.IntKind:
		return use{types.IntZero, strict}
	case types.DoubleKind:
		return use{types.Double(0), strict}
	case types.StringKind:
		return use{types.String(""), strict}
	case types.ListKind:
		return asList
	case types.MapKind:
		return asObject
	default:
		return fallback
	}
}
