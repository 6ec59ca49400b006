package admission

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// cluster has the namespace "team" and two pools that select it, with 100 and 4 CPU free.
type cluster struct{}

func (cluster) Get(_ context.Context, key client.ObjectKey, object client.Object, _ ...client.GetOption) error {
	if key.Name != "team" {
		return errors.New("the API server is away")
	}
	object.(*corev1.Namespace).Name = key.Name
	return nil
}

func (cluster) List(_ context.Context, list client.ObjectList, _ ...client.ListOption) error {
	return yaml.Unmarshal([]byte(`items:
- {metadata: {name: large}, spec: {selectors: [{}], quota: {hard: {cpu: 100}}}}
- {metadata: {name: other}, spec: {selectors: [{matchLabels: {a: b}}], quota: {hard: {cpu: 4}}}}
- {metadata: {name: tight}, spec: {selectors: [{}], quota: {hard: {cpu: 200}}}, status: {allocation: {granted: {cpu: 190}, draining: {cpu: 6}}}}
`), list.(*v1alpha1.CapacityPoolList))
}

func toJSON(t *testing.T, text string) []byte {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte("{" + text + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func call(t *testing.T, hooks []Hook, path, namespace, old, next string) admission.Response {
	t.Helper()
	request := admissionv1.AdmissionRequest{Operation: admissionv1.Create, Namespace: namespace}
	request.Object.Raw = toJSON(t, next)
	if old != "" {
		request.Operation, request.OldObject.Raw = admissionv1.Update, toJSON(t, old)
	}
	i := slices.IndexFunc(hooks, func(h Hook) bool { return h.Registration.Path() == path })
	return hooks[i].Handler.Handle(t.Context(), admission.Request{AdmissionRequest: request})
}

const (
	release = `metadata: {annotations: {dragoman.io/release: "true"}}, `
	plain   = `metadata: {}, `
	inA     = `spec: {pool: a, claim: {cpu: 4}}`
	inNone  = `spec: {claim: {cpu: 4}}`
	holding = `, status: {pool: a, granted: {requests.cpu: "4"}}`
)

func chosen(pool string) string {
	return `metadata: {annotations: {dragoman.io/pool-chosen: ` + pool + `}}, spec: {pool: ` + pool + `, claim: {cpu: 4}}`
}

func TestMutateClaim(t *testing.T) {
	hooks := MemberHooks(Cluster{Pools: cluster{}, Namespaces: cluster{}})
	for name, tc := range map[string]struct{ namespace, old, next, want string }{
		"the tightest pool":             {"team", "", plain + inNone, chosen("tight")},
		"on update too":                 {"team", inNone, plain + inNone, chosen("tight")},
		"a named pool stays":            {"team", "", plain + inA, plain + inA},
		"no pool is large enough":       {"team", "", plain + `spec: {claim: {cpu: 999}}`, plain + `spec: {claim: {cpu: 999}}`},
		"a failed read refuses nothing": {"away", "", plain + inNone, plain + inNone},
		"a wrong type is the schema's":  {"team", "", `spec: {units: many}`, `spec: {units: many}`},
		"a holder keeps its pool":       {"team", inA + holding, plain + inNone, chosen("a")},
		"so does an earlier choice":     {"team", chosen("a"), plain + inNone, chosen("a")},
		"naming a pool drops the mark":  {"team", chosen("b"), `metadata: {annotations: {dragoman.io/pool-chosen: b}}, ` + inA, plain + inA},
		"release on create":             {"team", "", release + inA + holding, plain + inA + holding},
		"release without a grant":       {"team", inA, release + inA + holding, plain + inA + holding},
		"release with a grant":          {"team", inA + holding, release + inA, release + inA},
		"a new spec ends a release":     {"team", release + `spec: {pool: a, claim: {cpu: 1}}` + holding, release + inA, plain + inA},
	} {
		response := call(t, hooks, "/mutate/claims", tc.namespace, tc.old, tc.next)
		operations, _ := json.Marshal(response.Patches)
		patch, decodeErr := jsonpatch.DecodePatch(operations)
		got, err := patch.Apply(toJSON(t, tc.next))
		if err = errors.Join(decodeErr, err); err != nil || !response.Allowed || !jsonpatch.Equal(got, toJSON(t, tc.want)) {
			t.Errorf("%s: allowed %t, error %v, got %s, want {%s}", name, response.Allowed, err, got, tc.want)
		}
	}
}

func TestValidate(t *testing.T) {
	member, hub := MemberHooks(Cluster{}), HubHooks()
	const bad = `spec: {claim: {cpu: -10}}`
	for name, tc := range map[string]struct {
		hooks           []Hook
		hook, old, next string
		want            string // the fields that are refused
	}{
		"a sound claim":         {member, "claims", "", `spec: {claim: {cpu: 3}, units: 6}`, ""},
		"negative":              {member, "claims", "", bad, "spec.claim[cpu]"},
		"every problem at once": {hub, "claims", "", `spec: {pool: A_, claim: {cpu: "1e999999999", nvidia.com/gpu: 3}, units: 2}`, "spec.claim[cpu] spec.claim[nvidia.com/gpu] spec.pool"},
		"zero units":            {member, "claims", "", `spec: {claim: {cpu: 1}, units: 0}`, "spec.claim[cpu]"},
		"an old fault passes":   {member, "claims", bad, release + bad, ""},
		"moving a holder":       {member, "claims", inA + holding, `spec: {pool: b, claim: {cpu: 4}}`, "spec.pool"},
		"moving a waiter":       {member, "claims", inA, `spec: {pool: b, claim: {cpu: 4}}`, ""},
		"naming its own pool":   {hub, "claims", inNone + holding, inA, ""},
		"a mistyped release":    {member, "claims", inA + holding, `metadata: {annotations: {dragoman.io/release: "yes"}}, ` + inA, "metadata.annotations[dragoman.io/release]"},
		"release on the hub":    {hub, "claims", inA + holding, release + inA, "metadata.annotations[dragoman.io/release]"},
		"a pool": {hub, "pools", "", `spec: {quota: {hard: {cpu: 1}}, units: 3, defaults: {memory: x}, selectors: [{matchExpressions: [{key: a, operator: Is}]}]}`,
			"spec.quota.hard[cpu] spec.defaults[memory] spec.selectors[0]"},
		"a sound queue":        {member, "localqueues", "", `spec: {clusterQueue: gpu}`, ""},
		"a queue with no name": {member, "localqueues", "", `spec: {}`, "spec.clusterQueue"},
		"a bad name":           {hub, "localqueues", "", `spec: {clusterQueue: Not_A_Name}`, "spec.clusterQueue"},
		"a changed name":       {hub, "localqueues", `spec: {clusterQueue: a}`, `spec: {clusterQueue: b}`, "spec.clusterQueue"},
		"an old bad name":      {member, "localqueues", `spec: {clusterQueue: A_}`, `spec: {clusterQueue: A_}`, ""},
	} {
		response := call(t, tc.hooks, "/validate/"+tc.hook, "team", tc.old, tc.next)
		var fields []string
		if details := response.Result.Details; details != nil {
			for _, cause := range details.Causes {
				fields = append(fields, cause.Field)
			}
		}
		if got := strings.Join(fields, " "); got != tc.want || response.Allowed != (tc.want == "") {
			t.Errorf("%s: got %q (%s), want %q", name, got, response.Result.Message, tc.want)
		}
	}
}

func TestShrinkingAPoolBelowItsGrantsWarns(t *testing.T) {
	response := call(t, HubHooks(), "/validate/pools", "",
		`spec: {quota: {hard: {cpu: 8}}}, status: {allocation: {granted: {requests.cpu: "6"}}}`, `spec: {selectors: [{}], quota: {hard: {cpu: 4}}}`)
	if !response.Allowed || len(response.Warnings) != 1 || !strings.Contains(response.Warnings[0], "cpu=6") {
		t.Errorf("allowed %t, warnings %q", response.Allowed, response.Warnings)
	}
}

func TestTheHubChoosesNoPool(t *testing.T) {
	if slices.ContainsFunc(HubHooks(), func(h Hook) bool { return h.Registration.Mutating }) {
		t.Error("the hub has a mutating hook")
	}
}
