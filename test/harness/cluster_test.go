package harness_test

import (
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

// Other suites conclude from an empty recording that nothing was written or
// refused, so this one shows that such requests are recorded.
func TestCluster(t *testing.T) {
	ctx := t.Context()
	cluster, err := harness.SandboxFor(t).StartCluster(ctx, harness.ClusterOptions{Controllers: []string{"job"}})
	harness.Must(t, err)
	namespace := cluster.Namespace(t, nil)

	t.Run("writes and refusals are recorded", func(t *testing.T) {
		harness.Must(t, cluster.InstallCRDs(ctx, harness.OpenCRD(schema.GroupVersionKind{Group: "example.io", Version: "v1", Kind: "Widget"})))
		recorder := cluster.Record(t)
		harness.Must(t, cluster.Apply(ctx, namespace, "# empty\n---\napiVersion: example.io/v1\nkind: Widget\nmetadata: {name: w}"))
		nobody, err := cluster.ServiceAccount(namespace, "nobody")
		harness.Must(t, err)
		if err := nobody.Client.List(ctx, &corev1.SecretList{}); !apierrors.IsForbidden(err) {
			t.Fatalf("listing Secrets with no role: got %v, want Forbidden", err)
		}
		harness.Eventually(t, "both are in the log", func() error {
			all := recorder.Requests()
			return harness.Equal([]int{1, 1}, []int{len(all.Writes().In(namespace).To("widgets")), len(all.By(nobody.Username).Forbidden())})
		})
	})

	t.Run("a Job completes once its pods are marked", func(t *testing.T) {
		harness.Must(t, cluster.Apply(ctx, namespace, `
apiVersion: batch/v1
kind: Job
metadata: {name: once}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: example}]}}}`))
		harness.Eventually(t, "the Job has succeeded", func() error {
			harness.Must(t, cluster.MarkPodsSucceeded(ctx, client.InNamespace(namespace)))
			var job batchv1.Job
			harness.Must(t, cluster.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: "once"}, &job))
			return harness.Equal(1, int(job.Status.Succeeded))
		})
	})

	t.Run("data outlives the API server", func(t *testing.T) {
		harness.Must(t, cluster.APIServer.Restart(ctx))
		_, err := cluster.Kubectl(ctx, "", "get", "namespace", namespace)
		harness.Must(t, err)
	})
}
