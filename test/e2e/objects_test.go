//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

var (
	configMapKind = corev1.SchemeGroupVersion.WithKind("ConfigMap")
	secretKind    = corev1.SchemeGroupVersion.WithKind("Secret")
)

// newNamespace creates a namespace on the hub and waits until Karmada has copied it to the members.
func newNamespace(t *testing.T, labels map[string]string) string {
	t.Helper()
	name := hub.Namespace(t, labels)
	harness.Eventually(t, "the members have the namespace", func() error {
		return theFleet.EachMember(func(member *harness.Cluster) error {
			return member.Client.Get(t.Context(), client.ObjectKey{Name: name}, &corev1.Namespace{})
		})
	})
	return name
}

// ref names one object, which each cluster may have a copy of.
type ref struct {
	kind            schema.GroupVersionKind
	namespace, name string
}

func (r ref) empty() *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(r.kind)
	object.SetNamespace(r.namespace)
	object.SetName(r.name)
	return object
}

func (r ref) get(t *testing.T, cluster *harness.Cluster) (*unstructured.Unstructured, error) {
	object := r.empty()
	if err := cluster.Client.Get(t.Context(), client.ObjectKeyFromObject(object), object); err != nil {
		return nil, fmt.Errorf("%s: %w", cluster.Name, err)
	}
	return object, nil
}

// fields maps dotted paths to values. Values compare as JSON, and nil means absent.
type fields map[string]any

// has returns an error unless the cluster's copy exists and has these fields.
func (r ref) has(t *testing.T, cluster *harness.Cluster, want fields) error {
	object, err := r.get(t, cluster)
	if err != nil {
		return err
	}
	for path, value := range want {
		found, _, _ := unstructured.NestedFieldNoCopy(object.Object, strings.Split(path, ".")...)
		if got, want := toJSON(t, found), toJSON(t, value); got != want {
			return fmt.Errorf("%s: %s %s: %s is %s, want %s", cluster.Name, r.kind.Kind, r.name, path, got, want)
		}
	}
	return nil
}

// await waits until the cluster's copy exists and has these fields.
func (r ref) await(t *testing.T, cluster *harness.Cluster, want fields) {
	t.Helper()
	harness.Eventually(t, cluster.Name+" has "+r.name, func() error { return r.has(t, cluster, want) })
}

// absent returns an error unless the cluster has no copy.
func (r ref) absent(t *testing.T, cluster *harness.Cluster) error {
	_, err := r.get(t, cluster)
	if err == nil {
		return fmt.Errorf("%s has %s %s", cluster.Name, r.kind.Kind, r.name)
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// patch applies a JSON merge patch to the cluster's copy.
func (r ref) patch(t *testing.T, cluster *harness.Cluster, patch string) {
	t.Helper()
	harness.Must(t, cluster.Client.Patch(t.Context(), r.empty(), client.RawPatch(types.MergePatchType, []byte(patch))))
}

// propagate gives the object a policy of its own, or changes the one that it has.
func (r ref) propagate(t *testing.T, spec policyv1alpha1.PropagationSpec) {
	t.Helper()
	kind := "PropagationPolicy"
	if r.namespace == "" {
		kind = "ClusterPropagationPolicy"
	}
	policy := policyv1alpha1.PropagationPolicy{
		TypeMeta:   metav1.TypeMeta{APIVersion: policyv1alpha1.GroupVersion.String(), Kind: kind},
		ObjectMeta: metav1.ObjectMeta{Name: r.bindingName()},
		Spec:       spec,
	}
	harness.Must(t, hub.Apply(t.Context(), r.namespace, toJSON(t, policy)))
}

func (r ref) bindingName() string { return r.name + "-" + strings.ToLower(r.kind.Kind) }

// binding returns the ResourceBinding of a namespaced object.
func (r ref) binding(t *testing.T) (*workv1alpha2.ResourceBinding, error) {
	binding := &workv1alpha2.ResourceBinding{}
	return binding, hub.Client.Get(t.Context(), client.ObjectKey{Namespace: r.namespace, Name: r.bindingName()}, binding)
}

func toJSON(t *testing.T, value any) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	harness.Must(t, err)
	return string(encoded)
}

func deletions(recorder *harness.Recorder, namespace string) harness.Requests {
	return recorder.Requests().In(namespace).Where(func(r harness.Request) bool { return r.Verb == "delete" })
}
