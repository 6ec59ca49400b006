// Package expr compiles and runs the CEL in rules.
//
// Expressions read documents in place. Controllers omit zeros, so a field that
// is absent reads as the zero that suits its use: false in a condition, "" when
// compared with a string, an empty list in a loop, and otherwise 0.
package expr

import (
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/ext"
	"k8s.io/apiserver/pkg/cel/library"

	"github.com/dragoman-io/dragoman/internal/quantity"
)

// Scope is the set of variables that an expression may read.
type Scope int

// The scopes.
const (
	// Object has self, and its metadata, spec and status.
	Object Scope = iota
	// Item adds the item that "each" selected, with its key and index.
	Item
	// Retain adds desired, which is self, and the member's observed object.
	Retain
)

// Functions returns the environment without variables.
var Functions = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(
		cel.OptionalTypes(),
		cel.CrossTypeNumericComparisons(true),
		cel.DefaultUTCTimeZone(true),
		cel.ParserExpressionSizeLimit(8192),
		cel.ASTValidators(cel.ValidateRegexLiterals(), cel.ValidateDurationLiterals(), cel.ValidateTimestampLiterals()),
		ext.Strings(ext.StringsVersion(2)),
		ext.Sets(),
		ext.Math(),
		library.Lists(),
		library.Quantity(),
		library.Regex(),
		library.URLs(),
		cel.Function("jvmBytes",
			cel.Overload("jvm_bytes", []*cel.Type{cel.StringType}, cel.IntType,
				cel.UnaryBinding(func(size ref.Val) ref.Val { return jvmBytes(size, types.String("b")) })),
			cel.Overload("jvm_bytes_unit", []*cel.Type{cel.StringType, cel.StringType}, cel.IntType,
				cel.BinaryBinding(jvmBytes))),
	)
})

var environments = [...]func() (*cel.Env, error){
	Object: environment(),
	Item:   environment(cel.Variable("item", cel.DynType), cel.Variable("key", cel.StringType), cel.Variable("index", cel.IntType)),
	Retain: environment(cel.Variable("desired", cel.DynType), cel.Variable("observed", cel.DynType)),
}

func environment(variables ...cel.EnvOption) func() (*cel.Env, error) {
	return sync.OnceValues(func() (*cel.Env, error) {
		base, err := Functions()
		if err != nil {
			return nil, err
		}
		for _, name := range []string{"self", "metadata", "spec", "status"} {
			variables = append(variables, cel.Variable(name, cel.DynType))
		}
		return base.Extend(variables...)
	})
}

func jvmBytes(size, defaultUnit ref.Val) ref.Val {
	// The overloads admit only strings.
	text, _ := size.(types.String)
	unit, _ := defaultUnit.(types.String)
	bytes, err := quantity.JVMBytes(string(text), string(unit))
	if err != nil {
		return types.NewErr("%.40q %v", string(text), err)
	}
	return types.Int(bytes)
}
