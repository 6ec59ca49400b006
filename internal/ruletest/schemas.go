package ruletest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/crdfile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/internal/suggest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/check"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

// schemas holds a suite against CRDs.
type schemas struct {
	crds     map[schema.GroupKind]*apiextensionsv1.CustomResourceDefinition
	registry *interpreter.Registry
	report   *report
	// checked counts the rules and cases that had a CRD.
	checked int
}

// checkSchemas fails when no CRD fits, because a wrong folder must not look like a pass.
func checkSchemas(ctx context.Context, paths []string, stdin io.Reader, s *suite, registry *interpreter.Registry, report *report) error {
	documents, readErr := manifest.ReadMentioning(s.groups(), paths, stdin)
	crds, err := crdfile.Decode(documents)
	if err := errors.Join(readErr, err); err != nil {
		return err
	}
	c := &schemas{crds: map[schema.GroupKind]*apiextensionsv1.CustomResourceDefinition{}, registry: registry, report: report}
	for _, crd := range crds {
		c.crds[crdfile.KindOf(crd)] = crd
	}
	for i := range s.checked {
		c.rule(&s.checked[i])
	}
	for i := range s.cases {
		c.aggregate(ctx, &s.cases[i])
	}
	if c.checked == 0 {
		return fmt.Errorf("nothing was checked: %s has no CRD for the kinds and versions under test", strings.Join(paths, ", "))
	}
	return nil
}

func (s *suite) groups() []string {
	groups := map[string]bool{}
	for i := range s.checked {
		groups[s.checked[i].Spec.Target.Group] = true
	}
	for i := range s.cases {
		groups[s.cases[i].Kind().Group] = true
	}
	delete(groups, "")
	return slices.Collect(maps.Keys(groups))
}

func (c *schemas) rule(r *rule.Rule) {
	kind := schema.GroupKind{Group: r.Spec.Target.Group, Kind: r.Spec.Target.Kind}
	crd, ok := c.crds[kind]
	if !ok {
		var known []string
		for other := range c.crds {
			if other.Group == kind.Group {
				known = append(known, other.Kind)
			}
		}
		c.report.note(fmt.Sprintf("%s: not checked: no CRD for %s%s", r.Locate("spec.target"), kind, suggest.Hint(kind.Kind, known)))
		return
	}
	found := check.Rule(&r.Spec, crd, c.registry)
	for _, note := range found.Notes {
		c.report.note(r.Locate(note.Field) + ": " + note.String())
	}
	if len(found.Versions) == 0 {
		return
	}
	c.checked++
	var errs []error
	for _, problem := range found.Problems {
		errs = append(errs, fmt.Errorf("%s: %w", r.Locate(problem.Field), problem))
	}
	c.report.result(fmt.Sprintf("%s schema: %s %s", r.Locate(""), kind, strings.Join(found.Versions, ", ")), errors.Join(errs...))
}

// aggregate validates the status that a case merges, and those that Karmada
// would ask for on the way to it.
func (c *schemas) aggregate(ctx context.Context, test *casefile.Case) {
	kind := test.Kind()
	crd, ok := c.crds[kind.GroupKind()]
	if _, fails := test.Expected[casefile.KeyError]; !ok || fails || len(test.Problems) > 0 || test.Attributes.Operation != interpreter.AggregateStatus {
		return
	}
	validator, err := check.NewStatusValidator(crd, kind.Version)
	if err != nil {
		c.report.note(fmt.Sprintf("%s: the merged status was not checked: %v", test.Position, err))
		return
	}
	c.checked++
	members := test.Attributes.AggregatedStatus
	var errs []error
	for _, variant := range []struct {
		name    string
		members []workv1alpha2.AggregatedStatusItem
	}{
		{"with the case's members", members},
		{"with no members", nil},
		{"with a silent member added", append(slices.Clip(members), workv1alpha2.AggregatedStatusItem{ClusterName: "silent-member"})},
	} {
		attributes := test.Attributes
		attributes.AggregatedStatus = variant.members
		result, err := offline.Ask(ctx, c.registry, attributes)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", variant.name, err))
		} else {
			for _, problem := range validator.Validate(ctx, result.Patched.Get("status")) {
				errs = append(errs, fmt.Errorf("%s: %w", variant.name, problem))
			}
		}
		if len(errs) > 0 {
			break
		}
	}
	c.report.result(fmt.Sprintf("%s valid status: %s", test.Position, test.Name), errors.Join(errs...))
}
