package chart_test

import (
	"context"
	"errors"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

// configurations counts the interpreter, mutating and validating configurations of one name.
func configurations(t *testing.T, name string) [3]int {
	var found [3]int
	for i, object := range []client.Object{
		&configv1alpha1.ResourceInterpreterWebhookConfiguration{},
		&admissionv1.MutatingWebhookConfiguration{},
		&admissionv1.ValidatingWebhookConfiguration{},
	} {
		err := cluster.Client.Get(t.Context(), client.ObjectKey{Name: name}, object)
		harness.Must(t, client.IgnoreNotFound(err))
		if err == nil {
			found[i] = 1
		}
	}
	return found
}

// The subtests are serial, because both modes register under the release's name.
func TestServersLiveWithinTheirRBAC(t *testing.T) {
	harness.Must(t, cluster.InstallCRDs(t.Context(), sample.CRDs()...))
	const quick = "replicas=1,extraArgs={--shutdown-delay=0s}"

	for _, c := range []struct {
		mode   string
		deploy func(context.Context, *harness.Cluster, ...string) (*chart.Deployment, error)
		want   [3]int
		work   func(*testing.T)
	}{
		{"serve", chart.Serve, [3]int{1, 0, 1}, acceptRule},
		{"agent", chart.Agent, [3]int{0, 1, 1}, grantClaim},
	} {
		t.Run(c.mode, func(t *testing.T) {
			ctx, recorder := t.Context(), cluster.Record(t)
			deployment, err := c.deploy(ctx, cluster, quick)
			harness.Must(t, err)
			harness.Eventually(t, "it is registered", func() error { return harness.Equal(c.want, configurations(t, chart.Release)) })
			c.work(t)

			harness.Must(t, deployment.Upgrade(ctx, quick,
				"registration.name=renamed,registration.formerNames={dragoman}", `registration.annotations.note=a=b\,c`,
				"rules[0].apiVersion=dragoman.io/v1alpha1,rules[0].kind=InterpreterRule,rules[0].metadata.name=widget",
				"rules[0].spec.target.group=example.io,rules[0].spec.target.kind=Widget,rules[0].spec.target.versions={v1},rules[0].spec.replicas=spec.size"))
			harness.Eventually(t, "only the new name is registered", func() error {
				return errors.Join(harness.Equal(c.want, configurations(t, "renamed")), harness.Equal([3]int{}, configurations(t, chart.Release)))
			})
			var renamed admissionv1.ValidatingWebhookConfiguration
			harness.Must(t, cluster.Client.Get(ctx, client.ObjectKey{Name: "renamed"}, &renamed))
			harness.Must(t, harness.Equal("a=b,c", renamed.Annotations["note"]))

			harness.Must(t, deployment.Stop())
			harness.Must(t, harness.Equal(c.want, configurations(t, "renamed")))
			harness.Must(t, deployment.Uninstall(ctx))
			harness.Must(t, harness.Equal([3]int{}, configurations(t, "renamed")))
			harness.Must(t, recorder.Requests().By(deployment.Account.Username).Forbidden().None())

			checkLimits(t, deployment.Account.Client)
		})
	}
}

func checkLimits(t *testing.T, server client.Client) {
	ctx := t.Context()
	for attempt, err := range map[string]error{
		"listing Secrets":        server.List(ctx, &corev1.SecretList{}, client.InNamespace(chart.Namespace)),
		"reading another Secret": server.Get(ctx, client.ObjectKey{Namespace: chart.Namespace, Name: "other"}, &corev1.Secret{}),
		"deleting another's hooks": server.Delete(ctx,
			&admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: "other"}}),
		"changing another CRD": server.Patch(ctx, sample.CRDs()[0], client.RawPatch(types.MergePatchType, []byte("{}"))),
	} {
		if !apierrors.IsForbidden(err) {
			t.Errorf("%s: got %v, want Forbidden", attempt, err)
		}
	}
}

func acceptRule(t *testing.T) {
	harness.Must(t, sample.Apply(t.Context(), cluster, "", "retain-rule.yaml"))
	_, err := cluster.Kubectl(t.Context(), "", "wait", "interpreterrule", "--all", "--for=condition=Accepted", "--timeout=3m")
	harness.Must(t, err)
}

func grantClaim(t *testing.T) {
	namespace := cluster.Namespace(t, map[string]string{"team": "ml"})
	harness.Must(t, cluster.Apply(t.Context(), namespace, `
apiVersion: dragoman.io/v1alpha1
kind: CapacityPool
metadata: {name: cpu}
spec: {selectors: [{matchLabels: {team: ml}}], quota: {hard: {requests.cpu: "8"}}}
---
apiVersion: dragoman.io/v1alpha1
kind: CapacityClaim
metadata: {name: train}
spec: {claim: {requests.cpu: "2"}}`))
	harness.Eventually(t, "the quota holds the grant", func() error {
		var quota corev1.ResourceQuota
		err := cluster.Client.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: "dragoman"}, &quota)
		return errors.Join(err, harness.Equal("2", quota.Spec.Hard.Name(corev1.ResourceRequestsCPU, "").String()))
	})
}
