package rule_test

import (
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
