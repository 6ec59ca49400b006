package registration

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/kubernetes/scheme"
)

// servedKinds says what a cluster serves at one moment. CRDs are believed over
// discovery, which lists too little while an API server starts.
type servedKinds struct {
	crdNames sets.Set[string]
	crdKinds sets.Set[schema.GroupKind]
	// hasStatus has an entry for each served kind, true if it has a status subresource.
	hasStatus map[schema.GroupVersionKind]bool
	// failed is the aggregated APIs that are registered but did not answer.
	failed map[schema.GroupVersion]error
	// unwatched says that a kind was found whose removal no watch would report.
	unwatched bool

	discovery  discovery.DiscoveryInterface
	discovered bool
}

func newServedKinds(crds []apiextensionsv1.CustomResourceDefinition, d discovery.DiscoveryInterface) *servedKinds {
	s := &servedKinds{
		crdNames: sets.New[string](), crdKinds: sets.New[schema.GroupKind](),
		hasStatus: map[schema.GroupVersionKind]bool{}, discovery: d,
	}
	for i := range crds {
		crd := &crds[i]
		kind := schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
		s.crdKinds.Insert(kind)
		for _, version := range crd.Spec.Versions {
			if version.Served && apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established) {
				s.crdNames.Insert(crd.Name)
				s.hasStatus[kind.WithVersion(version.Name)] = version.Subresources != nil && version.Subresources.Status != nil
			}
		}
	}
	return s
}

func (s *servedKinds) lookup(gvk schema.GroupVersionKind) (served, hasStatus bool, err error) {
	isCRD := s.crdKinds.Has(gvk.GroupKind())
	if !isCRD {
		if err := s.discover(); err != nil {
			return false, false, err
		}
	}
	hasStatus, served = s.hasStatus[gvk]
	if !isCRD && s.failed[gvk.GroupVersion()] != nil {
		// An outage of an aggregated API must not change how its kinds are interpreted.
		served, hasStatus = true, true
	}
	s.unwatched = s.unwatched || served && !isCRD && !builtIn(gvk)
	return served, hasStatus, nil
}

func builtIn(gvk schema.GroupVersionKind) bool {
	return scheme.Scheme.Recognizes(gvk)
}

// discover adds the built-in and aggregated kinds, once.
func (s *servedKinds) discover() error {
	if s.discovered {
		return nil
	}
	_, lists, err := s.discovery.ServerGroupsAndResources()
	if partial, ok := errors.AsType[*discovery.ErrGroupDiscoveryFailed](err); ok {
		s.failed = partial.Groups
	} else if err != nil {
		return fmt.Errorf("discovering what the cluster serves: %w", err)
	}
	for _, list := range lists {
		for _, resource := range list.APIResources {
			gvk := schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind)
			if !strings.Contains(resource.Name, "/") && !s.crdKinds.Has(gvk.GroupKind()) {
				s.hasStatus[gvk] = slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Name == resource.Name+"/status" })
			}
		}
	}
	s.discovered = true
	return nil
}
