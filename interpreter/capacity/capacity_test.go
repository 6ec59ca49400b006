package capacity_test

import (
	"encoding/json"
	"strings"
	"testing"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// The starts of objects, in YAML's flow style.
const (
	claim        = "apiVersion: dragoman.io/v1alpha1, kind: CapacityClaim, "
	pool         = "apiVersion: dragoman.io/v1alpha1, kind: CapacityPool, "
	capsuleClaim = "apiVersion: capsule.clastix.io/v1beta2, kind: ResourcePoolClaim, "
	capsulePool  = "apiVersion: capsule.clastix.io/v1beta2, kind: ResourcePool, "
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func object(fields string) []byte { return must(yaml.YAMLToJSON([]byte("{" + fields + "}"))) }

func condition(kind, status, reason string) string {
	return "{type: " + kind + ", status: '" + status + "', reason: " + reason + ", message: because, lastTransitionTime: '2030-01-01T00:00:00Z'}"
}

func try(t *testing.T, question protocol.Attributes) (offline.Result, error) {
	var registry interpreter.Registry
	if err := capacity.Register(&registry); err != nil {
		t.Fatal(err)
	}
	return offline.Ask(t.Context(), &registry, question)
}

func ask(t *testing.T, question protocol.Attributes) offline.Result {
	t.Helper()
	result, err := try(t, question)
	if err != nil {
		t.Fatalf("%s of %s: %v", question.Operation, question.Object, err)
	}
	return result
}

// report returns what InterpretStatus makes of a member's copy. Without a copy, the member is silent.
func report(t *testing.T, cluster string, copied []byte) workv1alpha2.AggregatedStatusItem {
	item := workv1alpha2.AggregatedStatusItem{ClusterName: cluster}
	if copied != nil {
		item.Status = &runtime.RawExtension{Raw: ask(t, protocol.Attributes{Operation: interpreter.InterpretStatus, Object: copied}).RawStatus.Raw}
	}
	return item
}

// expect checks the fields that want names, as `path: value` in YAML with slashes between the steps. Null means absent.
func expect(t *testing.T, got document.Value, want string) {
	t.Helper()
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(object(want), &fields); err != nil {
		t.Fatal(err)
	}
	for path, value := range fields {
		found := got
		for step := range strings.SplitSeq(path, "/") {
			if key, text, keyed := strings.Cut(step, "="); keyed {
				_, found = found.Find(key, text)
			} else {
				found = found.Get(strings.ReplaceAll(step, "~", "/"))
			}
		}
		if wanted := must(document.Parse(value)); (found.Exists() || wanted.Exists()) && !document.Equal(found, wanted) {
			t.Errorf("%s is %s, want %s", path, found.Raw(), value)
		}
	}
}
