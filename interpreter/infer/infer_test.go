package infer_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/rulefile"
	"github.com/dragoman-io/dragoman/interpreter/check"
	"github.com/dragoman-io/dragoman/interpreter/infer"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var tests = map[string]struct {
	sketch
	whole bool
	// want is the whole spec but for its target, and remark a part of one remark.
	want, remark string
}{
	"a service, by shape and not by name": {
		sketch: sketch{scale: ".spec.size", schema: `{spec: {size: integer, mould: pod, template: {subject: string}, paused: boolean},
      status: {observedGeneration: integer, readyReplicas: integer, port: integer, url: string, hosts: [string]}}`},
		want: `{replicas: spec.size, template: spec.mould, health: {idle: spec.paused, cel: "status.readyReplicas >= (has(spec.size) ? spec.size : 1)"},
      status: {generation: observedGeneration, sum: [readyReplicas], last: [port, url], union: [hosts]}}`,
	},
	"a database": {
		sketch: sketch{scale: ".spec.instances", schema: `{spec: {instances: integer, resources: resources, nodeSelector: {"*": string}}}`}, whole: true,
		want: `{replicas: {path: spec.instances, whole: true}, resources: spec.resources, placement: [spec]}`,
	},
	"replicas without a scale subresource": {
		sketch: sketch{schema: `{spec: {replicas: integer, pod: podspec}, status: opaque}`},
		want:   `{podSpec: spec.pod}`, remark: "nothing says that spec.replicas may be divided",
	},
	"a scale path that is not in the schema": {sketch: sketch{scale: ".spec.size", schema: `{spec: {replicas: integer}}`}, want: `{}`, remark: "not an integer"},
	"a scale path in one role": {
		sketch: sketch{scale: ".spec.roles.Worker.replicas", schema: `{spec: {roles: {"*": {replicas: integer, template: pod}}}}`},
		want:   `{components: [{each: spec.roles.*, name: {cel: key.lowerAscii()}, replicas: replicas, template: template}]}`, remark: "only one role",
	},
	"fixed and listed roles": {
		sketch: sketch{schema: `{spec: {leaderSpec: {pod: pod}, pools: [{poolName!: string, count: integer, pod: pod}], overrides: {pod: pod}}, status: opaque}`},
		want: `{components: [{each: spec.leaderSpec, name: leader, template: pod}, {each: "spec.pools[*]", name: {path: poolName}, replicas: count, template: pod}],
      dependencies: [{template: spec.overrides.pod}]}`,
	},
	"a replica of two pods": {
		sketch: sketch{scale: ".spec.replicas", schema: `{spec: {replicas: integer, a: pod, b: pod}}`},
		want:   `{replicas: spec.replicas, dependencies: [{template: spec.a}, {template: spec.b}]}`, remark: "does not say how many",
	},
	"a template with no schema": {
		sketch: sketch{schema: `{spec: {template: opaque/The pods to create., mailTemplate: opaque/The text of a mail.}, status: opaque}`},
		want:   `{template: spec.template}`, remark: "spec.mailTemplate",
	},
	"a kind that only describes pods": {sketch: sketch{schema: `{spec: {template: pod}}`}, want: `{dependencies: [{template: spec.template}]}`},
	"a pod on each node": {
		sketch: sketch{schema: `{spec: {template: pod}, status: {desiredNumberScheduled: integer, numberReady: integer}}`},
		want: `{dependencies: [{template: spec.template}], health: {cel: status.numberReady >= status.desiredNumberScheduled},
      status: {sum: [desiredNumberScheduled, numberReady]}}`,
	},
	"references": {
		sketch: sketch{schema: `{spec: {tlsSecretName: string, settings: {configMapRef: {name: string}}, password: selector/A key of a Secret.,
      caSecretRef: {name: string, namespace: string}, values: [{kind!: Secret|ConfigMap, name: string}], serviceAccountName: string,
      login: {secretName: string, secretNamespace: string}, env: [{name: string, valueFrom: {secretKeyRef: selector}}]}}`},
		want: `{dependencies: [{kind: ConfigMap, names: [spec.settings.configMapRef.name]}, {kind: Secret, names: [spec.password.name, spec.tlsSecretName]},
      {kind: ServiceAccount, names: [spec.serviceAccountName]}, {containers: spec}, {kind: Secret, refs: spec.caSecretRef},
      {each: spec.login, when: "item.secretNamespace in ['', metadata.namespace]", kind: Secret, names: [secretName]}, {refs: "spec.values[*]"}]}`,
	},
	"what only looks like a reference": {
		sketch: sketch{schema: `{spec: {clientSecret: string, secretKey: string, secretName: string/The Secret that will be created., storeRef: selector/A SecretStore.,
      writeConnectionSecretToRef: {name: string}, serviceAccount: string/The email of a Google account.}}`},
		want: `{}`, remark: "seems to create them: spec.secretName, spec.writeConnectionSecretToRef",
	},
	"a cluster-scoped kind": {sketch: sketch{cluster: true, schema: `{spec: {secretName: string, template: pod}}`}, want: `{}`, remark: "cluster-scoped"},
	"a condition in a column": {
		sketch: sketch{column: "Available", schema: `{status: {conditions!: conditions, observedGeneration: string, lastSeenGeneration: integer}}`},
		want: `{health: {require: [Available]}, status: {generation: observedGeneration, conditions: {any: [Degraded, Failed, Progressing, Reconciling, Stalled]},
      defaults: {conditions: [], observedGeneration: "0"}}}`, remark: "mean nothing on the hub: status.lastSeenGeneration",
	},
	"conditions of unknown types": {
		sketch: sketch{schema: `{status: {conditions: conditions}}`},
		want: `{health: {cel: "!status.conditions.exists(c, c.type in ['Ready', 'Available'] && c.status != 'True')"},
      status: {conditions: {any: [Degraded, Failed, Progressing, Reconciling, Stalled]}}}`,
	},
	"listed phases": {
		sketch: sketch{schema: `{status: {phase!: Failed|Pending|Ready|Paused}}`},
		want: `{health: {cel: "status.phase in ['Ready', 'Paused']"},
      status: {worst: [{path: phase, order: [Ready, Paused, Pending, Failed], pending: Pending}], defaults: {phase: Pending}}}`,
	},
	"a job": {
		sketch: sketch{schema: `{status: {phase: Failed|Running|Succeeded, startTime: time, completionTime: time,
      tasks: [{name!: string, active: integer, node: string, image: string}]}}`},
		want: `{health: {cel: "!(status.phase in ['Failed'])"}, status: {sum: ["tasks[name=*].active"], last: ["tasks[name=*].*"], min: [startTime], final: [completionTime],
      worst: [{path: phase, order: [Succeeded, Running, Failed], terminal: [Succeeded, Failed], pending: Running}]}}`,
	},
	"odd names":                   {sketch: sketch{schema: `{status: {"a.b/c": string, "no": string, "x\ny": string}}`}, want: `{status: {last: ['["a.b/c"]', "no", '["x\ny"]']}}`},
	"no neutral value":            {sketch: sketch{schema: `{status: {owner!: email}}`}, want: `{}`, remark: "did not pass the check"},
	"no status subresource":       {sketch: sketch{noStatus: true, schema: `{status: {url: string}}`}, want: `{retain: [{path: status}]}`, remark: "no status subresource"},
	"no schema":                   {want: `{}`, remark: "no schema for spec"},
	"no schema, but a scale path": {sketch: sketch{scale: ".spec.replicas", column: "Ready"}, want: `{replicas: spec.replicas, health: {require: [Ready]}}`},
}

