package ruleset_test

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

func TestInferredRulesGoBeneath(t *testing.T) {
	const (
		scaled = "replicas: spec.a, template: spec.pod"
		roles  = "components: [{each: spec, name: main, template: pod}]"
	)
	kind := schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Gadget"}
	object := document.MustParse(`{"spec": {"a": 3, "b": 4, "pod": {"spec": {"serviceAccountName": "s"}}, "other": {}}}`)
	ruleOf := func(source, sections string) rule.Rule {
		r := rule.Rule{Source: source}
		if err := yaml.UnmarshalStrict([]byte("{target: {group: example.com, kind: Gadget, versions: [v1]}, "+sections+"}"), &r.Spec); err != nil {
			t.Fatal(err)
		}
		return r
	}
	for name, test := range map[string]struct{ inferred, source, written, want string }{
		"a file adds to it":           {scaled, "file", "prune: [spec.b]", "3 replicas, 1 dependencies"},
		"a file wins":                 {scaled, "file", "replicas: spec.b", "4 replicas, 1 dependencies"},
		"components replace a pod":    {scaled, "file", "components: [{name: x, template: spec.other}]", "1 replicas, 1 dependencies"},
		"replicas replace components": {roles, "file", "replicas: spec.b", "4 replicas, 1 dependencies"},
		"the catalog stands alone":    {scaled, catalog.Source, "replicas: 2", "2 replicas, 0 dependencies"},
	} {
		t.Run(name, func(t *testing.T) {
			base, err := ruleset.NewBase([]rule.Rule{ruleOf(test.source, test.written)}, rule.Options{})
			if err != nil {
				t.Fatal(err)
			}
			registry := base.With(nil, ruleOf("inferred", test.inferred)).Registry
			ask := func(operation interpreter.Operation) interpreter.Answer {
				answer, err := registry.Interpret(t.Context(), &interpreter.Request{Operation: operation, Kind: kind, Object: object})
				if err != nil {
					t.Fatal(err)
				}
				return answer
			}
			got := fmt.Sprintf("%d replicas, %d dependencies", ask(interpreter.InterpretReplica).Replicas.Count, len(ask(interpreter.InterpretDependency).Dependencies))
			if got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}
