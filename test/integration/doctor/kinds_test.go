package doctor_test

import (
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

const cloneSets = "apps.kruise.io/v1beta1 CloneSet"

func TestShadowedByLua(t *testing.T) {
	create(t, hub.Account, "", lua("old", sample.CloneSet, "-- a script", "healthInterpretation", "replicaRevision"),
		lua("other-version", sample.CloneSet.GroupKind().WithVersion("v9"), "-- a script", "healthInterpretation"))
	finds(t, "error shadowed-by-lua "+cloneSets).says(t, "ResourceInterpreterCustomization old answers ReviseReplica, InterpretHealth,")
}

func TestOnlyAnEarlierWebhookShadows(t *testing.T) {
	named := func(name, operation string) string {
		return webhook{name: name, address: urlOf(serve.URL), ca: serveCA(t),
			rules: `{operations: [` + operation + `], apiGroups: [apps.kruise.io], apiVersions: ["*"], kinds: ["*"]}`}.String()
	}
	create(t, hub.Account, "", named("zebra", "InterpretHealth"))
	finds(t)
	// Karmada compares "CONFIGURATION/HOOK", so this longer name comes before "dragoman".
	create(t, hub.Account, "", named("dragoman-old", "InterpretDependency"))
	finds(t, "error shadowed-by-webhook "+cloneSets).says(t, "dragoman-old answers InterpretDependency,")
}

func TestRulesThatDoNothing(t *testing.T) {
	kind := newKind(t, "Ruled", hub)
	create(t, unchecked, "",
		rule("broken", kind, `health: {cel: "status.ready &&"}`),
		rule("mistyped", kind.GroupVersion().WithKind("Rulde"), "replicas: spec.replicas"))
	finds(t, "error rule-rejected InterpreterRule broken", "warning rule-unused InterpreterRule mistyped").says(t, "Invalid")
}

func TestUninterpretedKinds(t *testing.T) {
	namespace, kind := hub.Namespace(t, nil), newKind(t, "Stranger", hub)
	create(t, hub.Account, namespace, binding(kind, namespace, "a", duplicated), binding(kind, namespace, "b", duplicated),
		binding(configMap, namespace, "c", duplicated),
		binding(sample.CloneSet.GroupKind().WithVersion("v9"), namespace, "d", duplicated))
	const newer = "warning kind-uninterpreted apps.kruise.io/v9 CloneSet"
	finds(t, "warning kind-uninterpreted doctor.test/v1 Stranger", newer).says(t, "2 propagated objects", "dragoman infer", "Dragoman's rule is for v1alpha1, v1beta1")
	expect(t, reader, []string{"--namespace=default"})

	create(t, unchecked, "", rule("stranger", kind, "replicas: spec.replicas"))
	finds(t, newer)
}

func TestComponentsAndRevise(t *testing.T) {
	namespace, kind := hub.Namespace(t, nil), newKind(t, "Both", hub)
	create(t, hub.Account, namespace, lua("both", kind, "-- a script", "componentResource", "replicaRevision"), binding(kind, namespace, "a", duplicated))
	finds(t, "warning components-and-revise doctor.test/v1 Both")
	create(t, hub.Account, namespace, binding(kind, namespace, "b", duplicated+", components: [{name: worker, replicas: 2}]"))
	finds(t, "error components-and-revise doctor.test/v1 Both")
}

func TestNoStatusSubresource(t *testing.T) {
	namespace := hub.Namespace(t, nil)
	flow, setting := schema.GroupVersionKind{Group: "doctor.test", Version: "v1", Kind: "Flow"}, schema.GroupVersionKind{Group: "doctor.test", Version: "v1", Kind: "Setting"}
	flows, settings := harness.OpenCRD(flow), harness.OpenCRD(setting)
	flows.Spec.Versions[0].Subresources, settings.Spec.Versions[0].Subresources = nil, nil
	// A kind with no status at all lacks nothing.
	settings.Spec.Versions[0].Schema.OpenAPIV3Schema = &apiextensionsv1.JSONSchemaProps{Type: "object"}
	harness.Must(t, hub.InstallCRDs(t.Context(), flows, settings))
	create(t, hub.Account, namespace, binding(flow, namespace, "a", duplicated), binding(setting, namespace, "a", duplicated),
		lua("flow", flow, "-- a script", "healthInterpretation"), lua("setting", setting, "-- a script", "healthInterpretation"))
	const finding = " no-status-subresource CustomResourceDefinition flows.doctor.test"
	finds(t, "warning"+finding)

	create(t, hub.Account, "", lua("flow-status", flow, "-- a script", "statusAggregation"))
	finds(t, "error"+finding).says(t, "flow-status answers AggregateStatus")
}