// TestRules judges the printed rule, as a user would load it.
func TestRules(t *testing.T) {
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			rules, err := infer.Rules(test.crd(), infer.Options{Whole: test.whole})
			if err != nil {
				t.Fatal(err)
			}
			got := printAndLoad(t, rules)[0].Spec
			if problems := check.Rule(&got, test.crd(), nil).Problems; len(problems) > 0 {
				t.Error(problems)
			}
			want := v1alpha1.RuleSpec{Target: v1alpha1.Target{Group: "example.com", Kind: "Widget", Versions: []string{"v1"}}}
			if err := yaml.UnmarshalStrict([]byte(test.want), &want); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
			if !slices.ContainsFunc(rules[0].Remarks, func(r infer.Remark) bool { return strings.Contains(r.Text, test.remark) }) {
				t.Errorf("no remark says %q: %v", test.remark, rules[0].Remarks)
			}
		})
	}
}

func printAndLoad(t *testing.T, inferred []infer.Rule) (rules []rule.Rule) {
	t.Helper()
	var text strings.Builder
	if err := infer.Write(&text, inferred); err != nil {
		t.Fatal(err)
	}
	documents, err := manifest.Parse("inferred", []byte(text.String()))
	if err != nil {
		t.Fatalf("%v\n%s", err, &text)
	}
	for i, doc := range documents {
		rules = append(rules, rulefile.Decode(doc))
		if diff := cmp.Diff(inferred[i].Spec, rules[i].Spec); diff != "" {
			t.Errorf("printing changed the rule (-inferred +printed)\n%s", diff)
		}
	}
	if _, err := rule.Build(rules, rule.Options{}); err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestVersions(t *testing.T) {
	crd := sketch{scale: ".spec.replicas"}.crd()
	stored := crd.Spec.Versions[0]
	same, other, retired := stored, sketch{}.crd().Spec.Versions[0], stored
	same.Name, other.Name, retired.Name = "v2", "v1beta1", "v1alpha1"
	same.Storage, other.Storage, retired.Storage, retired.Served = false, false, false, false
	crd.Spec.Versions = append(crd.Spec.Versions[:0], retired, other, same, stored)

	rules, err := infer.Rules(crd, infer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for i, r := range printAndLoad(t, rules) {
		got[rules[i].Name] = r.Spec.Target.Versions
	}
	if diff := cmp.Diff(map[string][]string{"widgets.example.com": {"v1", "v2"}, "v1beta1.widgets.example.com": {"v1beta1"}}, got); diff != "" {
		t.Error(diff)
	}
}

func ExampleRules() {
	crd := sketch{scale: ".spec.replicas", schema: `{spec: {replicas!: integer, template: pod}, status: {readyReplicas: integer}}`}.crd()
	rules, err := infer.Rules(crd, infer.Options{Whole: true})
	if err == nil {
		err = infer.Write(os.Stdout, rules)
	}
	if err != nil {
		panic(err)
	}
	// Output:
	// apiVersion: dragoman.io/v1alpha1
	// kind: InterpreterRule
	// metadata: {name: widgets.example.com}
	// spec:
	//   target: {group: example.com, kind: Widget, versions: [v1]}
	//   # The scale subresource names spec.replicas. Drop whole if the replicas can be spread over clusters.
	//   replicas: {path: spec.replicas, whole: true}
	//   # spec.template has the shape of a pod template. It gives requests, placement and dependencies.
	//   template: spec.template
	//   # status.readyReplicas must reach spec.replicas.
	//   health: {cel: "status.readyReplicas >= spec.replicas"}
	//   # Merges go by type and name: counts add up, times take the earliest or latest, and last shows one member's value.
	//   status:
	//     sum: [readyReplicas]
}
