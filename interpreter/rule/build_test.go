package rule_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/internal/rulefile"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

const (
	header       = "apiVersion: dragoman.io/v1alpha1\nkind: InterpreterRule\nspec: "
	widgetTarget = "target: {group: example.com, kind: Widget, versions: [v1]}"
)

var widget = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}

// rules reads specs in flow style. Those that name no target are for Widget.
func rules(t *testing.T, specs ...string) (all []rule.Rule) {
	t.Helper()
	for i, spec := range specs {
		if !strings.Contains(spec, "target:") {
			spec = widgetTarget + ", " + spec
		}
		documents, err := manifest.Parse(fmt.Sprint("rule", i), []byte(header+"{"+spec+"}"))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, rulefile.Decode(documents[0]))
	}
	return all
}

func problemFields(err error) (fields []string) {
	all, _ := errors.AsType[rule.Errors](err)
	for _, e := range all {
		for _, problem := range e.Problems {
			fields = append(fields, fmt.Sprintf("%d:%s", e.Index, strings.TrimPrefix(problem.Field, "spec.")))
		}
	}
	return fields
}

func TestEveryProblemIsReportedWithItsField(t *testing.T) {
	const component = "components: [{name: a, template: spec.a}]"
	for _, c := range []struct {
		specs []string
		want  string
	}{
		{[]string{`target: {}`}, "0:target.kind"},
		{[]string{`target: {group: "*", kind: "*", versions: [v1]}`}, "0:target.group 0:target.kind"},
		{[]string{`target: {group: a.io, kind: A}`}, "0:target.versions"},
		{[]string{`target: {group: a.io, kind: A, versions: ["*", v1, v1]}`}, "0:target.versions[0] 0:target.versions[2]"},
		{[]string{`target: {group: apps, kind: Deployment, versions: [v1]}`}, "0:target.kind"},
		{[]string{`target: {kind: Secret, versions: [v1]}`}, "0:target.kind"},
		{[]string{`replica: spec.n, retain: {path: a}, health: {cel: 7}`}, "0:health.cel 0:replica 0:retain 0:health"},
		{[]string{`replicas: "spec..n", template: "a[", prune: [kind, ""]`}, "0:replicas 0:template 0:prune[0] 0:prune[1]"},
		{[]string{`replicas: [1]`}, "0:replicas"},
		{[]string{`replicas: {pth: a}`}, "0:replicas"},
		{[]string{`replicas: -1`}, "0:replicas"},
		{[]string{`replicas: {path: a, cel: "1"}`}, "0:replicas"},
		{[]string{`replicas: "spec.groups[0].n"`}, "0:replicas"},
		{[]string{`replicas: {total: true}`}, "0:replicas.total"},
		{[]string{`replicas: {total: true, divide: true}, ` + component}, "0:replicas.divide"},
		{[]string{`components: [{each: "spec.l[*]", replicas: {cel: "'x'"}}]`}, "0:components[0].replicas.cel 0:components[0].name"},
		{[]string{`requests: [{}]`}, "0:requests[0].name 0:requests[0]"},
		{[]string{`health: {require: [A], forbid: [A], cel: "status.", idle: "1"}`}, "0:health.forbid[0] 0:health.idle 0:health.cel"},
		{[]string{`status: {}`}, "0:status"},
		{[]string{`status: {sum: [a, "l[*].n", generation], last: [a, a.b]}`}, "0:status.sum[1] 0:status.sum[2] 0:status.last[0] 0:status.last[1]"},
		{[]string{`status: {worst: [{path: p, order: [A, A], terminal: [B], pending: A}]}`}, "0:status.worst[0].order[1] 0:status.worst[0].terminal[0] 0:status.worst[0].pending"},
		{[]string{`status: {sum: [a], defaults: {b: 1}, maxItems: {c: 1}}`}, "0:status.defaults[b] 0:status.maxItems[c]"},
		{[]string{`retain: [{path: "spec.l[*].a"}, {path: metadata}, {path: a, when: "item.x"}]`}, "0:retain[0].path 0:retain[1].path 0:retain[2].when"},
		{
			[]string{`dependencies: [{}, {names: [a]}, {kind: Gadget, names: [a]}, {kind: Node, names: [a]}, {kind: Secret, volumes: a}]`},
			"0:dependencies[0] 0:dependencies[1].kind 0:dependencies[2].apiVersion 0:dependencies[3].kind 0:dependencies[4].kind",
		},
		{[]string{`disable: [Everything]`}, "0:disable[0]"},
		// With MultiplePodTemplatesScheduling on, these would be scaled to nothing.
		{[]string{`replicas: spec.n, ` + component}, "0:replicas"},
		{[]string{component, `replicas: spec.n`, `prune: [spec.x]`}, "1:replicas"},
		{[]string{`target: {group: ray.io, kind: RayCluster, versions: [v1]}, replicas: spec.n`}, "0:replicas"},
	} {
		_, err := rule.Build(rules(t, c.specs...), rule.Options{})
		if got := strings.Join(problemFields(err), " "); got != c.want {
			t.Errorf("%v\ngot  %s\nwant %s\n%v", c.specs, got, c.want, err)
		}
	}
}

func ask(t *testing.T, registry *interpreter.Registry, operation interpreter.Operation, version, fields string) (offline.Result, error) {
	t.Helper()
	object := fmt.Sprintf(`{"apiVersion":"example.com/%s","kind":"Widget",%s}`, version, fields)
	return offline.Ask(t.Context(), registry, protocol.Attributes{Operation: operation, Object: []byte(object)})
}

