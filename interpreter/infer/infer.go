package infer

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter/check"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Options hold what a CRD cannot say.
type Options struct {
	// Whole keeps the replicas together. A database has a scale subresource too.
	Whole bool
}

// Rule is an inferred rule. It compiles, and passes the check against its CRD.
type Rule struct {
	Name string
	Spec v1alpha1.RuleSpec
	// Remarks give the evidence for each section, and say what was left out.
	Remarks []Remark
}

// Remark is a sentence about one section of a rule.
type Remark struct {
	// Section is a field of the spec, such as "health". It may not be set.
	Section string
	Text    string
}

// Rules returns rules for the versions that a CRD serves. Versions that come
// out the same share one rule. The storage version's is first.
func Rules(crd *apiextensionsv1.CustomResourceDefinition, options Options) ([]Rule, error) {
	kind := schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
	if rule.IsNative(kind) {
		return nil, fmt.Errorf("%s needs no rule: Karmada interprets it itself", kind)
	}
	var rules []Rule
	for _, version := range servedVersions(crd) {
		inferred, err := inferVersion(crd, version, options)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", kind, err)
		}
		if same := slices.IndexFunc(rules, inferred.sameAs); same >= 0 {
			rules[same].Spec.Target.Versions = append(rules[same].Spec.Target.Versions, version.Name)
			continue
		}
		if len(rules) > 0 {
			inferred.Name = version.Name + "." + inferred.Name
		}
		rules = append(rules, inferred)
	}
	if len(rules) == 0 {
		return nil, fmt.Errorf("the CRD of %s serves no version", kind)
	}
	return rules, nil
}

func servedVersions(crd *apiextensionsv1.CustomResourceDefinition) (served []*apiextensionsv1.CustomResourceDefinitionVersion) {
	for i := range crd.Spec.Versions {
		if version := &crd.Spec.Versions[i]; version.Served && version.Storage {
			served = slices.Insert(served, 0, version)
		} else if version.Served {
			served = append(served, version)
		}
	}
	return served
}

func (r *Rule) sameAs(other Rule) bool {
	other.Spec.Target = r.Spec.Target
	return reflect.DeepEqual(r.Spec, other.Spec)
}

// inference is the work on one version.
type inference struct {
	Rule
	options    Options
	crd        *apiextensionsv1.CustomResourceDefinition
	version    *apiextensionsv1.CustomResourceDefinitionVersion
	root       spot
	namespaced bool
}

func inferVersion(crd *apiextensionsv1.CustomResourceDefinition, version *apiextensionsv1.CustomResourceDefinitionVersion, options Options) (Rule, error) {
	in := &inference{options: options, crd: crd, version: version, root: spot{Node: openapi.Root(version)}, namespaced: crd.Spec.Scope != apiextensionsv1.ClusterScoped}
	in.Name = crd.Name
	if in.Name == "" {
		in.Name = strings.ToLower(crd.Spec.Names.Kind) + "." + crd.Spec.Group
	}
	in.Spec.Target = v1alpha1.Target{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind, Versions: []string{version.Name}}
	if spec := in.root.Field("spec"); len(spec.Names()) == 0 && !spec.Is(openapi.Map) {
		in.remark("target", "The CRD has no schema for spec, so no pod or reference can be found in it.")
	}
	in.workload()
	in.references()
	life := in.lifecycle()
	in.health(life)
	in.status(life)
	return in.Rule, in.verify()
}

func (in *inference) remark(section, format string, args ...any) {
	in.Remarks = append(in.Remarks, Remark{section, fmt.Sprintf(format, args...)})
}

// verify drops a status or health section that an unusual schema refuses, such as
// one with a required field that no neutral value satisfies.
func (in *inference) verify() error {
	_, err := rule.Build([]rule.Rule{{Spec: in.Spec}}, rule.Options{})
	problems := check.Rule(&in.Spec, in.crd, nil).Problems
	if failed, ok := errors.AsType[rule.Errors](err); ok {
		problems = append(failed[0].Problems, problems...)
	}
	if len(problems) == 0 {
		return nil
	}
	var section string
	switch {
	case strings.HasPrefix(problems[0].Field, "spec.status") && in.Spec.Status != nil:
		section, in.Spec.Status = "status", nil
	case strings.HasPrefix(problems[0].Field, "spec.health") && in.Spec.Health != nil:
		section, in.Spec.Health = "health", nil
	default:
		return fmt.Errorf("no valid rule could be inferred for %s: %w", in.version.Name, problems.ToAggregate())
	}
	in.Remarks = slices.DeleteFunc(in.Remarks, func(r Remark) bool { return r.Section == section })
	in.remark(section, "Left out: %s, which did not pass the check: %s", section, problems[0].ErrorBody())
	return in.verify()
}
