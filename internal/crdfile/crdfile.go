// Package crdfile turns documents into CustomResourceDefinitions.
package crdfile

import (
	"errors"
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/dragoman-io/dragoman/internal/manifest"
)

// Decode returns the CRDs among some documents, such as an operator's whole
// manifest, in order. Of two for one kind the later wins.
func Decode(documents []manifest.Document) ([]*apiextensionsv1.CustomResourceDefinition, error) {
	var (
		crds     []*apiextensionsv1.CustomResourceDefinition
		errs     []error
		position = map[schema.GroupKind]int{}
	)
	for _, doc := range documents {
		if !doc.Get("kind").Is("CustomResourceDefinition") {
			continue
		}
		crd, err := decode(doc)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", doc.Position(), err))
		} else if at, ok := position[KindOf(crd)]; ok {
			crds[at] = crd
		} else {
			position[KindOf(crd)], crds = len(crds), append(crds, crd)
		}
	}
	return crds, errors.Join(errs...)
}

// KindOf returns the kind that a CRD defines.
func KindOf(crd *apiextensionsv1.CustomResourceDefinition) schema.GroupKind {
	return schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
}

func decode(doc manifest.Document) (*apiextensionsv1.CustomResourceDefinition, error) {
	if version, _ := doc.Get("apiVersion").Text(); version != apiextensionsv1.SchemeGroupVersion.String() {
		return nil, fmt.Errorf("the CRD's apiVersion is %.64q: only %s can be read", version, apiextensionsv1.SchemeGroupVersion)
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := json.Unmarshal(doc.Raw(), &crd); err != nil {
		return nil, fmt.Errorf("not a valid CRD: %w", err)
	}
	if crd.Spec.Group == "" || crd.Spec.Names.Kind == "" || len(crd.Spec.Versions) == 0 {
		return nil, errors.New("not a whole CRD: it needs spec.group, spec.names.kind and spec.versions")
	}
	return &crd, nil
}
