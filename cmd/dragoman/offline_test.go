package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/internal/explain"
)

const (
	widgetRule = `apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
  replicas: spec.size
  health: {cel: status.ready >= spec.size}
  status: {sum: [ready]}
  retain: [{path: spec.node}]
`
	widget = `apiVersion: example.com/v1
kind: Widget
metadata: {name: w, namespace: team}
spec:
  size: 3
status: {ready: 1}
`
	binding = `---
kind: ResourceBinding
spec: {resource: {apiVersion: example.com/v1, kind: Widget, namespace: %s, name: %s}}
status: {aggregatedStatus: [{clusterName: a, status: {ready: %d}}]}
`
	configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\n"
)

// runIn runs a command line in a fresh folder with some files, and returns
// standard output, and then standard error and the error as one text.
func runIn(t *testing.T, files map[string]string, stdin, line string) (stdout, problems string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var out, notes bytes.Buffer
	root := newRootCommand()
	root.SetArgs(strings.Fields(line))
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&out)
	root.SetErr(&notes)
	if err := root.ExecuteContext(t.Context()); err != nil {
		fmt.Fprint(&notes, "error: ", err)
	}
	return out.String(), notes.String()
}

func TestOfflineCommands(t *testing.T) {
	files := map[string]string{
		"rule.yaml":     widgetRule,
		"widget.yaml":   widget,
		"member.yaml":   strings.Replace(widget, "size: 3", "node: n1", 1),
		"binding.yaml":  "kind: ResourceBinding\nstatus: {aggregatedStatus: [{clusterName: a, status: {ready: 2}}, {clusterName: b, status: {ready: 3}}]}",
		"bindings.yaml": fmt.Sprintf(binding+binding+binding, "team", "other", 10, "team", "w", 2, "elsewhere", "w", 30),
		"namesake.yaml": strings.NewReplacer("example.com/v1", "other.example.com/v1", "size: 3", "node: wrong").Replace(widget) + "---\n" + strings.Replace(widget, "size: 3", "node: n1", 1),
		"bad.yaml":      configMap + "---\n" + strings.Replace(widget, "size: 3", "size: three", 1),
		"typos.yaml":    strings.NewReplacer("replicas:", "replica:", "[ready]", "[ready, 'a[']").Replace(widgetRule),
		"pass.yaml":     "{name: sized, operation: InterpretReplica, desiredObj: {apiVersion: example.com/v1, kind: Widget}, output: {replica: 1}}",
		"fail.yaml":     "\n{name: sized, operation: InterpretReplica, desiredObj: {apiVersion: example.com/v1, kind: Widget}, output: {replica: 2}}",
	}
	const interpret = "interpret --rules rule.yaml "
	for _, c := range []struct{ line, stdin, stdout, problems string }{
		{line: interpret + "-f widget.yaml", stdout: "Widget team/w  widget.yaml:1\n  Rule                 rule.yaml:1\n  InterpretReplica     3\n"},
		{line: interpret + "-f widget.yaml", stdout: "unhealthy: status.ready >= spec.size is false (status.ready = 1, spec.size = 3)"},
		{line: interpret + "-f - --replicas 2", stdin: widget, stdout: "replace /spec/size 2"},
		{line: interpret + "-f widget.yaml --observed-file member.yaml", stdout: `add /spec/node "n1"`},
		{line: interpret + "-f widget.yaml --status-file binding.yaml", stdout: "replace /status/ready 5"},
		{line: interpret + "-f widget.yaml --status-file bindings.yaml", stdout: "replace /status/ready 2\n"},
		{line: interpret + "-f - --status-file bindings.yaml", stdin: strings.Replace(widget, "name: w", "name: x", 1), problems: "error: stdin:1: --status-file has no binding for"},
		{line: interpret + "-f - --status-file bindings.yaml", stdin: strings.Replace(widget, ", namespace: team", "", 1), problems: "error: stdin:1: --status-file has 2 bindings"},
		{line: interpret + "-f widget.yaml --status-file -", stdin: "[{clusterName: a, status: {ready: 2}}, {clusterName: b, status: {ready: 4}}]", stdout: "replace /status/ready 6"},
		{line: interpret + "-f widget.yaml --status-file -", stdin: "{clusterName: a, staus: {ready: 2}}", problems: `error: stdin:1: staus: Forbidden: unknown field (did you mean "status"?)`},
		{line: interpret + "-f widget.yaml --status-file -", problems: "error: --status-file holds no documents"},
		{line: interpret + "-f widget.yaml --observed-file namesake.yaml", stdout: `add /spec/node "n1"`},
		{line: interpret + "-f widget.yaml --observed-file -", stdin: widget + "---\n" + widget, problems: "error: widget.yaml:1: --observed-file has 2 objects"},
		{line: interpret + "-f widget.yaml --operation prune", stdout: "remove /status"},
		{line: interpret + "-f widget.yaml --operation Retain", problems: "error: Retain needs --observed-file"},
		{line: interpret + "-f widget.yaml --operation Guess", problems: `error: unknown operation "Guess"`},
		{line: interpret + "-f widget.yaml -o xml", problems: `error: unknown output format "xml"`},
		{line: interpret + "-f -", stdin: configMap + "---\n" + widget, stdout: "Widget team/w  stdin:5", problems: "stdin:1: skipped: no rule for v1 ConfigMap\n"},
		{line: interpret + "-f -", stdin: configMap, problems: "error: nothing to interpret"},
		{line: interpret + "-f bad.yaml", stdout: "InterpretStatus", problems: "error: bad.yaml:9: example.com/v1 Widget: spec.size: must be a number"},
		{line: interpret + "-f -", stdin: strings.Replace(widget, "name: w", `name: "a\e[2J\nb"`, 1), stdout: `Widget team/a\x1b[2J\nb`},
		{line: "interpret -f widget.yaml --rules widget.yaml", problems: `error: widget.yaml:1: expected kind: InterpreterRule, and found "Widget"`},
		{line: "kinds --rules typos.yaml", problems: "error: typos.yaml:5: spec.replica: Forbidden: unknown field (did you mean \"replicas\"?)\ntypos.yaml:7: spec.status.sum[1]: "},
		{line: "kinds --rules rule.yaml -o name", stdout: "\nWidget.example.com\n"},
		{line: "kinds", stdout: "InterpretReplica,ReviseReplica,Retain,InterpretDependency,InterpretHealth,InterpretStatus,AggregateStatus,Prune"},
		{line: "kinds --extend-native Pod", problems: `error: cannot extend the native kind "Pod"`},
		{line: "test rule.yaml pass.yaml", stdout: "1 passed, 0 failed\n"},
		{line: "test --rules rule.yaml fail.yaml", stdout: "FAIL fail.yaml:2 InterpretReplica: sized\n    (- expected, + got)\n    replica:\n    - 2\n    + 1\n", problems: "error: 1 of 1 failed"},
		{line: "test rule.yaml", problems: "error: no cases"},
	} {
		t.Run(c.line, func(t *testing.T) {
			stdout, problems := runIn(t, files, c.stdin, c.line)
			if !strings.Contains(stdout, c.stdout) || !strings.Contains(problems, c.problems) || strings.Contains(problems, "error: ") != strings.Contains(c.problems, "error: ") {
				t.Errorf("got\n%s\n%s\nwant\n%s\n%s", stdout, problems, c.stdout, c.problems)
			}
		})
	}
}

func TestInterpretWritesJSON(t *testing.T) {
	stdout, problems := runIn(t, map[string]string{"rule.yaml": widgetRule}, widget, "interpret --rules rule.yaml -f - --replicas 0 -o json")
	var reports []explain.Report
	if err := json.Unmarshal([]byte(stdout), &reports); err != nil || len(reports) != 1 {
		t.Fatalf("got %s %s (%v)", stdout, problems, err)
	}
	answers := reports[0].Answers
	if *answers["InterpretReplica"].Replicas != 3 || *answers["InterpretHealth"].Healthy || !bytes.Contains(answers["ReviseReplica"].Object, []byte(`"size": 0`)) {
		t.Errorf("got %s", stdout)
	}
}
