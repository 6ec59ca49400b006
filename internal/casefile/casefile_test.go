package casefile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

func TestAMalformedCaseFails(t *testing.T) {
	const health = "operation: InterpretHealth, observedObj: {}"
	for text, want := range map[string]string{
		health + ", outpt: {healthy: true}":                               `outpt: Forbidden: unknown field (did you mean "output"?)`,
		health:                                                            "the case expects nothing",
		health + ", output: {}":                                           "the case expects nothing",
		health + ", output: {healthy: }":                                  "the case expects nothing",
		health + ", output: {helthy: true}":                               `Unsupported value: "helthy"`,
		health + ", output: {replica: 1}":                                 `Unsupported value: "replica"`,
		health + ", output: {error: ''}":                                  "must be a part of the message",
		health + ", desiredObj: {}, output: {healthy: true}":              "only Retain takes two objects",
		"operation: Health, observedObj: {}, output: {healthy: true}":     `operation: Unsupported value: "Health"`,
		"operation: InterpretHealth, output: {healthy: true}":             "the case has no object",
		"operation: ReviseReplica, desiredObj: {}, output: {revised: {}}": "inputReplicas: Required",
		"operation: AggregateStatus, desiredObj: {}, statusItems: [{staus: {}}], output: {aggregatedStatus: {status: {}}}": "statusItems[0].staus",
		"operation: AggregateStatus, desiredObj: {}, output: {aggregatedStatus: {staus: {ready: 1}}}":                      "aggregatedStatus.staus",
	} {
		documents, err := manifest.Parse("case", []byte("{"+text+"}"))
		if err != nil {
			t.Fatal(err)
		}
		c := Decode(documents[0])
		if err := c.Run(t.Context(), nil, Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestCompare(t *testing.T) {
	const secret, configMap = `{"kind":"Secret","name":"a"}`, `{"kind":"ConfigMap","name":"b"}`
	for _, c := range []struct {
		key, want, got   string
		byMeaning, exact bool
	}{
		{KeyStatus, `{"n":0,"s":"","l":[],"o":{"a":0}}`, `{}`, true, false},
		{KeyStatus, `{"n":1}`, `{"n":1,"extra":2}`, true, false},
		{KeyStatus, `{"n":1}`, `{"n":2}`, false, false},
		{KeyStatus, `{"n":1}`, `{}`, false, false},
		{KeyStatus, `{"n":null}`, `{"n":1}`, false, false},
		{KeyStatus, `{"o":null}`, `{"o":{"a":1}}`, false, false},
		{KeyStatus, `{"cpu":"1000m"}`, `{"cpu":1}`, true, true},
		{KeyStatus, `{"t":"{{EXCLUDE}}"}`, `{"t":"now"}`, true, true},
		{KeyStatus, `{"conditions":[{"type":"A","status":"True","reason":"x"}]}`, `{"conditions":[{"type":"A","status":"True"}]}`, true, false},
		{KeyStatus, `{"conditions":[{"type":"A","status":"True"}]}`, `{"conditions":[{"type":"A","status":"False"}]}`, false, false},
		{KeyDependencies, `"{{EXCLUDE}}"`, `[` + secret + `]`, true, true},
		{KeyComponents, `"{{EXCLUDE}}"`, `[{"name":"a"}]`, true, true},
		{KeyStatus, `{"conditions":[]}`, `{"conditions":[{"type":"A","status":"True"}]}`, false, false},
		{KeyAggregatedStatus, `{"spec":1,"status":{"n":1}}`, `{"spec":2,"status":{"n":1}}`, true, true},
		{KeyRevised, `{"spec":{"n":1}}`, `{"spec":{"n":1,"extra":2}}`, false, false},
		{KeyRevised, `{"spec":{"n":1}}`, `{"spec":{"n":"1"}}`, false, false},
		{KeyRetained, `{"l":[1,2]}`, `{"l":[2,1]}`, false, false},
		{KeyHealthy, `false`, `true`, false, false},
		{KeyRequires, `null`, `{"resourceRequest":{"cpu":"1"}}`, false, false},
		{KeyComponents, `[{"name":"a","replicas":1},{"name":"b"}]`, `[{"name":"b","replicas":0},{"name":"a","replicas":1}]`, true, true},
		{KeyComponents, `[{"name":"a"}]`, `[{"name":"b"}]`, false, false},
		{KeyDependencies, "[" + secret + "," + configMap + "]", "[" + configMap + "," + secret + "]", true, true},
		{KeyDependencies, "[" + secret + "]", "[" + configMap + "," + secret + "]", false, false},
		{KeyDependencies, "[" + secret + "]", "null", false, false},
	} {
		for strict, same := range map[bool]bool{false: c.byMeaning, true: c.exact} {
			if differences := Compare(c.key, document.MustParse(c.want), document.MustParse(c.got), strict, Options{}); (differences == nil) != same {
				t.Errorf("%s %s against %s, strict %v: got %v", c.key, c.want, c.got, strict, differences)
			}
		}
	}
}
