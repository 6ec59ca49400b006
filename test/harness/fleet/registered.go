package fleet

import (
	"context"
	"fmt"
	"slices"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/test/harness"
)

// Registered returns the operations that any interpreter webhook is registered for on a kind.
func (f *Fleet) Registered(ctx context.Context, kind schema.GroupVersionKind) ([]configv1alpha1.InterpreterOperation, error) {
	var configurations configv1alpha1.ResourceInterpreterWebhookConfigurationList
	if err := f.Hub.Client.List(ctx, &configurations); err != nil {
		return nil, err
	}
	var operations []configv1alpha1.InterpreterOperation
	for _, configuration := range configurations.Items {
		for _, hook := range configuration.Webhooks {
			for _, rule := range hook.Rules {
				if slices.Contains(rule.APIGroups, kind.Group) && slices.Contains(rule.APIVersions, kind.Version) && slices.Contains(rule.Kinds, kind.Kind) {
					operations = append(operations, rule.Operations...)
				}
			}
		}
	}
	return operations, nil
}

// AwaitRegistered waits until a webhook is registered for an operation on a kind.
// An object that is created earlier is copied whole, uninterpreted.
func (f *Fleet) AwaitRegistered(ctx context.Context, kind schema.GroupVersionKind, operation configv1alpha1.InterpreterOperation) error {
	return harness.Poll(ctx, func() error {
		operations, err := f.Registered(ctx, kind)
		if err == nil && !slices.Contains(operations, operation) {
			return fmt.Errorf("%s is registered for %v, and not for %s", kind.Kind, operations, operation)
		}
		return err
	})
}
