package chart_test

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

func one[T any](t *testing.T, manifest chart.Manifest, kind string) *T {
	t.Helper()
	object, err := chart.One[T](manifest, kind)
	harness.Must(t, err)
	return object
}

func TestDefaultsAreSafe(t *testing.T) {
	t.Parallel()
	manifest, err := chart.Render(t.Context(), "serve")
	harness.Must(t, err)
	deployment := one[appsv1.Deployment](t, manifest, "Deployment").Spec
	policy := one[networkingv1.NetworkPolicy](t, manifest, "NetworkPolicy").Spec

	harness.Must(t, harness.Equal(2, int(*deployment.Replicas)))
	harness.Must(t, harness.Equal(true, *deployment.Template.Spec.Containers[0].SecurityContext.ReadOnlyRootFilesystem))
	if roles := manifest.Only("Role", "ClusterRole"); len(roles) > 0 || *deployment.Template.Spec.AutomountServiceAccountToken {
		t.Error("serve has rights in the host cluster")
	}
	if len(policy.Ingress) != 1 || len(policy.Ingress[0].From) != 1 {
		t.Fatalf("want one rule with one caller, got %v", policy.Ingress)
	}
	harness.Must(t, harness.Equal(map[string]string{corev1.LabelMetadataName: "karmada-system"}, policy.Ingress[0].From[0].NamespaceSelector.MatchLabels))

	hookPod := one[batchv1.Job](t, manifest, "Job").Spec.Template
	for kind, selector := range map[string]labels.Set{
		"Service":             one[corev1.Service](t, manifest, "Service").Spec.Selector,
		"NetworkPolicy":       policy.PodSelector.MatchLabels,
		"PodDisruptionBudget": one[policyv1.PodDisruptionBudget](t, manifest, "PodDisruptionBudget").Spec.Selector.MatchLabels,
	} {
		if s := selector.AsSelector(); !s.Matches(labels.Set(deployment.Template.Labels)) || s.Matches(labels.Set(hookPod.Labels)) {
			t.Errorf("the %s must select the server's pods and not the hook's; it has %v", kind, selector)
		}
	}
}
