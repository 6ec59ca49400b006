package harness

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Objects parses a stream of YAML documents, leaving out empty ones.
func Objects(manifest string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifest)); ; {
		var document runtime.RawExtension
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(document.Raw) == 0 {
			continue
		}
		object := &unstructured.Unstructured{}
		if err := object.UnmarshalJSON(document.Raw); err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
}

// Apply applies YAML documents on the server. Namespaced objects that name no namespace go to namespace.
func (a *Account) Apply(ctx context.Context, namespace, manifest string) error {
	objects, err := Objects(manifest)
	if err != nil {
		return err
	}
	return a.ApplyObjects(ctx, namespace, objects...)
}

// ApplyObjects is Apply for parsed documents.
func (a *Account) ApplyObjects(ctx context.Context, namespace string, objects ...*unstructured.Unstructured) error {
	for _, object := range objects {
		if err := a.applyObject(ctx, namespace, object.DeepCopy()); err != nil {
			return fmt.Errorf("applying %s %s: %w", object.GetKind(), object.GetName(), err)
		}
	}
	return nil
}

func (a *Account) applyObject(ctx context.Context, namespace string, object *unstructured.Unstructured) error {
	namespaced, err := a.Client.IsObjectNamespaced(object)
	if err != nil {
		return err
	}
	if namespaced && object.GetNamespace() == "" {
		object.SetNamespace(namespace)
	}
	return a.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("harness"), client.ForceOwnership)
}

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

// Namespace creates a namespace named after the test. It is left in place, since deleting one is slow.
func (a *Account) Namespace(t testing.TB, labels map[string]string) string {
	t.Helper()
	prefix := notInNames.ReplaceAllString(strings.ToLower(t.Name()), "-")
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: prefix[:min(len(prefix), 30)] + "-", Labels: labels}}
	Must(t, a.Client.Create(t.Context(), namespace))
	return namespace.Name
}
