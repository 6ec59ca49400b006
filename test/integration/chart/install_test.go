package chart_test

import (
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

func TestChartLintsAndInstalls(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"serve", "hub", "agent"} {
		for variant, values := range map[string][]string{
			"defaults":   nil,
			"everything": {"--values", "testdata/everything.yaml"},
			"own-files":  {"--set", "certificates.existingSecret=tls,replicas=1,networkPolicy.enabled=false"},
		} {
			t.Run(mode+" "+variant, func(t *testing.T) {
				t.Parallel()
				namespace := cluster.Namespace(t, map[string]string{"pod-security.kubernetes.io/enforce": "restricted"})
				helm := func(args ...string) string {
					out, err := harness.Helm(t.Context(), slices.Concat(args, []string{chart.Dir, "--namespace", namespace, "--set", "mode=" + mode}, values)...)
					harness.Must(t, err)
					return out
				}
				helm("lint", "--strict", "--kube-version", "1.34.0")
				helm("install", variant, "--kubeconfig", cluster.Kubeconfig)

				// Installing creates neither hooks nor pods, so they are offered to the server here.
				objects, err := harness.Objects(helm("template", variant, "--kube-version", "1.34.0"))
				harness.Must(t, err)
				for _, object := range slices.Concat(chart.Manifest(objects).Hooks(true), podsOf(t, objects)) {
					harness.Must(t, cluster.Client.Create(t.Context(), object, client.DryRunAll, client.FieldValidation("Strict")))
				}
			})
		}
	}
}

// podsOf returns a pod for each workload.
func podsOf(t *testing.T, manifest chart.Manifest) chart.Manifest {
	var pods chart.Manifest
	for _, workload := range manifest.Only("Deployment", "Job") {
		template, _, err := unstructured.NestedMap(workload.Object, "spec", "template")
		harness.Must(t, err)
		pod := &unstructured.Unstructured{Object: template}
		pod.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Pod"))
		pod.SetNamespace(workload.GetNamespace())
		pod.SetName(workload.GetName())
		pods = append(pods, pod)
	}
	return pods
}

func TestBadValuesAreRefused(t *testing.T) {
	t.Parallel()
	for value, want := range map[string]string{
		"mode=member":              "mode",
		"replica=3":                "replica",
		"extendNative={DaemonSet}": "extendNative",
		"advertiseURL=http://a":    "advertiseURL",
		"certificates.existingSecret=a,certificates.issuerRef.name=b": "only one of",
	} {
		_, err := chart.Render(t.Context(), "serve", value)
		if err == nil {
			t.Errorf("%s was accepted", value)
		} else if _, printed, _ := strings.Cut(err.Error(), "\n"); !strings.Contains(printed, want) {
			t.Errorf("%s: the error does not mention %q: %v", value, want, err)
		}
	}
}
