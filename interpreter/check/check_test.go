package check_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/interpreter/check"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func widgetCRD() *apiextensionsv1.CustomResourceDefinition {
	var crd apiextensionsv1.CustomResourceDefinition
	data, err := os.ReadFile("testdata/widget.yaml")
	if err == nil {
		err = yaml.UnmarshalStrict(data, &crd)
	}
	if err != nil {
		panic(err)
	}
	return &crd
}

func widgetRule(t *testing.T, versions, sections string) *v1alpha1.RuleSpec {
	t.Helper()
	var spec v1alpha1.RuleSpec
	text := fmt.Sprintf("{target: {group: example.com, kind: Widget, versions: [%s]}, %s}", versions, sections)
	if err := yaml.UnmarshalStrict([]byte(text), &spec); err != nil {
		t.Fatal(err)
	}
	return &spec
}

func TestRule(t *testing.T) {
	for name, test := range map[string]struct{ versions, sections, problem, note string }{
		"a sound rule": {sections: `replicas: spec.replicas, template: spec.template,
			health: {idle: spec.paused, require: [Ready], cel: "status.ready >= spec.replicas && metadata.labels['a/b'] == 'c'"},
			retain: [{path: "spec.template.spec.containers[name=*].image", when: "has(observed.spec.added)"}],
			dependencies: [{kind: Secret, refs: spec.secretRef}],
			status: {sum: [ready, counts.*, "pools[name=*].size"], last: [counts.note], min: [started], union: [hosts], conditions: {}}`},
		"typo":                  {sections: `replicas: spec.replcas`, problem: `spec.replicas: Invalid value: "spec.replcas": spec has no field "replcas" (did you mean "replicas"?)`},
		"count of a wrong type": {sections: `replicas: spec.paused`, problem: "spec.paused is a boolean, not an integer"},
		"pod spec as template":  {sections: `template: spec.template.spec`, problem: "use podSpec"},
		"list as object":        {sections: `prune: [spec.template.spec.containers.image]`, problem: "is a list: select its items"},
		"map as list":           {sections: `prune: ["spec.roles[*]"]`, problem: "is a map, not a list"},
		"unknown key":           {sections: `retain: [{path: "spec.template.spec.containers[nam=*].image"}]`, problem: `did you mean "name"`},
		"typo under each":       {sections: `components: [{each: spec.roles.*, replicas: replica, template: template}]`, problem: `spec.roles.* has no field "replica"`},
		"typo in each":          {sections: `components: [{each: spec.role.*, replicas: replicas, when: "item.replicas > 0"}]`, problem: `did you mean "roles"`},
		"fields chosen by key":  {sections: `dependencies: [{each: spec.*, when: "key in ['secretRef'] && has(item.name)", kind: Secret, names: [name]}]`},
		"a mistyped key":        {sections: `dependencies: [{each: spec.*, when: "key == 'secretRf'", kind: Secret, names: [name]}]`, problem: `did you mean "secretRef"`},
		"a computed name":       {sections: `dependencies: [{kind: Secret, name: {cel: "'a-' + metadata.nam"}}]`, problem: `did you mean "name"`},
		"conditional replicas":  {sections: `replicas: {path: spec.replicas, when: spec.pausd}`, problem: `did you mean "paused"`},
		"a queue's paths":       {sections: `queue: {suspend: spec.paused, holds: [spec.replics]}`, problem: "spec.queue.holds[0]"},
		"rooted path":           {sections: `components: [{each: spec.roles.*, replicas: $.spec.replicas}]`},
		"name of an object":     {sections: `dependencies: [{kind: Secret, names: [spec.secretRef]}]`, problem: "is an object, not a string"},
		"no schema":             {sections: `replicas: spec.free.a.b`, note: "spec.replicas: not checked: spec.free has no schema"},

		"sum of text":           {sections: `status: {sum: [ready, selector]}`, problem: "cannot be added up"},
		"sum over a wildcard":   {sections: `status: {sum: [ready, counts.*]}`, problem: "status.counts.note is a string"},
		"all of a number":       {sections: `status: {all: [ready]}`, problem: "not a boolean"},
		"max of states":         {sections: `status: {sum: [ready], max: [phase]}`, problem: "use worst"},
		"union of keyed items":  {sections: `status: {sum: [ready], union: [pools]}`, problem: "one item for each name"},
		"mistyped state":        {sections: `status: {sum: [ready], worst: [{path: phase, order: [Runnin1, Failed]}]}`, problem: `did you mean "Running"`},
		"not conditions":        {sections: `status: {sum: [ready], conditions: {paths: [hosts]}}`, problem: "not a list of conditions"},
		"required at the top":   {sections: `status: {sum: [total]}`, problem: "before members report: status.ready: Required"},
		"required in an item":   {sections: `status: {sum: [ready, "pools[name=*].used"]}`, problem: "requires status.pools[name=*].size"},
		"no status subresource": {versions: "v1alpha1", sections: `status: {sum: [ready]}`, problem: "no status subresource"},

		"CEL typo":             {sections: `health: {cel: status.redy > 0}`, problem: `status has no field "redy" (did you mean "ready"?)`},
		"CEL typo in has":      {sections: `health: {cel: has(self.spec.pause)}`, problem: `did you mean "paused"`},
		"CEL typo in a loop":   {sections: `health: {cel: "status.pools.filter(p, p.size > 0).all(p, p.usd > 0)"}`, problem: `did you mean "used"`},
		"CEL typo by index":    {sections: `health: {cel: "spec.roles[spec.added].replica > status.pools[0].size"}`, problem: `did you mean "replicas"`},
		"CEL types":            {sections: `health: {cel: status.selector > 3}`, problem: "(string, int)"},
		"CEL result":           {sections: `health: {cel: status.ready}`, problem: "must give a boolean"},
		"CEL state":            {sections: `health: {cel: "status.phase in ['Running', 'Pendng']"}`, problem: `did you mean "Pending"`},
		"CEL objects are maps": {sections: `health: {cel: "'good' in status.counts && size(spec.roles) > 0 && spec.roles.all(k, spec.roles[k].replicas > 0)"}`},
		"CEL optionals":        {sections: `health: {cel: "spec.?secretRef.name.orValue('') != '' && {'a': 1}.a == 1 && math.greatest(status.ready, 1) > 0"}`},

		"a field of one version":   {versions: "v1, v1beta1", sections: `prune: [spec.added]`, note: "spec.added is not in v1beta1"},
		"a field of no version":    {versions: "v1, v1beta1", sections: `prune: [spec.xyzzy]`, problem: `has no field "xyzzy"`},
		"a type that changed":      {versions: "v1, v1beta1", sections: `replicas: spec.size`, problem: "in v1beta1, spec.size is a string"},
		"a version that is absent": {versions: "v1, v2", sections: `replicas: spec.replicas`, note: "not checked for v2"},
	} {
		t.Run(name, func(t *testing.T) {
			if test.versions == "" {
				test.versions = "v1"
			}
			report := check.Rule(widgetRule(t, test.versions, strings.ReplaceAll(test.sections, "\t", " ")), widgetCRD(), nil)
			expectOne(t, "problems", report.Problems, test.problem)
			expectOne(t, "notes", report.Notes, test.note)
		})
	}
}