func dependencyNames(t *testing.T, registry *interpreter.Registry, version string) (names []string) {
	t.Helper()
	result, err := ask(t, registry, interpreter.InterpretDependency, version, `"spec":{"a":"first","b":"second"}`)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range result.Dependencies {
		names = append(names, d.Name)
	}
	return names
}

func TestLayersReplaceSectionsAndAddEntries(t *testing.T) {
	registry, err := rule.Build(rules(t,
		`target: {group: example.com, kind: Widget, versions: [v1, v2]}, replicas: spec.n, health: {require: [Ready]}, dependencies: [{kind: Secret, names: [spec.a]}]`,
		`target: {group: example.com, kind: Widget}, health: {cel: status.up}`,
		`dependencies: [{kind: Secret, names: [spec.b]}], disable: [ReviseReplica]`,
	), rule.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for version, want := range map[string][]string{"v1": {"first", "second"}, "v2": {"first"}} {
		if diff := cmp.Diff(want, dependencyNames(t, registry, version)); diff != "" {
			t.Errorf("%s: %s", version, diff)
		}
		if result, err := ask(t, registry, interpreter.InterpretHealth, version, `"status":{"up":true}`); err != nil || !*result.Healthy {
			t.Errorf("%s: the later health section did not replace the earlier: %v", version, err)
		}
	}
	kind, _ := registry.Lookup(widget)
	if kind.Source != "rule0:1 + rule1:1 + rule2:1" || !kind.Offers(interpreter.InterpretReplica) || kind.Offers(interpreter.ReviseReplica) {
		t.Errorf("got %s with %v", kind.Source, kind.Operations())
	}
}

func TestRulesLayerOnAGoInterpreter(t *testing.T) {
	base := &interpreter.Registry{}
	err := base.Register(widget, interpreter.Interpreter{
		Dependencies: func(context.Context, document.Value) ([]interpreter.Dependency, error) {
			return []interpreter.Dependency{{APIVersion: "v1", Kind: "Secret", Name: "from-go"}}, nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	registry, err := rule.Build(rules(t, `target: {group: example.com, kind: Widget}, dependencies: [{kind: Secret, names: [spec.a]}]`), rule.Options{Base: base})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"first", "from-go"}, dependencyNames(t, registry, "v1")); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"from-go"}, dependencyNames(t, base, "v1")); diff != "" {
		t.Errorf("the base was changed: %s", diff)
	}
}

func TestABrokenRuleFailsItsKindAndKeepsItsOperations(t *testing.T) {
	registry, err := rule.Build(rules(t,
		`target: {group: example.com, kind: Widget, versions: [v1, v2]}, dependencies: [{kind: Secret, names: [spec.a]}]`,
		`health: {cel: "not CEL"}, retain: [{path: "spec["}]`,
	), rule.Options{})
	if err == nil {
		t.Fatal("the broken rule was accepted")
	}
	if _, err := ask(t, registry, interpreter.InterpretDependency, "v1", `"spec":{}`); !errors.Is(err, interpreter.ErrBroken) || !strings.Contains(err.Error(), "spec.health.cel") {
		t.Errorf("got %v", err)
	}
	if kind, _ := registry.Lookup(widget); !kind.Offers(interpreter.InterpretHealth) || !kind.Offers(interpreter.Retain) {
		t.Errorf("the kind offers only %v", kind.Operations())
	}
	if !slices.Equal(dependencyNames(t, registry, "v2"), []string{"first"}) {
		t.Error("the other version was affected")
	}
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		`replicas: spec.n, template: spec.t, health: {cel: "status.n >= spec.n", require: [Ready]}`,
		`replicas: {total: true, divide: true}, components: [{each: "spec.l[name=*]", name: {path: name}, replicas: n, podsPerReplica: n}]`,
		`status: {generation: seen, sum: ["l[name=*].n", n], last: ["*"], worst: [{path: p, order: [A, B], with: [m]}], conditions: {terminal: [Done]}}`,
		`retain: [{path: "spec.l[name=*]", when: "observed.spec.n > 0"}], prune: ["spec.l[*].n"], dependencies: [{refs: "spec.l[*]", kind: Secret}]`,
		`replicas: {cel: }, components: [null, 3], status: {worst: [{}]}`,
	} {
		f.Add(seed)
	}
	const object = `{"apiVersion":"example.com/v1","kind":"Widget","spec":{"n":2,"l":[{"name":"a","n":1}]},"status":{"n":1,"p":"A","l":[{"name":"a","n":1}]}}`
	f.Fuzz(func(t *testing.T, spec string) {
		documents, err := manifest.Parse("rule", []byte(header+"{"+widgetTarget+", "+spec+"}"))
		if err != nil || len(documents) != 1 {
			return
		}
		registry, err := rule.Build([]rule.Rule{rulefile.Decode(documents[0])}, rule.Options{})
		if err != nil && !strings.HasPrefix(err.Error(), "rule:") {
			t.Fatalf("the error has no position: %v", err)
		}
		v := document.MustParse(object)
		for _, operation := range interpreter.Operations() {
			members := []interpreter.Member{{Cluster: "a", Status: v.Get("status")}, {Cluster: "b"}}
			request := &interpreter.Request{Operation: operation, Kind: widget, Object: v, Observed: v, Replicas: new(int32(3)), Members: members}
			if _, answerErr := registry.Interpret(t.Context(), request); err != nil && answerErr == nil {
				t.Fatalf("a broken rule answered %s", operation)
			}
		}
	})
}
