package protocol

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Version is the version of the protocol that this package speaks.
const Version = "v1alpha1"

const (
	apiVersion  = configv1alpha1.GroupName + "/" + Version
	contextKind = "ResourceInterpreterContext"
)

// Context is a request or a response on the wire.
type Context = configv1alpha1.ResourceInterpreterContext

// Response is the reply inside a Context.
type Response = configv1alpha1.ResourceInterpreterResponse

// Attributes are what a caller asks about.
type Attributes struct {
	Operation interpreter.Operation
	// Object is JSON, with an apiVersion and a kind.
	Object []byte
	// ObservedObject is the member's copy, for Retain.
	ObservedObject []byte
	// Replicas is one cluster's share, for ReviseReplica.
	Replicas int32
	// AggregatedStatus holds the members' reports, for AggregateStatus.
	AggregatedStatus []workv1alpha2.AggregatedStatusItem
}

// NewContext returns a request with a fresh UID, as Karmada would send it to a
// webhook that accepts the given versions.
func NewContext(versions []string, attributes Attributes) (*Context, error) {
	if !slices.Contains(versions, Version) {
		return nil, fmt.Errorf("the webhook accepts the ResourceInterpreterContext versions %q, and not %s", versions, Version)
	}
	object, err := document.Parse(attributes.Object)
	if err != nil {
		return nil, fmt.Errorf("the object is not JSON: %w", err)
	}
	kind, err := KindOf(object)
	if err != nil {
		return nil, err
	}
	name, nameErr := object.Get("metadata", "name").Text()
	namespace, namespaceErr := object.Get("metadata", "namespace").Text()
	if nameErr != nil || namespaceErr != nil {
		return nil, errors.Join(nameErr, namespaceErr)
	}
	request := &configv1alpha1.ResourceInterpreterRequest{
		UID:              types.UID(uuid.NewString()),
		Kind:             metav1.GroupVersionKind(kind),
		Name:             name,
		Namespace:        namespace,
		Operation:        attributes.Operation,
		Object:           runtime.RawExtension{Raw: attributes.Object},
		DesiredReplicas:  &attributes.Replicas,
		AggregatedStatus: attributes.AggregatedStatus,
	}
	if attributes.ObservedObject != nil {
		request.ObservedObject = &runtime.RawExtension{Raw: attributes.ObservedObject}
	}
	return &Context{TypeMeta: metav1.TypeMeta{APIVersion: apiVersion, Kind: contextKind}, Request: request}, nil
}

// KindOf reads an object's apiVersion and kind, both of which it must have.
func KindOf(object document.Value) (schema.GroupVersionKind, error) {
	groupVersion, err := object.Get("apiVersion").Text()
	if err != nil {
		return schema.GroupVersionKind{}, err
	}
	kind, err := object.Get("kind").Text()
	if err != nil {
		return schema.GroupVersionKind{}, err
	}
	parsed, err := schema.ParseGroupVersion(groupVersion)
	if err != nil || parsed.Version == "" || kind == "" {
		return schema.GroupVersionKind{}, errors.New("the object needs an apiVersion and a kind")
	}
	return parsed.WithKind(kind), nil
}
