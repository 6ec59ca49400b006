package admission

import (
	"context"
	"net/http"
	"reflect"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// RuleChecker judges an InterpreterRule among the other rules of its hub.
type RuleChecker interface {
	// CheckRule says why the rule must not be stored, and warns of what it could not check. An error means that it cannot tell.
	CheckRule(ctx context.Context, rule *v1alpha1.InterpreterRule) (warnings []string, refusal, err error)
}

// RuleHook returns the hook that refuses broken InterpreterRules. It fails closed:
// only people write rules, and a broken one stops every call for its kind.
func RuleHook(checker RuleChecker) Hook {
	hook := ours("rules", "interpreterrules")
	// Compiling takes longer than the other hooks' checks, so this one gets the default timeout.
	hook.FailurePolicy, hook.Timeout = admissionv1.Fail, 0
	return Hook{hook, admission.HandlerFunc(func(ctx context.Context, request admission.Request) admission.Response {
		return validateRule(ctx, checker, request)
	})}
}

func validateRule(ctx context.Context, checker RuleChecker, request admission.Request) admission.Response {
	old, next, err := decode[v1alpha1.InterpreterRule](request)
	if err != nil {
		return admission.Errored(http.StatusBadRequest, err)
	}
	// A rule that is already broken must still be able to lose its finalizers.
	if old != nil && reflect.DeepEqual(old.Spec, next.Spec) {
		return admission.Allowed("")
	}
	warnings, refusal, err := checker.CheckRule(ctx, next)
	switch {
	case err != nil:
		return admission.Errored(http.StatusInternalServerError, err)
	case refusal != nil:
		return admission.Denied(refusal.Error()).WithWarnings(warnings...)
	}
	return admission.Allowed("").WithWarnings(warnings...)
}
