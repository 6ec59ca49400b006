package rule

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/internal/merge"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

type health struct {
	spec        *v1alpha1.Health
	idle, check *expr.Program
}

func (c *compiler) health(spec *v1alpha1.Health, at *field.Path) *health {
	if len(spec.Require) == 0 && len(spec.Forbid) == 0 && spec.CEL == "" {
		c.require(at, "set require, forbid or cel")
	}
	for i, name := range spec.Forbid {
		if slices.Contains(spec.Require, name) {
			c.invalid(at.Child("forbid").Index(i), name, "is also required")
		}
	}
	return &health{
		spec:  spec,
		idle:  c.expression(spec.Idle, expr.Object, expr.Bool, at.Child("idle")),
		check: c.expression(spec.CEL, expr.Object, expr.Bool, at.Child("cel")),
	}
}

// judge returns the InterpretHealth function. The status plan, which may be
// nil, knows the generation field.
func (h *health) judge(status *merge.Plan) func(context.Context, document.Value) (interpreter.Verdict, error) {
	if !ptr.Deref(h.spec.Current, true) {
		status = nil
	}
	return func(ctx context.Context, object document.Value) (interpreter.Verdict, error) {
		vars := objectVars(object)
		if h.idle != nil {
			if idle, err := h.idle.Bool(ctx, vars); err != nil {
				return interpreter.Verdict{}, err
			} else if idle {
				return interpreter.Verdict{Healthy: true, Reason: "idle on purpose: " + h.idle.String()}, nil
			}
		}
		fault, err := h.fault(ctx, vars, status)
		return interpreter.Verdict{Healthy: fault == "", Reason: fault}, err
	}
}

// fault returns why the object is unhealthy, or "".
func (h *health) fault(ctx context.Context, vars *expr.Vars, plan *merge.Plan) (string, error) {
	status := vars.Object.Get("status")
	if err := status.Expect(document.Object); err != nil || status.Empty() {
		return "it has no status yet", err
	}
	if plan != nil {
		if behind, err := plan.Behind(vars.Object); err != nil || behind {
			return "its controller has not yet observed the latest spec", err
		}
	}
	if fault, err := h.conditionFault(status); err != nil || fault != "" {
		return fault, err
	}
	if h.check == nil {
		return "", nil
	}
	if holds, err := h.check.Bool(ctx, vars); err != nil || holds {
		return "", err
	}
	fault := h.check.String() + " is false"
	if fields := h.check.Explain(vars); fields != "" {
		fault += " (" + fields + ")"
	}
	return fault, nil
}

func (h *health) conditionFault(status document.Value) (string, error) {
	for i, name := range slices.Concat(h.spec.Require, h.spec.Forbid) {
		condition, err := findCondition(status.Get("conditions"), name)
		if err != nil {
			return "", err
		}
		state, err := condition.Get("status").Text()
		switch required := i < len(h.spec.Require); {
		case err != nil:
			return "", err
		case required && !condition.Exists():
			return "it has no " + name + " condition", nil
		case required != (state == "True"):
			return describeCondition(name, state, condition), nil
		}
	}
	return "", nil
}

// findCondition returns the last entry of a type, because some operators append to their list.
func findCondition(conditions document.Value, name string) (found document.Value, err error) {
	err = conditions.Items(func(_ int, condition document.Value) error {
		conditionType := condition.Get("type")
		if conditionType.Is(name) {
			found = condition
		}
		return conditionType.Expect(document.String)
	})
	return found, err
}

func describeCondition(name, state string, condition document.Value) string {
	description := fmt.Sprintf("the condition %s is %.20s", name, state)
	for _, part := range []string{"reason", "message"} {
		if text, _ := condition.Get(part).Text(); text != "" {
			description += fmt.Sprintf(": %.200s", text)
		}
	}
	return description
}
