package liverules

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/dragoman-io/dragoman/interpreter/infer"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// inference is what came of one labelled CRD. Its schema is not kept.
type inference struct {
	revision
	rules []rule.Rule
}

// revision is all of a CRD's metadata that can change its inferred rule.
type revision struct {
	uid        types.UID
	generation int64
	label      string
}

func revisionOf(crd *apiextensionsv1.CustomResourceDefinition) revision {
	return revision{crd.UID, crd.Generation, crd.Labels[v1alpha1.InferLabel]}
}

// followLabels infers rules for the labelled CRDs that have changed, and reports whether any has.
func (c *Controller) followLabels(ctx context.Context) (changed bool, err error) {
	var labelled apiextensionsv1.CustomResourceDefinitionList
	if err := c.cache.List(ctx, &labelled, client.HasLabels{v1alpha1.InferLabel}); err != nil {
		return false, fmt.Errorf("listing CRDs: %w", err)
	}
	next := map[string]inference{}
	for i := range labelled.Items {
		cached := &labelled.Items[i]
		known := c.inferred[cached.Name]
		if known.revision != revisionOf(cached) {
			// The cache holds no schemas.
			crd, err := c.fetch(ctx, cached.Name)
			if err != nil {
				return false, err
			}
			if crd == nil {
				continue
			}
			known, changed = inference{revisionOf(crd), c.inferAloud(ctx, crd)}, true
		}
		next[cached.Name] = known
	}
	changed = changed || len(next) != len(c.inferred)
	c.inferred = next
	return changed, nil
}

func (c *Controller) inferredRules() (rules []rule.Rule) {
	for _, name := range slices.Sorted(maps.Keys(c.inferred)) {
		rules = append(rules, c.inferred[name].rules...)
	}
	return rules
}

// inferAloud logs what a label did, since a CRD has no status of ours.
func (c *Controller) inferAloud(ctx context.Context, crd *apiextensionsv1.CustomResourceDefinition) []rule.Rule {
	logger := log.FromContext(ctx).WithValues("crd", crd.Name, "label", crd.Labels[v1alpha1.InferLabel])
	rules, err := inferFrom(crd)
	if err != nil {
		logger.Error(err, "Cannot serve a labelled CRD from an inferred rule")
		return rules
	}
	for _, r := range rules {
		for _, version := range r.Spec.Target.Versions {
			if c.options.Base.BuiltIn(schema.GroupVersionKind{Group: crd.Spec.Group, Version: version, Kind: crd.Spec.Names.Kind}) {
				logger.Info("Inferred no rule, because the built-in one stands", "version", version)
			} else {
				logger.Info("Inferred a rule", "version", version, "divided", r.Spec.Replicas != nil && !r.Spec.Replicas.Whole)
			}
		}
	}
	return rules
}

// inferFrom returns the rules that a CRD's label asks for. crd may be nil.
//
// A mistyped value or a failed inference gives broken rules, so that the kind
// gets errors which name the cause. With no rule at all, Karmada would copy a
// divided workload whole and delete its dependencies.
func inferFrom(crd *apiextensionsv1.CustomResourceDefinition) (rules []rule.Rule, _ error) {
	if crd == nil {
		return nil, nil
	}
	label, set := crd.Labels[v1alpha1.InferLabel]
	if !set || label == "false" {
		return nil, nil
	}
	var problems field.ErrorList
	if values := []string{v1alpha1.InferWhole, v1alpha1.InferDivide, "false"}; !slices.Contains(values, label) {
		problems = append(problems, field.NotSupported(field.NewPath("metadata", "labels").Key(v1alpha1.InferLabel), label, values))
	}
	inferred, err := infer.Rules(crd, infer.Options{Whole: label == v1alpha1.InferWhole})
	if err != nil {
		rules = brokenRules(crd, err)
	}
	for _, r := range inferred {
		rules = append(rules, rule.Rule{Source: "inferred from " + crd.Name, Spec: r.Spec, Problems: problems})
	}
	return rules, errors.Join(err, problems.ToAggregate())
}

// brokenRules stands in for the rules that could not be inferred.
func brokenRules(crd *apiextensionsv1.CustomResourceDefinition, cause error) []rule.Rule {
	target := v1alpha1.Target{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
	for _, version := range crd.Spec.Versions {
		if version.Served {
			target.Versions = append(target.Versions, version.Name)
		}
	}
	problem := field.Invalid(field.NewPath("metadata", "labels").Key(v1alpha1.InferLabel), crd.Labels[v1alpha1.InferLabel], cause.Error())
	return []rule.Rule{{Source: "inferred from " + crd.Name, Spec: v1alpha1.RuleSpec{Target: target}, Problems: field.ErrorList{problem}}}
}