// expectOne wants no item, or else just one that holds part.
func expectOne[T any](t *testing.T, what string, items []T, part string) {
	t.Helper()
	if part == "" && len(items) > 0 || part != "" && (len(items) != 1 || !strings.Contains(fmt.Sprint(items[0]), part)) {
		t.Errorf("%s = %v, want %q", what, items, part)
	}
}

func TestRuleInheritsVersions(t *testing.T) {
	earlier, err := rule.Build([]rule.Rule{{Spec: *widgetRule(t, "v1beta1", "replicas: spec.replicas")}}, rule.Options{})
	if err != nil {
		t.Fatal(err)
	}
	report := check.Rule(widgetRule(t, "", "prune: [spec.added]"), widgetCRD(), earlier)
	expectOne(t, "versions", report.Versions, "v1beta1")
	expectOne(t, "problems", report.Problems, `no field "added"`)
}

func TestStatusValidator(t *testing.T) {
	validator, err := check.NewStatusValidator(widgetCRD(), "v1")
	if err != nil {
		t.Fatal(err)
	}
	for status, problem := range map[string]string{
		`{"ready":1,"unknown":1,"phase":null}`: "",
		`{}`:                                   "status.ready: Required",
		`{"ready":1,"hosts":["a","b","c"]}`:    "status.hosts: Too many",
		`{"ready":2,"total":1}`:                "more are ready than exist",
		`{"ready":1,"pools":[{"name":"a","size":1},{"name":"a","size":2}]}`: "Duplicate",
	} {
		expectOne(t, status, validator.Validate(t.Context(), document.MustParse(status)), problem)
	}
}

func ExampleRule() {
	spec := &v1alpha1.RuleSpec{
		Target:   v1alpha1.Target{Group: "example.com", Kind: "Widget", Versions: []string{"v1"}},
		Replicas: &v1alpha1.Count{Path: "spec.replica"},
	}
	for _, problem := range check.Rule(spec, widgetCRD(), nil).Problems {
		fmt.Println(problem.Detail)
	}
	// Output: spec has no field "replica" (did you mean "replicas"?)
}
