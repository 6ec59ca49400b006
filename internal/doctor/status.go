package doctor

import (
	"context"
	"errors"
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter"
)

var noStatusSubresource = newID("no-status-subresource")

func (e *exam) checkStatus(ctx context.Context) error {
	kinds, answerers, err := e.hub.propagated()
	if err != nil {
		return err
	}
	var gaps []error
	for kind := range kinds {
		if isCustom(kind) {
			gaps = append(gaps, e.checkStatusOf(ctx, kind, answerers.who(kind, interpreter.AggregateStatus)))
		}
	}
	return errors.Join(gaps...)
}

func (e *exam) checkStatusOf(ctx context.Context, kind schema.GroupVersionKind, aggregator answerer) error {
	name, version, err := e.hub.definitionOf(ctx, kind)
	if version == nil || version.Subresources != nil && version.Subresources.Status != nil {
		return err
	}
	crd := objectOf(apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"), "", name)
	const addIt = "Add `subresources: {status: {}}` to that version, if the kind's operator writes status that way."
	if aggregator.origin != nobody {
		// Karmada's bundled Lua is not the user's to remove.
		e.add(errorIf(aggregator.origin != bundledLua), noStatusSubresource, crd,
			fmt.Sprintf("Version %s has no status subresource, but %s answers AggregateStatus. "+
				"Karmada cannot write the result, and retries with a misleading \"not found\".", kind.Version, aggregator.name),
			addIt+" If not, stop answering AggregateStatus for it.")
	} else if mayHaveStatus(version.Schema) {
		e.add(Warning, noStatusSubresource, crd,
			fmt.Sprintf("Version %s has no status subresource, so the hub shows no status, and an update from the hub replaces the member's.", kind.Version),
			addIt+" If not, make sure that its rule has `retain: [{path: status}]`, and read the status from the binding.")
	}
	return nil
}

// definitionOf returns the name of a kind's CRD and the version's entry, or nil if no CRD defines it.
func (h *hub) definitionOf(ctx context.Context, kind schema.GroupVersionKind) (string, *apiextensionsv1.CustomResourceDefinitionVersion, error) {
	mapping, err := h.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if meta.IsNoMatchError(err) {
		return "", nil, nil
	} else if err != nil {
		return "", nil, err
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	err = h.Get(ctx, client.ObjectKey{Name: mapping.Resource.GroupResource().String()}, crd)
	for i := range crd.Spec.Versions {
		if crd.Spec.Versions[i].Name == kind.Version {
			return crd.Name, &crd.Spec.Versions[i], nil
		}
	}
	return "", nil, client.IgnoreNotFound(err)
}

func mayHaveStatus(validation *apiextensionsv1.CustomResourceValidation) bool {
	if validation == nil || validation.OpenAPIV3Schema == nil {
		return true
	}
	_, declared := validation.OpenAPIV3Schema.Properties["status"]
	return declared || ptr.Deref(validation.OpenAPIV3Schema.XPreserveUnknownFields, false)
}
