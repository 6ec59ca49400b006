package pools_test

import (
	"fmt"
	"slices"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
)

const unhooked = `labels: {unhooked: ""}`

func TestMistakesAreRefusedWithTheirFields(t *testing.T) {
	t.Parallel()
	a, _ := newPool(t, "refuse", "cpu: 4")
	a.awaitRefusal(claimYAML("name: c", "claim: {nvidia.com/gpu: 3}, units: 2"), "spec.claim[nvidia.com/gpu]")
	a.awaitRefusal(claimYAML("name: c", "claim: {gpus: 1}"), "spec.claim[gpus]")
	a.awaitRefusal(poolYAML("bad", "quota: {hard: {cpu: 1}}, units: 3"), "spec.quota.hard[cpu]")

	// The CRD alone stops these.
	for amount, want := range map[string]string{`-10`: "negative", `"-10"`: "negative", `lots`: "spec.claim.cpu", `"1e999999999"`: "spec.claim.cpu"} {
		a.awaitRefusal(claimYAML("name: c, "+unhooked, "claim: {cpu: "+amount+"}"), want)
	}
	a.apply(claimYAML("name: held, "+unhooked, "pool: refuse, claim: {cpu: 1}"))
	a.await("held", "Granted Idle cpu=1")
	err := cluster.Apply(t.Context(), a.name, claimYAML("name: held, "+unhooked, "pool: other, claim: {cpu: 1}"))
	harness.Must(t, says(err, "spec.pool: Forbidden: cannot change while the claim holds a grant"))
}

func TestTheHookChoosesThePool(t *testing.T) {
	t.Parallel()
	a, _ := newPool(t, "choose", "cpu: 100")
	addPool(t, "choose-tight", "choose", "cpu: 4")
	harness.Eventually(t, "the tightest pool is chosen, and the release dropped", func() error {
		claim, err := a.create(claimYAML(`name: c, annotations: {dragoman.io/release: "true"}`, "claim: {cpu: 4}"), client.DryRunAll)
		harness.Must(t, err)
		return harness.Equal(map[string]string{v1alpha1.PoolChosenAnnotation: "choose-tight"}, claim.GetAnnotations())
	})

	a.claim("c", "choose-tight", "cpu: 4")
	a.await("c", "Granted Idle cpu=4")
	harness.Eventually(t, "emptying the pool of a holder puts it back", func() error {
		var claim v1alpha1.CapacityClaim
		harness.Must(t, a.get("c", &claim))
		harness.Must(t, cluster.Client.Patch(t.Context(), &claim, client.RawPatch(types.MergePatchType, []byte(`{"spec": {"pool": null}}`)), client.DryRunAll))
		return harness.Equal("choose-tight", claim.Spec.Pool)
	})
}

func TestTheControllerMakesUpForTheHooks(t *testing.T) {
	t.Parallel()
	a, _ := newPool(t, "unhooked", "cpu: 4, memory: 8589934592")
	a.apply(claimYAML("name: absurd, "+unhooked, `pool: unhooked, claim: {cpu: "9e99"}`))
	a.await("absurd", "Invalid Idle")
	// The API server takes this time, and Go's parser does not.
	a.kubectl("patch", "capacityclaim", "absurd", "--subresource=status", "--type=json", "--patch",
		`[{"op": "replace", "path": "/status/conditions/0/lastTransitionTime", "value": "2026-01-01t00:00:00z"}]`)

	a.apply(claimYAML(`name: sound, annotations: {dragoman.io/release: "true"}, `+unhooked, "claim: {memory: 8589934592}"))
	a.await("sound", "Granted Idle memory=8589934592")
	a.await("absurd", "Invalid Idle")
}

func TestLocalQueues(t *testing.T) {
	t.Parallel()
	policy := func() (admissionv1.FailurePolicyType, error) {
		var configuration admissionv1.ValidatingWebhookConfiguration
		err := cluster.Client.Get(t.Context(), client.ObjectKey{Name: "dragoman"}, &configuration)
		if i := slices.IndexFunc(configuration.Webhooks, func(h admissionv1.ValidatingWebhook) bool { return h.Name == "localqueues.dragoman.io" }); i >= 0 {
			return *configuration.Webhooks[i].FailurePolicy, err
		}
		return "", err
	}
	harness.Eventually(t, "the hooks are registered", func() error { _, err := policy(); return err })
	if got, _ := policy(); got != "" {
		t.Fatal("the hook is registered without its CRD")
	}

	crd := harness.OpenCRD(schema.GroupVersionKind{Group: "kueue.x-k8s.io", Version: "v1beta2", Kind: "LocalQueue"})
	older := crd.Spec.Versions[0]
	older.Name, older.Storage = "v1beta1", false
	crd.Spec.Versions = append(crd.Spec.Versions, older)
	harness.Must(t, cluster.InstallCRDs(t.Context(), crd))
	a := team{t, cluster.Namespace(t, nil)}
	for _, version := range []string{"v1beta1", "v1beta2"} {
		const queue = "---\n{apiVersion: kueue.x-k8s.io/%s, kind: LocalQueue, metadata: {name: %[1]s}, spec: {clusterQueue: %s}}"
		a.awaitRefusal(fmt.Sprintf(queue, version, "Not_A_Name"), "spec.clusterQueue: Invalid value")
		stored, err := a.create(fmt.Sprintf(queue, version, "gpu"))
		harness.Must(t, err)
		stored.(*unstructured.Unstructured).Object["spec"] = map[string]any{"clusterQueue": "cpu"}
		harness.Eventually(t, "a change is refused", func() error {
			return says(cluster.Client.Update(t.Context(), stored, client.DryRunAll), "immutable")
		})
	}
	if got, _ := policy(); got != admissionv1.Ignore {
		t.Errorf("the failure policy is %q, so an outage would block Kueue", got)
	}
}
