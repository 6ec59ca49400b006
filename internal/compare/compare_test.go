package compare_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/internal/compare"
	"github.com/dragoman-io/dragoman/internal/explain"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/test/harness"
)

func file(t *testing.T, text string) string {
	name := filepath.Join(t.TempDir(), "file.yaml")
	harness.Must(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

// cloneSet returns the fixture with each old string replaced by the new one after it.
func cloneSet(t *testing.T, edits ...string) string {
	text, err := os.ReadFile("testdata/cloneset.yaml")
	harness.Must(t, err)
	return file(t, strings.NewReplacer(edits...).Replace(string(text)))
}

func customization(t *testing.T, section, script string) string {
	return file(t, fmt.Sprintf(`{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterCustomization, metadata: {name: mine},
 spec: {target: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet}, customizations: {%s: {luaScript: %q}}}}`, section, script))
}

// summary puts an outcome on one line, as "verdict with source; path: Karmada's -> ours; error".
func summary(o compare.Outcome) string {
	parts := []string{fmt.Sprintf("%s with %s", o.Verdict, o.With)}
	for _, d := range o.Differences {
		parts = append(parts, fmt.Sprintf("%s: %s -> %s", d.Path, strings.Join(strings.Fields(string(d.Karmada)), ""), strings.Join(strings.Fields(string(d.Dragoman)), "")))
	}
	return strings.TrimSuffix(strings.Join(append(parts, o.KarmadaError), "; "), "; ")
}

func outcomes(t *testing.T, options explain.Options) map[interpreter.Operation]compare.Outcome {
	var out, notes bytes.Buffer
	options.Compare, options.Output = true, "json"
	harness.Must(t, explain.Run(t.Context(), options, &out, &notes))
	var reports []explain.Report
	harness.Must(t, json.Unmarshal(out.Bytes(), &reports))
	return reports[0].Comparison
}

func TestKarmadasBuiltInAnswers(t *testing.T) {
	const annotated = `generation: 2, annotations: {dragoman.io/dependencies: Service/web}}`
	const addedService = `dependencies:  -> {"apiVersion":"v1","kind":"Service","name":"web"}`
	for name, c := range map[string]struct {
		edits     []string
		operation interpreter.Operation
		want      string
	}{
		"bundled replicas":     {nil, interpreter.InterpretReplica, "same with bundled"},
		"a bundled revision":   {nil, interpreter.ReviseReplica, "same with bundled"},
		"bundled health":       {nil, interpreter.InterpretHealth, "same with bundled"},
		"no namespace":         {nil, interpreter.InterpretDependency, "same with bundled"},
		"a missing input":      {nil, interpreter.AggregateStatus, "notCompared with bundled"},
		"an added operation":   {nil, interpreter.Retain, "added with default"},
		"an added dependency":  {[]string{"generation: 2}", annotated}, interpreter.InterpretDependency, "differs with bundled; " + addedService},
		"the default replicas": {[]string{"v1alpha1", "v1beta1"}, interpreter.InterpretReplica, `added with default; replica: 0 -> 3; requires:  -> {"resourceRequest":{"cpu":"500m"}}`},
		"the default revision": {[]string{"v1alpha1", "v1beta1"}, interpreter.ReviseReplica, "added with default; revised.spec.replicas: 3 -> 2"},
		"the default health":   {[]string{"v1alpha1", "v1beta1", "availableReplicas: 3", "availableReplicas: 0"}, interpreter.InterpretHealth, "added with default; healthy: true -> false"},
		"native code goes on":  {[]string{"apps.kruise.io/v1alpha1", "apps/v1", "CloneSet", "Deployment"}, interpreter.InterpretHealth, "kept with native"},
		"native code, extended": {
			[]string{"apps.kruise.io/v1alpha1", "apps/v1", "CloneSet", "Deployment", "generation: 2}", annotated},
			interpreter.InterpretDependency, "differs with native; " + addedService,
		},
	} {
		options := explain.Options{Files: []string{cloneSet(t, c.edits...)}, Replicas: new(int32(2))}
		options.Rules.ExtendNative = []string{"Deployment"}
		if got := summary(outcomes(t, options)[c.operation]); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestAUsersLua(t *testing.T) {
	const health = interpreter.InterpretHealth
	for name, c := range map[string]struct {
		section, script string
		operation       interpreter.Operation
		// want starts the summary, and its other lines are in it too.
		want string
	}{
		"agrees":                {"healthInterpretation", "function InterpretHealth() return true end", health, "same with customization"},
		"disagrees":             {"healthInterpretation", "function InterpretHealth() return false end", health, "differs with customization; healthy: false -> true"},
		"leaves the rest alone": {"healthInterpretation", "function InterpretHealth() return false end", interpreter.InterpretReplica, "same with bundled"},
		"spells it otherwise":   {"replicaResource", `function GetReplicas() return 3, {resourceRequest = {cpu = "0.5"}} end`, interpreter.InterpretReplica, "same with customization"},
		"answers more":          {"componentResource", "function GetComponents() return nil end", interpreter.InterpretComponent, "missing with customization"},
		"has another status":    {"statusReflection", "function ReflectStatus() return {mine = 1} end", interpreter.InterpretStatus, "differs\nstatus.mine: 1 -> ;\nstatus.replicas:  -> 3"},
		"sets a zero":           {"retention", "function Retain(o) o.spec.paused = false return o end", interpreter.Retain, "differs with customization; retained.spec.paused: false ->"},
		"merges otherwise":      {"statusAggregation", "function AggregateStatus(o) o.status.replicas = 9 return o end", interpreter.AggregateStatus, "differs\nstatus.replicas: 9 -> 1"},
		"fails":                 {"healthInterpretation", "function InterpretHealth(o)\nreturn o.a.b end", health, "differs with customization; line 2: attempt to index"},
		"does not parse":        {"healthInterpretation", "function (", health, "differs\nsyntax error"},
		"loops":                 {"healthInterpretation", "function InterpretHealth() while true do end end", health, "differs\nstill running"},
		"recurses":              {"healthInterpretation", "function InterpretHealth() return not InterpretHealth() end", health, "differs\nstack overflow"},
		"returns a cycle":       {"statusReflection", "function ReflectStatus(o) o.o = o return o end", interpreter.InterpretStatus, "differs\nnested"},
	} {
		object := cloneSet(t)
		got := summary(outcomes(t, explain.Options{
			Files: []string{object}, Customizations: []string{customization(t, c.section, c.script)},
			ObservedFile: object, StatusFile: file(t, "{clusterName: a, applied: true, status: {replicas: 1}}"),
		})[c.operation])
		want := strings.Split(c.want, "\n")
		if !strings.HasPrefix(got, want[0]) || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(got, part) }) {
			t.Errorf("%s:\n got %s\nwant %q", name, got, want)
		}
	}
}

func TestBadCustomizationsAreRefused(t *testing.T) {
	for want, name := range map[string]string{
		"healthInterpretaton":      customization(t, "healthInterpretaton", ""),
		`and found "CloneSet"`:     cloneSet(t),
		"needs an apiVersion":      file(t, "{kind: ResourceInterpreterCustomization, spec: {}}"),
		"no such file or director": "missing.yaml",
	} {
		var out bytes.Buffer
		err := explain.Run(t.Context(), explain.Options{Files: []string{cloneSet(t)}, Compare: true, Customizations: []string{name}}, &out, &out)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), name) {
			t.Errorf("got %v, want %q and the file's name", err, want)
		}
	}
}

// This runs the binary, because print would go to the process's own standard output.
func TestTheCommandsText(t *testing.T) {
	lua := customization(t, "healthInterpretation", `function InterpretHealth() print("debugging") return false end`)
	out, err := harness.Dragoman(t.Context(), "interpret", "-f", "testdata/cloneset.yaml", "-f", lua, "--compare", "--operation", "InterpretHealth")
	harness.Must(t, err)
	harness.Must(t, harness.Equal(`CloneSet shop  testdata/cloneset.yaml:1
  Rule                 catalog
  InterpretHealth      differs from your Lua
                       - healthy: false
                       + healthy: true

Objects whose answers change: 1 of 1. - is Karmada's answer, + is Dragoman's.
`, out))
}
