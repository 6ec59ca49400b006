package catalog_test

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"sync"
	"testing"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

var registry = sync.OnceValues(catalog.Registry)

// folder is one kind of the catalog.
type folder struct {
	registry *interpreter.Registry
	specs    []v1alpha1.RuleSpec
	cases    []casefile.Case
}

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// eachKind runs a subtest for every folder.
func eachKind(t *testing.T, test func(*testing.T, *folder)) {
	compiled := must[*interpreter.Registry](t)(registry())
	for _, dir := range must[[]string](t)(fs.Glob(catalog.Files(), "*/*")) {
		t.Run(dir, func(t *testing.T) {
			f := &folder{registry: compiled}
			for _, r := range catalog.Rules() {
				if path.Join(r.Spec.Target.Group, r.Spec.Target.Kind) == dir {
					f.specs = append(f.specs, r.Spec)
				}
			}
			for _, name := range must[[]string](t)(fs.Glob(catalog.Files(), dir+"/*")) {
				for _, doc := range must[[]manifest.Document](t)(manifest.Parse(name, must[[]byte](t)(fs.ReadFile(catalog.Files(), name)))) {
					if path.Base(name) != "rule.yaml" {
						f.cases = append(f.cases, casefile.Decode(doc))
					}
				}
			}
			if len(f.specs) == 0 || len(f.cases) == 0 {
				t.Fatalf("the folder has %d rules for the kind that it is named after, and %d cases", len(f.specs), len(f.cases))
			}
			test(t, f)
		})
	}
}

// answered returns the questions of the cases that expect an answer to one of the operations.
func (f *folder) answered(operations ...interpreter.Operation) (questions []protocol.Attributes) {
	for _, c := range f.cases {
		if _, fails := c.Expected[casefile.KeyError]; !fails && slices.Contains(operations, c.Attributes.Operation) {
			questions = append(questions, c.Attributes)
		}
	}
	return questions
}

// about returns the interpreter and the rule for an object.
func (f *folder) about(t *testing.T, object []byte) (interpreter.Kind, v1alpha1.RuleSpec) {
	t.Helper()
	gvk, err := protocol.KindOf(must[document.Value](t)(document.Parse(object)))
	kind, known := f.registry.Lookup(gvk)
	if err != nil || !known {
		t.Fatalf("no rule for the object %s", object)
	}
	var layered v1alpha1.RuleSpec
	for _, spec := range f.specs {
		if len(spec.Target.Versions) == 0 || slices.Contains(spec.Target.Versions, gvk.Version) {
			if spec.Status != nil {
				layered.Status = spec.Status
			}
			if spec.Replicas != nil {
				layered.Replicas = spec.Replicas
			}
			layered.Retain = append(layered.Retain, spec.Retain...)
		}
	}
	return kind, layered
}

func TestCases(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		seen := map[string]bool{}
		for _, c := range f.cases {
			if err := c.Run(t.Context(), f.registry, casefile.Options{}); err != nil {
				t.Errorf("%s (%s):\n%v", c.Position, c.Name, err)
			}
			if seen[c.Name] || c.Name == "" {
				t.Errorf("%s: the name %q is not unique", c.Position, c.Name)
			}
			seen[c.Name] = true
		}
	})
}

func TestEverySectionHasACase(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, spec := range f.specs {
			kind, _ := f.about(t, f.cases[0].Attributes.Object)
			for operation, wanted := range map[interpreter.Operation]bool{
				interpreter.InterpretReplica:    kind.Replicas != nil,
				interpreter.InterpretComponent:  kind.Components != nil,
				interpreter.ReviseReplica:       kind.Revise != nil,
				interpreter.Retain:              len(spec.Retain) > 0,
				interpreter.InterpretDependency: len(spec.Dependencies) > 0 || spec.Template != "" || spec.PodSpec != "",
				interpreter.InterpretHealth:     spec.Health != nil,
				interpreter.InterpretStatus:     spec.Status != nil,
				interpreter.AggregateStatus:     spec.Status != nil,
				interpreter.Prune:               len(spec.Prune) > 0,
			} {
				if wanted && len(f.answered(operation)) == 0 {
					t.Errorf("no case for %s", operation)
				}
			}
		}
	})
}

func TestRulesAreShort(t *testing.T) {
	var lengths []int
	for _, name := range must[[]string](t)(fs.Glob(catalog.Files(), "*/*/rule.yaml")) {
		lengths = append(lengths, bytes.Count(must[[]byte](t)(fs.ReadFile(catalog.Files(), name)), []byte("\n")))
	}
	slices.Sort(lengths)
	median := lengths[len(lengths)/2]
	t.Logf("%d rules, with a median of %d lines and at most %d", len(lengths), median, lengths[len(lengths)-1])
	if median > 25 {
		t.Errorf("the median rule has %d lines, want at most 25", median)
	}
}
