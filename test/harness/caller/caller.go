// Package caller calls a webhook through Karmada's own client code.
package caller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook/request"
	"github.com/karmada-io/karmada/pkg/util/fedinformer/genericmanager"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic/fake"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// Caller is Karmada's CustomizedInterpreter, sending everything to one webhook.
type Caller struct {
	*webhook.CustomizedInterpreter
}

// New returns a caller for the webhook at url.
func New(ctx context.Context, url string, caBundle []byte) (*Caller, error) {
	// The informers are never started: the configuration is loaded directly.
	informers := genericmanager.NewSingleClusterInformerManager(ctx, fake.NewSimpleDynamicClient(runtime.NewScheme()), 0)
	karmada, err := webhook.NewCustomizedInterpreter(informers, nil)
	if err != nil {
		return nil, err
	}
	all := []string{"*"}
	karmada.LoadConfig([]*configv1alpha1.ResourceInterpreterWebhookConfiguration{{
		ObjectMeta: metav1.ObjectMeta{Name: "test"},
		Webhooks: []configv1alpha1.ResourceInterpreterWebhook{{
			Name:                       "interpret.dragoman.io",
			ClientConfig:               admissionv1.WebhookClientConfig{URL: &url, CABundle: caBundle},
			InterpreterContextVersions: []string{protocol.Version},
			TimeoutSeconds:             new(int32(30)),
			Rules: []configv1alpha1.RuleWithOperations{{
				Operations: []configv1alpha1.InterpreterOperation{configv1alpha1.InterpreterOperationAll},
				Rule:       configv1alpha1.Rule{APIGroups: all, APIVersions: all, Kinds: all},
			}},
		}},
	}})
	return &Caller{karmada}, nil
}

// Ask returns what Karmada makes of the webhook's answer. Karmada applies any patch.
func (c *Caller) Ask(ctx context.Context, question protocol.Attributes) (offline.Result, error) {
	attributes, err := AttributesOf(question)
	if err != nil {
		return offline.Result{}, err
	}
	var matched bool
	result := offline.Result{Response: &protocol.Response{Replicas: new(int32), Healthy: new(bool)}}
	switch question.Operation {
	case interpreter.InterpretReplica:
		*result.Replicas, result.ReplicaRequirements, matched, err = c.GetReplicas(ctx, attributes)
	case interpreter.InterpretComponent:
		result.Components, matched, err = c.GetComponents(ctx, attributes)
	case interpreter.InterpretDependency:
		result.Dependencies, matched, err = c.GetDependencies(ctx, attributes)
	case interpreter.InterpretHealth:
		*result.Healthy, matched, err = c.InterpretHealth(ctx, attributes)
	case interpreter.InterpretStatus:
		result.RawStatus, matched, err = c.ReflectStatus(ctx, attributes)
	default:
		result.Patched, matched, err = c.patch(ctx, attributes)
	}
	if err == nil && !matched {
		err = errors.New("the caller found no webhook for the request")
	}
	return result, err
}

func (c *Caller) patch(ctx context.Context, attributes *request.Attributes) (document.Value, bool, error) {
	patched, matched, err := c.Patch(ctx, attributes)
	if err != nil || !matched {
		return document.Value{}, matched, err
	}
	raw, err := json.Marshal(patched)
	if err != nil {
		return document.Value{}, matched, err
	}
	value, err := document.Parse(raw)
	return value, matched, err
}

// AttributesOf decodes a question into the form that Karmada holds it in.
func AttributesOf(question protocol.Attributes) (*request.Attributes, error) {
	attributes := &request.Attributes{
		Operation: question.Operation, Object: &unstructured.Unstructured{},
		ReplicasSet: question.Replicas, AggregatedStatus: question.AggregatedStatus,
	}
	if err := attributes.Object.UnmarshalJSON(question.Object); err != nil {
		return nil, fmt.Errorf("the object: %w", err)
	}
	if question.ObservedObject != nil {
		attributes.ObservedObj = &unstructured.Unstructured{}
		if err := attributes.ObservedObj.UnmarshalJSON(question.ObservedObject); err != nil {
			return nil, fmt.Errorf("the observed object: %w", err)
		}
	}
	return attributes, nil
}
