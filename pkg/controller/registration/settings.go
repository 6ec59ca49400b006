package registration

import (
	"fmt"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// Setting is an operator's change to the admission hooks of one name.
type Setting struct {
	Hook  string
	apply func(*AdmissionHook)
}

// Apply changes the hook if the setting is meant for it, and reports whether it was.
func (s Setting) Apply(hook *AdmissionHook) bool {
	if hook.Name != s.Hook {
		return false
	}
	s.apply(hook)
	return true
}

// ParseSetting reads HOOK.SETTING=VALUE, where SETTING is failurePolicy, timeout,
// namespaceSelector, objectSelector or exemptUser. Only exemptUser adds to earlier values.
func ParseSetting(text string) (Setting, error) {
	key, value, hasValue := strings.Cut(text, "=")
	hook, name, hasName := strings.Cut(key, ".")
	if !hasValue || !hasName {
		return Setting{}, fmt.Errorf("%q must look like HOOK.SETTING=VALUE", text)
	}
	apply, err := parseValue(name, value)
	if err != nil {
		return Setting{}, fmt.Errorf("%s: %w", key, err)
	}
	return Setting{Hook: hook, apply: apply}, nil
}

func parseValue(name, value string) (func(*AdmissionHook), error) {
	switch name {
	case "failurePolicy":
		policy := admissionv1.FailurePolicyType(value)
		if policy != admissionv1.Fail && policy != admissionv1.Ignore {
			return nil, fmt.Errorf("%q is neither Fail nor Ignore", value)
		}
		return func(h *AdmissionHook) { h.FailurePolicy = policy }, nil
	case "timeout":
		timeout, err := time.ParseDuration(value)
		if err == nil {
			err = CheckTimeout(timeout)
		}
		return func(h *AdmissionHook) { h.Timeout = timeout }, err
	case "namespaceSelector":
		selector, err := parseSelector(value)
		return func(h *AdmissionHook) { h.NamespaceSelector = selector }, err
	case "objectSelector":
		selector, err := parseSelector(value)
		return func(h *AdmissionHook) { h.ObjectSelector = selector }, err
	case "exemptUser":
		return func(h *AdmissionHook) { h.ExemptUsers = append([]string{value}, h.ExemptUsers...) }, nil
	}
	return nil, fmt.Errorf("unknown setting %q: use failurePolicy, timeout, namespaceSelector, objectSelector or exemptUser", name)
}

// CheckTimeout refuses a timeout that neither Kubernetes nor Karmada would accept.
func CheckTimeout(timeout time.Duration) error {
	if timeout < time.Second || timeout > 30*time.Second {
		return fmt.Errorf("%s is not between 1s and 30s", timeout)
	}
	return nil
}

// parseSelector takes what kubectl's --selector takes. metav1's own parser refuses "!=".
func parseSelector(text string) (*metav1.LabelSelector, error) {
	requirements, err := labels.ParseToRequirements(text)
	if err != nil {
		return nil, err
	}
	selector := &metav1.LabelSelector{}
	for _, r := range requirements {
		operator, ok := selectorOperators[r.Operator()]
		if !ok {
			return nil, fmt.Errorf("a hook's selector cannot express %q", r.String())
		}
		selector.MatchExpressions = append(selector.MatchExpressions,
			metav1.LabelSelectorRequirement{Key: r.Key(), Operator: operator, Values: r.Values().List()})
	}
	return selector, nil
}

var selectorOperators = map[selection.Operator]metav1.LabelSelectorOperator{
	selection.Equals:       metav1.LabelSelectorOpIn,
	selection.DoubleEquals: metav1.LabelSelectorOpIn,
	selection.In:           metav1.LabelSelectorOpIn,
	selection.NotEquals:    metav1.LabelSelectorOpNotIn,
	selection.NotIn:        metav1.LabelSelectorOpNotIn,
	selection.Exists:       metav1.LabelSelectorOpExists,
	selection.DoesNotExist: metav1.LabelSelectorOpDoesNotExist,
}
