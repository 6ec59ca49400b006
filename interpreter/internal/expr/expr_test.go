package expr

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

func evaluate(ctx context.Context, text, object string) (bool, error) {
	program, err := Compile(text, Object, Bool)
	if err != nil {
		return false, err
	}
	return program.Bool(ctx, &Vars{Object: document.MustParse(object)})
}

func TestExpressionsThatHold(t *testing.T) {
	const object = `{
		"metadata": {"labels": {"a/b": "c"}},
		"spec": {"n": 3, "half": 0.5, "big": 9007199254740993, "none": null, "cpu": "1500m", "m": {"x": 1, "y": 2}},
		"status": {"conditions": [{"type": "Ready", "status": "True"}, {"type": "Bare"}]}
	}`
	for _, text := range []string{
		// An absent field is the zero that suits its use.
		`status.ready == 0`, `spec.n > status.ready`, `status.a.b.c + 1 == 1`, `spec.none == 0`, `status.a == status.b`,
		`!spec.paused`, `spec.paused == false`, `spec.paused || true`, `(spec.paused ? 1 : 2) == 2`,
		`status.phase == ''`, `!(status.phase != '')`, `status.phase in ['', 'Pending']`, `!status.error.contains('x')`,
		`size(status.items) == 0`, `status.items.all(i, false)`, `!('x' in status.items)`, `math.greatest(status.a, 1) == 1`,
		`status.conditions.exists(c, c.type == 'Bare' && c.status == '')`, `metadata.annotations['a/b'] == ''`,
		`!has(status.a.b.c)`, `!has(spec.none)`, `has(spec.m.x)`, `spec.?missing.orValue(7) == 7`, `status.a.?b.orValue(7) == 7`,
		// Present fields are read exactly.
		`spec.big == 9007199254740993`, `spec.half < spec.n`, `metadata.labels['a/b'] == 'c'`, `self.spec.n == 3`,
		`spec.m.all(k, spec.m[k] > 0)`, `spec.m == {'x': 1, 'y': 2}`, `size(spec.m) == 2`, `[{'a': 1}].all(m, m.a == 1)`,
		`quantity(spec.cpu).isGreaterThan(quantity('1'))`, `jvmBytes('2048m') == 2147483648`, `jvmBytes('1', 'k') == 1024`,
	} {
		if holds, err := evaluate(t.Context(), text, object); !holds || err != nil {
			t.Errorf("%s is %v (%v)", text, holds, err)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	const object = `{"spec": {"n": "three", "huge": "1e-999999999"}, "status": "broken"}`
	for text, want := range map[string]string{
		`spec.n == 3`:                     "spec.n: must be a number, not a string",
		`spec.n`:                          "spec.n: must be a boolean, not a string",
		`spec.n.m == 1`:                   "spec.n: must be an object, not a string",
		`status.ready > 0`:                "status: must be an object, not a string",
		`spec.n > spec.m`:                 `with spec.n = "three", no spec.m`,
		`quantity(spec.huge).isInteger()`: "exponent between",
		`isQuantity(spec.huge)`:           "exponent between",
		`jvmBytes(spec.n) > 0`:            "must be a memory size",
		`1 + 1`:                           "must give a boolean, not int",
		`staus.ready`:                     "undeclared reference to 'staus'",
		`key == ''`:                       "undeclared reference to 'key'",
		`spec.n ==`:                       "at 1:10: Syntax error",
		`spec.n.matches('(')`:             "invalid matches argument",
		strings.Repeat("true && ", 2000):  "exceeds limit",
	} {
		if _, err := evaluate(t.Context(), text, object); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40s: got %.200v, want %s", text, err, want)
		}
	}
}

func TestRunawayExpressionsEnd(t *testing.T) {
	object := `{"spec": {"l": [` + strings.Repeat("1,", 999) + `1], "s": "` + strings.Repeat("x", 200_000) + `"}}`
	for _, text := range []string{
		`spec.l.all(a, spec.l.all(b, spec.l.all(c, spec.l.all(d, true))))`,
		`'x'` + strings.Repeat(`.replace('x', 'xxxxxxxxxxxxxxxxxxxx')`, 12) + ` == ''`,
		`spec.s.replace('x', spec.s) == ''`,
		`spec.s.split('').join(spec.s) == ''`,
	} {
		_, err := evaluate(t.Context(), text, object)
		if message := fmt.Sprint(err); !strings.Contains(message, "limit") && !strings.Contains(message, "interrupted") {
			t.Errorf("%.60s: got %.300v", text, err)
		}
	}
}

func TestALoopEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := evaluate(ctx, `spec.l.all(a, true)`, `{"spec": {"l": [`+strings.Repeat("1,", 99)+`1]}}`)
	if !strings.Contains(fmt.Sprint(err), "interrupted") {
		t.Errorf("got %v", err)
	}
}
