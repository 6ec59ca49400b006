package registration

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// DefaultTimeout applies to hooks that set none. It is short because a hanging call holds up its caller's other work.
const DefaultTimeout = 5 * time.Second

// AdmissionHook describes one admission hook. Hooks must be free of side effects.
type AdmissionHook struct {
	// Name is a DNS label such as "claims". The hook is registered as NAME.dragoman.io.
	// A mutating and a validating hook may share a name, and then share its settings.
	Name     string
	Mutating bool
	Rules    []admissionv1.RuleWithOperations
	// RequiresCRD, as in "localqueues.kueue.x-k8s.io", registers the hook only while that CRD is served.
	RequiresCRD string

	// FailurePolicy defaults to Fail.
	FailurePolicy admissionv1.FailurePolicyType
	// Timeout defaults to DefaultTimeout, and is rounded up to seconds.
	Timeout           time.Duration
	NamespaceSelector *metav1.LabelSelector
	ObjectSelector    *metav1.LabelSelector
	// ExemptUsers are the users whose requests the API server does not send to the hook.
	ExemptUsers []string
}

// Path is where the hook must be served.
func (h AdmissionHook) Path() string {
	if h.Mutating {
		return "/mutate/" + h.Name
	}
	return "/validate/" + h.Name
}

// validating spells out every field that the API server would default, so that
// a stored hook compares equal to it.
func (h AdmissionHook) validating(endpoint Endpoint) admissionv1.ValidatingWebhook {
	hook := admissionv1.ValidatingWebhook{
		Name:                    hookName(h.Name),
		ClientConfig:            endpoint.clientConfig(h.Path()),
		Rules:                   slices.Clone(h.Rules),
		FailurePolicy:           new(cmp.Or(h.FailurePolicy, admissionv1.Fail)),
		MatchPolicy:             new(admissionv1.Equivalent),
		NamespaceSelector:       cmp.Or(h.NamespaceSelector, &metav1.LabelSelector{}),
		ObjectSelector:          cmp.Or(h.ObjectSelector, &metav1.LabelSelector{}),
		SideEffects:             new(admissionv1.SideEffectClassNone),
		TimeoutSeconds:          timeoutSeconds(h.Timeout),
		AdmissionReviewVersions: []string{"v1"},
		MatchConditions:         exempt(h.ExemptUsers),
	}
	for i := range hook.Rules {
		hook.Rules[i].Scope = cmp.Or(hook.Rules[i].Scope, new(admissionv1.AllScopes))
	}
	// The client decodes responses into what it sent, which must not reach the caller's values.
	return *hook.DeepCopy()
}

func (h AdmissionHook) mutating(endpoint Endpoint) admissionv1.MutatingWebhook {
	v := h.validating(endpoint)
	return admissionv1.MutatingWebhook{
		Name: v.Name, ClientConfig: v.ClientConfig, Rules: v.Rules,
		FailurePolicy: v.FailurePolicy, MatchPolicy: v.MatchPolicy,
		NamespaceSelector: v.NamespaceSelector, ObjectSelector: v.ObjectSelector,
		SideEffects: v.SideEffects, TimeoutSeconds: v.TimeoutSeconds,
		AdmissionReviewVersions: v.AdmissionReviewVersions, MatchConditions: v.MatchConditions,
		ReinvocationPolicy: new(admissionv1.NeverReinvocationPolicy),
	}
}

func hookName(name string) string {
	return name + ".dragoman.io"
}

func timeoutSeconds(timeout time.Duration) *int32 {
	return new(int32((cmp.Or(timeout, DefaultTimeout) + time.Second - 1) / time.Second))
}

func exempt(users []string) []admissionv1.MatchCondition {
	if len(users) == 0 {
		return nil
	}
	var quoted []string
	for _, user := range slices.Compact(slices.Sorted(slices.Values(users))) {
		quoted = append(quoted, strconv.Quote(user))
	}
	return []admissionv1.MatchCondition{{
		Name:       "not-exempt",
		Expression: "!(request.userInfo.username in [" + strings.Join(quoted, ", ") + "])",
	}}
}

var validatingKind = kind[admissionv1.ValidatingWebhook]{
	name:      "ValidatingWebhookConfiguration",
	newObject: func() client.Object { return &admissionv1.ValidatingWebhookConfiguration{} },
	newList:   func() client.ObjectList { return &admissionv1.ValidatingWebhookConfigurationList{} },
	hooks: func(o client.Object) *[]admissionv1.ValidatingWebhook {
		return &o.(*admissionv1.ValidatingWebhookConfiguration).Webhooks
	},
	parts: func(h *admissionv1.ValidatingWebhook) (string, *admissionv1.WebhookClientConfig) {
		return h.Name, &h.ClientConfig
	},
}

var mutatingKind = kind[admissionv1.MutatingWebhook]{
	name:      "MutatingWebhookConfiguration",
	newObject: func() client.Object { return &admissionv1.MutatingWebhookConfiguration{} },
	newList:   func() client.ObjectList { return &admissionv1.MutatingWebhookConfigurationList{} },
	hooks: func(o client.Object) *[]admissionv1.MutatingWebhook {
		return &o.(*admissionv1.MutatingWebhookConfiguration).Webhooks
	},
	parts: func(h *admissionv1.MutatingWebhook) (string, *admissionv1.WebhookClientConfig) {
		return h.Name, &h.ClientConfig
	},
}
