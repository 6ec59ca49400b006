package doctor

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/internal/liverules"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	ruleRejected = newID("rule-rejected")
	ruleUnused   = newID("rule-unused")
)

// checkRules passes on the server's verdict, since only it knows the rule files underneath.
func (e *exam) checkRules(ctx context.Context) error {
	all, err := list[v1alpha1.InterpreterRule](ctx, e.hub, &v1alpha1.InterpreterRuleList{})
	for _, rule := range all {
		object := objectOf(v1alpha1.GroupVersion.WithKind("InterpreterRule"), "", rule.Name)
		switch accepted := meta.FindStatusCondition(rule.Status.Conditions, v1alpha1.RuleAccepted); {
		case accepted == nil || rule.Status.ObservedGeneration != rule.Generation:
			e.add(Warning, ruleUnused, object, "No server has reported on this version of the rule.",
				"If the rule is more than a few seconds old, check that `dragoman serve` runs against this hub.")
		case accepted.Status != metav1.ConditionTrue:
			e.add(Error, ruleRejected, object, fmt.Sprintf("%s: %s", accepted.Reason, accepted.Message), rejectionFix(accepted.Reason))
		case accepted.Reason == liverules.ReasonNotRegistered:
			e.add(Warning, ruleUnused, object, accepted.Message+".",
				"Compare spec.target with `kubectl api-resources`, and install the kind's CRD on the hub.")
		}
	}
	return err
}

func rejectionFix(reason string) string {
	switch reason {
	case liverules.ReasonBlocked:
		return "Correct or delete the other rule for this kind."
	case liverules.ReasonConflict:
		return "Remove that operation from the Lua or the other webhook, or take replicas or components out of the rule."
	default:
		return "Correct or delete the rule: until then, every call for its kind fails. `dragoman test` checks a rule offline."
	}
}
