package rule_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

// many joins n items, each made from the format and its number.
func many(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(format, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

// Whatever keeps something for each item of an object has a limit.
func TestFloodsOfItemsAreRefused(t *testing.T) {
	for _, c := range []struct {
		spec      string
		operation interpreter.Operation
		fields    string
	}{
		{`podSpec: spec`, interpreter.InterpretReplica, `"tolerations":[` + many(60_000, `{}`) + `]`},
		{`podSpec: spec`, interpreter.InterpretReplica, `"nodeSelector":{` + many(300, `"#":""`) + `}`},
		{`podSpec: spec`, interpreter.InterpretReplica, `"overhead":{` + many(300, `"#":1`) + `}`},
		{`podSpec: spec`, interpreter.InterpretReplica, `"initContainers":[` + many(300, `{"resources":{"limits":{"#":1}}}`) + `]`},
		{`podSpec: spec`, interpreter.InterpretDependency, `"imagePullSecrets":[` + many(60_000, `{"name":"a"}`) + `]`},
		{`podSpec: "spec.l[*]"`, interpreter.InterpretReplica, `"l":[` + many(1001, `{}`) + `]`},
		{`components: [{each: spec.*}]`, interpreter.InterpretComponent, many(1001, `"#":{}`)},
		{`health: {idle: "size(spec.l) > 0", cel: "true"}`, interpreter.InterpretHealth, `"l":[` + many(60_000, `1`) + `]`},
		{`prune: [spec.*]`, interpreter.Prune, many(100_001, `"#":1`)},
		{`status: {sum: ["*"]}`, interpreter.AggregateStatus, many(200_001, `"#":1`)},
		{`status: {union: [l]}`, interpreter.AggregateStatus, `"l":[` + many(200_001, `#`) + `]`},
		{`status: {conditions: {}}`, interpreter.AggregateStatus, `"conditions":[` + many(200_001, `{}`) + `]`},
	} {
		registry, err := rule.Build(rules(t, c.spec), rule.Options{})
		if err != nil {
			t.Fatal(err)
		}
		object := document.MustParse(`{"spec":{` + c.fields + `}}`)
		members := []interpreter.Member{{Cluster: "a", Status: object.Get("spec")}}
		answer, err := registry.Interpret(t.Context(), &interpreter.Request{Operation: c.operation, Kind: widget, Object: object, Members: members})
		if err == nil && answer.Patch != nil {
			_, err = answer.Patch.Operations()
		}
		if !strings.Contains(fmt.Sprint(err), "exceeds the limit of") {
			t.Errorf("%s with %.40s: got %v", c.spec, c.fields, err)
		}
	}
}

func TestEachStopsWhenTheRequestEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	object := document.MustParse(`{"spec":{"roles":{"a":{}}}}`)
	for operation, spec := range map[interpreter.Operation]string{
		interpreter.InterpretComponent:  `components: [{each: spec.roles.*, placement: [$.spec]}]`,
		interpreter.InterpretDependency: `dependencies: [{each: spec.roles.*, kind: Secret, names: [$.spec.token]}]`,
	} {
		registry, err := rule.Build(rules(t, spec), rule.Options{})
		if err != nil {
			t.Fatal(err)
		}
		_, err = registry.Interpret(ctx, &interpreter.Request{Operation: operation, Kind: widget, Object: object})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want it canceled", spec, err)
		}
	}
}

// Comparing each volume with each claim template would take minutes here.
func TestManyVolumesAreMatchedWithManyClaimTemplates(t *testing.T) {
	registry, err := rule.Build(rules(t, `template: spec.template`), rule.Options{})
	if err != nil {
		t.Fatal(err)
	}
	object := document.MustParse(`{"spec":{"volumeClaimTemplates":[` + many(100_000, `{"metadata":{"name":"#"}}`) +
		`],"template":{"spec":{"volumes":[` + many(100_001, `{"name":"#","persistentVolumeClaim":{"claimName":"#"}}`) + `]}}}}`)
	answer, err := registry.Interpret(t.Context(), &interpreter.Request{Operation: interpreter.InterpretDependency, Kind: widget, Object: object})
	if err != nil || len(answer.Dependencies) != 1 || answer.Dependencies[0].Name != "100000" {
		t.Errorf("got %d dependencies and %v, want only the last volume's claim", len(answer.Dependencies), err)
	}
}
