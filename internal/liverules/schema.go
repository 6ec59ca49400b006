package liverules

import (
	"context"
	"fmt"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/check"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// checkSchema lets a rule in before its CRD, because one kubectl apply may hold both.
func checkSchema(spec *v1alpha1.RuleSpec, crd *apiextensionsv1.CustomResourceDefinition, registry *interpreter.Registry) (warnings []string, refusal error) {
	kind := schema.GroupKind{Group: spec.Target.Group, Kind: spec.Target.Kind}
	if crd == nil && rule.IsNative(kind) {
		return nil, nil
	} else if crd == nil {
		return []string{fmt.Sprintf("not checked against a schema: the hub has no CRD for %s", kind)}, nil
	}
	report := check.Rule(spec, crd, registry)
	for _, note := range report.Notes {
		warnings = append(warnings, note.String())
	}
	if len(report.Problems) > 0 {
		return warnings, fmt.Errorf("it does not fit the CRD %s: %w", crd.Name, report.Problems.ToAggregate())
	}
	return warnings, nil
}

// definition reads the CRD of a kind from the API server. It returns nil if there is none.
func (c *Controller) definition(ctx context.Context, target v1alpha1.Target) (*apiextensionsv1.CustomResourceDefinition, error) {
	defines := func(crd *apiextensionsv1.CustomResourceDefinition) bool {
		return crd != nil && crd.Spec.Group == target.Group && crd.Spec.Names.Kind == target.Kind
	}
	var cached apiextensionsv1.CustomResourceDefinitionList
	if err := c.cache.List(ctx, &cached); err != nil {
		return nil, fmt.Errorf("listing CRDs: %w", err)
	}
	seen := map[string]bool{}
	for i := range cached.Items {
		if seen[cached.Items[i].Name] = true; defines(&cached.Items[i]) {
			return c.fetch(ctx, cached.Items[i].Name)
		}
	}
	// The cache may lack a CRD that came in the same kubectl apply as the rule.
	live := &metav1.PartialObjectMetadataList{}
	live.SetGroupVersionKind(apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinitionList"))
	if err := c.apiReader.List(ctx, live); err != nil {
		return nil, fmt.Errorf("listing CRDs: %w", err)
	}
	for i := range live.Items {
		if name := live.Items[i].Name; !seen[name] && strings.HasSuffix(name, "."+target.Group) {
			if crd, err := c.fetch(ctx, name); err != nil || defines(crd) {
				return crd, err
			}
		}
	}
	return nil, nil
}

// fetch reads a CRD with its schemas. It returns nil if there is none.
func (c *Controller) fetch(ctx context.Context, name string) (*apiextensionsv1.CustomResourceDefinition, error) {
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err := c.apiReader.Get(ctx, client.ObjectKey{Name: name}, crd); apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading the CRD %s: %w", name, err)
	}
	return crd, nil
}
