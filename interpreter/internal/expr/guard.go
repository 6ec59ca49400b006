package expr

import (
	"errors"
	"strings"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"

	"github.com/dragoman-io/dragoman/internal/quantity"
)

const maxStringBytes = 1 << 20

var errStringTooLong = errors.New("the string would exceed the limit of 1 MiB")

// guards check the arguments of the functions that could take minutes or
// gigabytes in a single call. Cost and deadline are only checked between calls.
var guards = map[string]func(args []ref.Val) error{
	"quantity":   guardQuantity,
	"isQuantity": guardQuantity,
	"replace": func(args []ref.Val) error {
		text := textOf(args[0])
		return guardLength(len(text) + strings.Count(text, textOf(args[1]))*len(textOf(args[2])))
	},
	"join": func(args []ref.Val) error {
		list, ok := args[0].(traits.Lister)
		if !ok {
			return nil
		}
		length := 0
		for items := list.Iterator(); items.HasNext() == types.True && length <= maxStringBytes; {
			length += len(textOf(items.Next())) + len(textOf(args[len(args)-1]))
		}
		return guardLength(length)
	},
}

func guardQuantity(args []ref.Val) error {
	if _, err := quantity.Parse(textOf(args[0])); errors.Is(err, quantity.ErrAbsurd) {
		return err
	}
	return nil
}

func guardLength(length int) error {
	if length > maxStringBytes {
		return errStringTooLong
	}
	return nil
}

// textOf returns "" for another type, which the call itself then refuses.
func textOf(v ref.Val) string {
	text, _ := v.(types.String)
	return string(text)
}

// guardedCall evaluates its arguments once for the guard and once for the call.
// The repeat is counted in the cost, so nesting cannot multiply it without end.
type guardedCall struct {
	interpreter.InterpretableCall
}

func (g guardedCall) Eval(vars interpreter.Activation) ref.Val {
	args := make([]ref.Val, len(g.Args()))
	for i, arg := range g.Args() {
		if args[i] = arg.Eval(vars); types.IsError(args[i]) {
			return args[i]
		}
	}
	if err := guards[g.Function()](args); err != nil {
		return types.NewErr("%s: %v", g.Function(), err)
	}
	return g.InterpretableCall.Eval(vars)
}
