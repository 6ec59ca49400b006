package native_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	karmada "github.com/karmada-io/karmada/pkg/resourceinterpreter/default/native"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/native"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func allKinds(t *testing.T) *interpreter.Registry {
	registry := &interpreter.Registry{}
	check(t, native.Register(registry, nil, native.Kinds()...))
	return registry
}

// workload returns an object outside any queue, whose selector, replicas and node selector depend on n.
func workload(t *testing.T, kind interpreter.Kind, n int) (*unstructured.Unstructured, []byte) {
	raw, err := yaml.YAMLToJSON(fmt.Appendf(nil, `
apiVersion: %s
kind: %s
metadata: {name: w, namespace: team, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
spec:
  replicas: %[3]d
  selector: {matchLabels: {id: id%[3]d}}
  template:
    metadata: {labels: {id: id%[3]d}, annotations: {kueue.x-k8s.io/stray: id%[3]d}}
    spec:
      nodeSelector: {pool: pool%[3]d}
      serviceAccountName: runner
      containers: [{name: c, envFrom: [{secretRef: {name: login}}, {configMapRef: {name: settings}}]}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
`, kind.GroupVersion(), kind.Kind, n))
	check(t, err)
	object := &unstructured.Unstructured{}
	check(t, object.UnmarshalJSON(raw))
	return object, raw
}

func TestOutsideAQueueTheAnswersAreKarmadas(t *testing.T) {
	builtIn, registry := karmada.NewDefaultInterpreter(), allKinds(t)
	for _, kind := range registry.Kinds() {
		t.Run(kind.Kind, func(t *testing.T) {
			hub, hubJSON := workload(t, kind, 1)
			member, memberJSON := workload(t, kind, 2)

			want, err := builtIn.GetDependencies(hub)
			check(t, err)
			got, err := offline.Ask(t.Context(), registry, protocol.Attributes{Operation: interpreter.InterpretDependency, Object: hubJSON})
			check(t, err)
			byKind := cmpopts.SortSlices(func(a, b interpreter.Dependency) bool { return a.Kind < b.Kind })
			if diff := cmp.Diff(want, got.Dependencies, byKind); diff != "" || len(want) != 4 {
				t.Errorf("Karmada finds %d dependencies (-Karmada +ours):\n%s", len(want), diff)
			}

			if builtIn.HookEnabled(kind.GroupVersionKind, interpreter.Retain) {
				hub, err = builtIn.Retain(hub, member)
				check(t, err)
			}
			got, err = offline.Ask(t.Context(), registry, protocol.Attributes{Operation: interpreter.Retain, Object: hubJSON, ObservedObject: memberJSON})
			check(t, err)
			retained := &unstructured.Unstructured{}
			check(t, json.Unmarshal(got.Patched.Raw(), retained))
			if diff := cmp.Diff(hub, retained); diff != "" {
				t.Errorf("retained (-Karmada +ours):\n%s", diff)
			}
		})
	}
}

func TestOnlyWhatChangesIsOffered(t *testing.T) {
	for _, kind := range allKinds(t).Kinds() {
		want := []interpreter.Operation{interpreter.InterpretDependency, interpreter.Retain}
		if kind.Kind == "Job" {
			want = append(want, interpreter.InterpretHealth)
			if karmada.NewDefaultInterpreter().HookEnabled(kind.GroupVersionKind, interpreter.InterpretHealth) {
				t.Error("Karmada now judges a Job's health, and our answer must start from that")
			}
		}
		if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(kind.Operations()))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", kind.Kind, diff)
		}
	}
}

func TestOtherKindsAreRefused(t *testing.T) {
	if err := native.Register(&interpreter.Registry{}, nil, "CronJob"); !strings.Contains(fmt.Sprint(err), "choose among Deployment, Job, StatefulSet") {
		t.Errorf("got %v", err)
	}
}

func TestQueuedWorkloads(t *testing.T) {
	documents, err := manifest.Read([]string{"testdata/queue.yaml"}, nil)
	check(t, err)
	registry := allKinds(t)
	for _, doc := range documents {
		c := casefile.Decode(doc)
		t.Run(c.Name, func(t *testing.T) {
			check(t, c.Run(t.Context(), registry, casefile.Options{}))
			if c.Attributes.Operation != interpreter.Retain {
				return
			}
			once, err := offline.Ask(t.Context(), registry, c.Attributes)
			check(t, err)
			c.Attributes.Object = once.Patched.Raw()
			twice, err := offline.Ask(t.Context(), registry, c.Attributes)
			check(t, err)
			if twice.Patch != nil {
				t.Errorf("retaining twice patches again: %s", twice.Patch)
			}
		})
	}
}
