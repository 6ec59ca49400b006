package rules_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

const divided = "InterpretDependency InterpretReplica Retain ReviseReplica"

func TestARuleTakesEffectOnEveryReplica(t *testing.T) {
	t.Parallel()
	w := widget{t, schema.GroupVersionKind{Group: "effect.test", Version: "v1", Kind: "Widget"}}
	harness.Must(t, w.apply(hub.Account, "base", "[v1]", "replicas: spec.a"))
	w.reports("base", "NotRegistered", "serves none of its versions")
	harness.Must(t, hub.InstallCRDs(t.Context(), harness.OpenCRD(w.GroupVersionKind)))
	w.reports("base", "Accepted", "effect.test/v1 Widget")
	harness.Eventually(t, "it is answered", w.answers("replicas: 1"))
	harness.Eventually(t, "it is registered", w.registered(divided))

	harness.Must(t, w.apply(hub.Account, "another", "[]", "replicas: spec.b, health: {require: [Ready]}"))
	harness.Eventually(t, "the layer wins", w.answers("replicas: 2"))
	harness.Eventually(t, "it adds an operation", w.registered("InterpretDependency InterpretHealth InterpretReplica Retain ReviseReplica"))
	w.delete("another")
	harness.Eventually(t, "the layer is gone", w.answers("replicas: 1"))
	w.delete("base")
	harness.Eventually(t, "the kind is gone", w.answers("no rule"))
	harness.Eventually(t, "it is unregistered", w.registered(""))
}

func TestABrokenRuleIsRefused(t *testing.T) {
	t.Parallel()
	w := newWidget(t, "refused")
	refused(t, w.apply(hub.Account, "a", "[v1]", `health: {cel: "status.ready >"}`), "spec.health.cel")
	refused(t, w.apply(hub.Account, "a", "[v1]", "replicas: [1]"), "replicas")
	refused(t, w.apply(hub.Account, "a", "[]", "replicas: spec.a"), "spec.target.versions")

	harness.Must(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.a"))
	harness.Must(t, w.apply(hub.Account, "b", "[]", "retain: [{path: spec.c}]"))
	patch := client.RawPatch(types.MergePatchType, []byte(`{"spec": {"target": {"group": "elsewhere.test"}}}`))
	refused(t, hub.Client.Patch(t.Context(), w.object("a"), patch), "would break InterpreterRule b.refused.test")
}

func TestABrokenRuleGivesErrorsAndStaysRegistered(t *testing.T) {
	t.Parallel()
	for i, c := range []struct{ name, versions, spec, message string }{
		{"does not compile", "[v1]", `replicas: spec.a, health: {cel: "status.ready >"}, disable: [InterpretHealth]`, "spec.health.cel"},
		{"has a field of the wrong type", "[v1]", "replicas: [1]", "replicas"},
		{"has lost its versions", "[]", "replicas: spec.a", "spec.target.versions"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			w := newWidget(t, fmt.Sprint("broken", i))
			harness.Must(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.a"))
			harness.Eventually(t, "it is registered", w.registered(divided))

			harness.Must(t, w.apply(unchecked, "a", c.versions, c.spec))
			w.reports("a", "Invalid", c.message)
			harness.Eventually(t, "calls fail", w.answers("error: "))
			harness.Consistently(t, time.Second, "it is registered", w.registered(divided))
			label := client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"labels": {"a": "b"}}}`))
			harness.Must(t, hub.Client.Patch(t.Context(), w.object("a"), label))

			harness.Must(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.b"))
			harness.Eventually(t, "the repair is answered", w.answers("replicas: 2"))
			w.reports("a", "Accepted", "")
		})
	}
}

func TestABrokenLayerBlocksItsKind(t *testing.T) {
	t.Parallel()
	w := newWidget(t, "layer")
	harness.Must(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.a"))
	harness.Must(t, w.apply(unchecked, "b", "[]", "replicas: [1]"))
	w.reports("a", "Blocked", "b.layer.test")
	harness.Eventually(t, "calls name the broken rule", w.answers("b.layer.test"))
	w.delete("b")
	w.reports("a", "Accepted", "")
}

func TestARuleMayNotReviseWhatLuaSchedulesByComponents(t *testing.T) {
	t.Parallel()
	w := newWidget(t, "lua")
	harness.Must(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.a"))
	harness.Must(t, hub.Apply(t.Context(), "", `
apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: parts}
spec:
  target: {apiVersion: lua.test/v1, kind: Widget}
  customizations: {componentResource: {luaScript: "function GetComponents(o) return {} end"}}`))
	w.reports("a", "Conflict", "ResourceInterpreterCustomization parts")
	harness.Eventually(t, "its replicas are unregistered", w.registered("InterpretDependency Retain"))
	harness.Must(t, w.apply(hub.Account, "b", "[v1]", "retain: [{path: spec.c}]"))

	w.delete("a")
	harness.Eventually(t, "the hook has seen the Lua", func() error {
		err := w.apply(hub.Account, "a", "[v1]", "replicas: spec.a")
		if err == nil {
			w.delete("a")
			return errors.New("the rule was admitted")
		}
		refused(t, err, "scale the workload to zero")
		return nil
	})
}

// This test is not parallel, because it takes the shared API server away.
func TestTheLastRulesOutliveTheAPIServer(t *testing.T) {
	w := newWidget(t, "outage")
	harness.Must(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.a"))
	w.reports("a", "Accepted", "")
	harness.Eventually(t, "it is answered", w.answers("replicas: 1"))
	harness.Eventually(t, "nothing is written at rest", func() error {
		recorder := hub.Record(t)
		time.Sleep(2 * time.Second)
		return recorder.Requests().By(serverUser).Writes().None()
	})

	hub.APIServer.Kill()
	harness.Consistently(t, 6*time.Second, "both replicas answer", func() error {
		return errors.Join(w.answers("replicas: 1")(),
			harness.Probe(nil, replicas[0].HealthURL+"/readyz")(t.Context()), harness.Probe(nil, replicas[1].HealthURL+"/readyz")(t.Context()))
	})
	harness.Must(t, hub.APIServer.Start(t.Context()))
	harness.Eventually(t, "rules can be changed", func() error { return w.apply(hub.Account, "a", "[v1]", "replicas: spec.b") })
	harness.Eventually(t, "the change is answered", w.answers("replicas: 2"))
	w.reports("a", "Accepted", "")
}

func TestOnlyExtendedNativeKindsAreRegistered(t *testing.T) {
	t.Parallel()
	rule := func(group, kind string) string {
		return fmt.Sprintf("apiVersion: dragoman.io/v1alpha1\nkind: InterpreterRule\nmetadata: {name: keep.%s}\n"+
			"spec: {target: {group: %[1]s, kind: %s}, retain: [{path: spec.template.spec.nodeSelector}]}", group, kind)
	}
	harness.Must(t, hub.Apply(t.Context(), "", rule("batch", "Job")))
	batch, apps := widget{t, schema.GroupVersionKind{Group: "batch"}}, widget{t, schema.GroupVersionKind{Group: "apps"}}
	batch.reports("keep", "Accepted", "batch/v1 Job")
	harness.Must(t, batch.registered("InterpretDependency InterpretHealth Retain")())

	refused(t, hub.Apply(t.Context(), "", rule("apps", "Deployment")), "--extend-native=Deployment")
	harness.Must(t, unchecked.Apply(t.Context(), "", rule("apps", "Deployment")))
	apps.reports("keep", "Invalid", "--extend-native=Deployment")
	harness.Consistently(t, time.Second, "a mistake does not take Deployments from Karmada", apps.registered(""))
}
