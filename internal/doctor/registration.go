package doctor

import (
	"context"
	"errors"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

var notRegistered = newID("not-registered")

func (e *exam) checkRegistration(ctx context.Context) error {
	hooks, err := e.hub.hooks()
	if err != nil || slices.ContainsFunc(hooks, func(h hook) bool { return h.isOurs }) {
		return err
	}
	admission, err := e.admissionHooks(ctx)
	if len(admission) > 0 {
		e.add(Warning, notRegistered, wholeKind(interpreterConfiguration),
			"Dragoman has registered its admission hooks, but no kind to interpret.",
			"Install your kinds' CRDs on the hub, and check --include-kinds and --exclude-kinds.")
	} else if err == nil {
		e.add(Error, notRegistered, wholeKind(interpreterConfiguration),
			"Dragoman is not registered on this hub, so Karmada never asks it.",
			"Run `dragoman serve --kubeconfig` against this hub. If it is running, its log says why it cannot register.")
	}
	return err
}

// admissionHook is one of Dragoman's own.
type admissionHook struct {
	configuration Object
	client        admissionv1.WebhookClientConfig
}

func (e *exam) admissionHooks(ctx context.Context) ([]admissionHook, error) {
	var hooks []admissionHook
	add := func(kind, name string, config admissionv1.WebhookClientConfig) {
		hooks = append(hooks, admissionHook{objectOf(admissionv1.SchemeGroupVersion.WithKind(kind), "", name), config})
	}
	own := client.MatchingLabels{registration.ManagedByLabel: ours}
	validating, validatingErr := list[admissionv1.ValidatingWebhookConfiguration](ctx, e.hub, &admissionv1.ValidatingWebhookConfigurationList{}, own)
	for _, c := range validating {
		for _, h := range c.Webhooks {
			add("ValidatingWebhookConfiguration", c.Name, h.ClientConfig)
		}
	}
	mutating, mutatingErr := list[admissionv1.MutatingWebhookConfiguration](ctx, e.hub, &admissionv1.MutatingWebhookConfigurationList{}, own)
	for _, c := range mutating {
		for _, h := range c.Webhooks {
			add("MutatingWebhookConfiguration", c.Name, h.ClientConfig)
		}
	}
	return hooks, errors.Join(validatingErr, mutatingErr)
}
