package expr

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"k8s.io/apimachinery/pkg/api/resource"
	apiservercel "k8s.io/apiserver/pkg/cel"
	"k8s.io/apiserver/pkg/cel/library"

	"github.com/dragoman-io/dragoman/internal/quantity"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// An expression that loops or builds strings ends at whichever limit comes
// first. The cost is the API server's limit for one validation rule.
const (
	costLimit = 1_000_000
	timeLimit = 2 * time.Second
)

// Result is what an expression must produce.
type Result int

// The results, each read with the Program method of the same name.
const (
	Bool Result = iota
	Count
	Text
	Quantity
)

// Accepts reports whether an expression of that static type can produce the result.
func (r Result) Accepts(t *cel.Type) bool {
	kinds := [...][]types.Kind{
		Bool:     {types.BoolKind},
		Count:    {types.IntKind},
		Text:     {types.StringKind},
		Quantity: {types.IntKind, types.DoubleKind, types.StringKind, apiservercel.QuantityType.Kind()},
	}
	return t.Kind() == types.DynKind || slices.Contains(kinds[r], t.Kind())
}

func (r Result) String() string {
	return [...]string{"a boolean", "an integer", "a string", "a quantity"}[r]
}

// Program is a compiled expression. It is safe for concurrent use.
type Program struct {
	text    string
	program cel.Program
	reads   *analysis
}

// Compile parses and checks an expression.
func Compile(text string, scope Scope, result Result) (*Program, error) {
	env, err := environments[scope]()
	if err != nil {
		return nil, err
	}
	checked, issues := env.Compile(text)
	if issues.Err() != nil {
		return nil, Describe(issues)
	}
	if !result.Accepts(checked.OutputType()) {
		return nil, fmt.Errorf("must give %s, not %s", result, checked.OutputType())
	}
	reads := analyse(checked.NativeRep(), result)
	options := []cel.ProgramOption{cel.CustomDecorator(reads.decorate), cel.EvalOptions(cel.OptOptimize)}
	if reads.unbounded {
		options = append(options, cel.CostTracking(&library.CostEstimator{}), cel.CostLimit(costLimit), cel.InterruptCheckFrequency(32))
	}
	program, err := env.Program(checked, options...)
	if err != nil {
		return nil, err
	}
	return &Program{text: strings.Join(strings.Fields(text), " "), program: program, reads: reads}, nil
}

// Describe puts the compiler's findings on one line.
func Describe(issues *cel.Issues) error {
	var problems []string
	for _, issue := range issues.Errors() {
		problems = append(problems, fmt.Sprintf("at %d:%d: %s", issue.Location.Line(), issue.Location.Column()+1, issue.Message))
	}
	return errors.New(strings.Join(problems, "; "))
}

// String returns the expression on one line.
func (p *Program) String() string {
	return p.text
}

func (p *Program) eval(ctx context.Context, vars *Vars) (out ref.Val, err error) {
	if p.reads.unbounded {
		limited, cancel := context.WithTimeout(ctx, timeLimit)
		defer cancel()
		out, _, err = p.program.ContextEval(limited, vars)
	} else {
		out, _, err = p.program.Eval(vars)
	}
	if err == nil {
		return out, nil
	}
	if field := (*document.Error)(nil); errors.As(err, &field) {
		return nil, field
	}
	return nil, p.failure("failed", fmt.Sprintf("%.200s", err.Error()), vars)
}

// failure keeps all that could quote the object in Found, which is never logged.
func (p *Program) failure(problem, detail string, vars *Vars) error {
	if fields := p.Explain(vars); fields != "" {
		detail += ", with " + fields
	}
	return &document.Error{Problem: fmt.Sprintf("the expression %q %s", p.text, problem), Found: detail}
}

func (p *Program) wrongResult(wanted string, out ref.Val, vars *Vars) error {
	return p.failure("must give "+wanted, out.Type().TypeName(), vars)
}

// Bool runs an expression that gives a boolean.
func (p *Program) Bool(ctx context.Context, vars *Vars) (bool, error) {
	out, err := p.eval(ctx, vars)
	if err != nil {
		return false, err
	}
	if result, ok := out.(types.Bool); ok {
		return bool(result), nil
	}
	return false, p.wrongResult(Bool.String(), out, vars)
}

// Count runs an expression that gives a number of replicas.
func (p *Program) Count(ctx context.Context, vars *Vars) (int32, error) {
	out, err := p.eval(ctx, vars)
	if err != nil {
		return 0, err
	}
	result, ok := out.(types.Int)
	if !ok {
		return 0, p.wrongResult(Count.String(), out, vars)
	}
	if result < 0 || result > math.MaxInt32 {
		return 0, p.failure("must give a count that is not negative and fits in 32 bits", strconv.FormatInt(int64(result), 10), vars)
	}
	return int32(result), nil
}

// Text runs an expression that gives a string.
func (p *Program) Text(ctx context.Context, vars *Vars) (string, error) {
	out, err := p.eval(ctx, vars)
	if err != nil {
		return "", err
	}
	if result, ok := out.(types.String); ok {
		return string(result), nil
	}
	return "", p.wrongResult(Text.String(), out, vars)
}

// Quantity runs an expression that gives an amount.
func (p *Program) Quantity(ctx context.Context, vars *Vars) (resource.Quantity, error) {
	out, err := p.eval(ctx, vars)
	if err != nil {
		return resource.Quantity{}, err
	}
	var text string
	switch result := out.(type) {
	case apiservercel.Quantity:
		return *result.Quantity, nil
	case types.Int:
		return wholeQuantity(int64(result)), nil
	case types.Double:
		text = strconv.FormatFloat(float64(result), 'f', -1, 64)
	case types.String:
		text = string(result)
	default:
		return resource.Quantity{}, p.wrongResult(Quantity.String(), out, vars)
	}
	amount, err := quantity.Parse(text)
	if err != nil {
		return amount, p.failure("gave a value that "+err.Error(), fmt.Sprintf("%.40q", text), vars)
	}
	return amount, nil
}

// wholeQuantity prints a count of bytes as 2Gi, and any other number plainly.
func wholeQuantity(n int64) resource.Quantity {
	if n != 0 && n%1024 == 0 {
		return *resource.NewQuantity(n, resource.BinarySI)
	}
	return *resource.NewQuantity(n, resource.DecimalSI)
}
