package rules_test

import (
	"fmt"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

// newScalableWidget has a schema, in which spec.b is the count.
func newScalableWidget(t *testing.T, group string) (widget, *harness.CRD) {
	type props = apiextensionsv1.JSONSchemaProps
	w := widget{t, schema.GroupVersionKind{Group: group + ".test", Version: "v1", Kind: "Widget"}}
	crd := harness.OpenCRD(w.GroupVersionKind)
	version := &crd.Spec.Versions[0]
	version.Subresources.Scale = &apiextensionsv1.CustomResourceSubresourceScale{SpecReplicasPath: ".spec.b", StatusReplicasPath: ".status.b"}
	version.Schema.OpenAPIV3Schema = &props{Type: "object", Properties: map[string]props{"spec": {Type: "object", Properties: map[string]props{
		"a": {Type: "integer"}, "b": {Type: "integer"}, "colour": {Type: "string"}, "free": {Type: "object", XPreserveUnknownFields: new(true)},
	}}}}
	harness.Must(t, hub.InstallCRDs(t.Context(), crd))
	return w, crd
}

func TestARuleIsCheckedAgainstItsCRD(t *testing.T) {
	t.Parallel()
	w, _ := newScalableWidget(t, "checked")
	refused(t, w.apply(hub.Account, "a", "[v1]", "retain: [{path: spec.color}]"), `did you mean "colour"?`)
	refused(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.colour"), "is a string, not an integer")

	warnings := func(w widget) string {
		// kubectl prints warnings with its errors, and this flag makes them one.
		out, err := hub.Kubectl(t.Context(), "---\n"+w.rule("a", "[v1]", "replicas: spec.free.count"), "create", "--warnings-as-errors", "-f", "-")
		return fmt.Sprint(out, err)
	}
	if got := warnings(w); !strings.Contains(got, "spec.free has no schema") {
		t.Errorf("no warning of the part with no schema: %s", got)
	}
	w.reports("a", "Accepted", "")
	refused(t, w.apply(hub.Account, "b", "[]", `health: {cel: "spec.colour > 1"}`), "does not fit the CRD's types")

	w.Group = "undefined.test"
	if got := warnings(w); !strings.Contains(got, "no CRD for Widget.undefined.test") {
		t.Errorf("no warning of the missing CRD: %s", got)
	}
}

func TestALabelledCRDIsInferred(t *testing.T) {
	t.Parallel()
	w, crd := newScalableWidget(t, "inferred")
	patch := func(kind types.PatchType, text string) {
		harness.Must(t, hub.Client.Patch(t.Context(), crd.DeepCopy(), client.RawPatch(kind, []byte(text))))
	}
	label := func(value string) {
		patch(types.MergePatchType, `{"metadata": {"labels": {"dragoman.io/infer": `+value+`}}}`)
	}

	label(`"true"`)
	harness.Eventually(t, "it is whole", w.answers("replicas: 1"))
	harness.Eventually(t, "it is never revised", w.registered("InterpretDependency InterpretReplica"))

	label(`"divide"`)
	// A rule without versions builds on the inferred one, however soon after the label it comes.
	harness.Must(t, w.apply(hub.Account, "own", "[]", "retain: [{path: spec.colour}]"))
	w.reports("own", "Accepted", "inferred.test/v1 Widget")
	harness.Eventually(t, "it is divided", w.answers("replicas: 2"))
	harness.Eventually(t, "it is revised", w.registered(divided))
	w.delete("own")

	patch(types.JSONPatchType, `[{"op": "replace", "path": "/spec/versions/0/subresources/scale/specReplicasPath", "value": ".spec.a"}]`)
	harness.Eventually(t, "it follows the CRD", w.answers("replicas: 1"))

	label(`"divid"`)
	harness.Eventually(t, "a mistyped value gives errors", w.answers(`Unsupported value: "divid"`))
	harness.Must(t, w.registered(divided)())
	label(`null`)
	harness.Eventually(t, "it is gone", w.answers("no rule"))
	harness.Eventually(t, "it is unregistered", w.registered(""))
}

func TestInferReadsACluster(t *testing.T) {
	t.Parallel()
	w, crd := newScalableWidget(t, "printed")
	rule, err := harness.Dragoman(t.Context(), "infer", crd.Name, "--kubeconfig", hub.Kubeconfig)
	harness.Must(t, err)
	harness.Must(t, hub.Apply(t.Context(), "", rule))
	harness.Eventually(t, "the printed rule is in effect", w.answers("replicas: 2"))

	if _, err := harness.Dragoman(t.Context(), "infer", "Widget", "--kubeconfig", hub.Kubeconfig); err == nil || !strings.Contains(err.Error(), "plural.group") {
		t.Errorf("got %v; want a hint about the name", err)
	}
}
