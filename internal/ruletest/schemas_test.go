package ruletest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	widgetCRD  = "../../interpreter/check/testdata/widget.yaml"
	widgetRule = `apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: widgets}
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
`
	threeHosts = `---
name: three hosts
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}
statusItems:
- {clusterName: a, status: {ready: 1, hosts: [a, b]}}
- {clusterName: b, status: {ready: 1, hosts: [c]}}
output: {aggregatedStatus: {status: {ready: 2}}}
`
)

func TestSchemas(t *testing.T) {
	for name, test := range map[string]struct {
		file, want string
		fails      bool
	}{
		"a rule without cases": {file: widgetRule + "  replicas: spec.replicas\n", want: "1 passed, 0 failed"},
		"a typo has its line":  {file: widgetRule + "  prune:\n  - spec.added\n  - spec.pased\n", want: "rule.yaml:8: spec.prune[1]", fails: true},
		"an invalid merge":     {file: widgetRule + "  status: {sum: [ready], union: [hosts]}\n" + threeHosts, want: "status.hosts: Too many", fails: true},
		"a valid merge":        {file: widgetRule + "  status: {sum: [ready], union: [hosts], maxItems: {hosts: 2}}\n" + threeHosts, want: "3 passed, 0 failed"},
		"no CRD fits":          {file: strings.Replace(widgetRule, "Widget", "Widgit", 1), want: `did you mean "Widget"`, fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "rule.yaml")
			if err := os.WriteFile(path, []byte(test.file), 0o600); err != nil {
				t.Fatal(err)
			}
			var out strings.Builder
			err := Run(t.Context(), Options{Paths: []string{path}, CRDs: []string{widgetCRD}}, &out)
			if got := fmt.Sprint(&out, err); (err != nil) != test.fails || !strings.Contains(got, test.want) {
				t.Errorf("got %s\nwant %q, and failure: %t", got, test.want, test.fails)
			}
		})
	}
}
