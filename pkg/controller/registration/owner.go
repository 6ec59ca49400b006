package registration

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Owner names a cluster-scoped object whose deletion takes the configurations with it.
type Owner struct {
	Kind schema.GroupVersionKind
	Name string
}

// ParseOwner reads RESOURCE[.GROUP]/NAME, as in "namespaces/dragoman-system".
func ParseOwner(text string, mapper meta.RESTMapper) (*Owner, error) {
	resource, name, _ := strings.Cut(text, "/")
	if resource == "" || name == "" {
		return nil, fmt.Errorf("%q must look like RESOURCE[.GROUP]/NAME", text)
	}
	gvk, err := mapper.KindFor(schema.ParseGroupResource(resource).WithVersion(""))
	if err != nil {
		return nil, err
	}
	mapping, err := mapper.RESTMapping(gvk.GroupKind(), gvk.Version)
	if err != nil {
		return nil, err
	}
	if mapping.Scope.Name() != meta.RESTScopeNameRoot {
		return nil, fmt.Errorf("a %s is namespaced, so it cannot own a webhook configuration", gvk.Kind)
	}
	return &Owner{Kind: gvk, Name: name}, nil
}

// owner returns nil when there is none: a reference to a missing object would have the configuration collected.
func (c *Controller) owner(ctx context.Context) (*metav1.OwnerReference, error) {
	owner := c.options.Owner
	if owner == nil {
		return nil, nil
	}
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(owner.Kind)
	if err := c.apiReader.Get(ctx, client.ObjectKey{Name: owner.Name}, object); err != nil || object.DeletionTimestamp != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return &metav1.OwnerReference{APIVersion: owner.Kind.GroupVersion().String(), Kind: owner.Kind.Kind, Name: owner.Name, UID: object.UID}, nil
}
