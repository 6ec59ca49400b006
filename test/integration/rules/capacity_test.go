package rules_test

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
)

func TestTheHubChecksClaimsAndChoosesNoPool(t *testing.T) {
	t.Parallel()
	namespace := hub.Namespace(t, nil)
	harness.Must(t, hub.Client.Create(t.Context(), &v1alpha1.CapacityPool{
		ObjectMeta: metav1.ObjectMeta{Name: namespace},
		Spec:       v1alpha1.CapacityPoolSpec{Selectors: []metav1.LabelSelector{{}}, Quota: v1alpha1.PoolQuota{Hard: v1alpha1.ResourceList{"cpu": "8"}}},
	}))
	claim := &v1alpha1.CapacityClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "c"},
		Spec:       v1alpha1.CapacityClaimSpec{Claim: v1alpha1.ResourceList{"cpu": "1"}},
	}
	for field, spoil := range map[string]func(*v1alpha1.CapacityClaim){
		"spec.claim[cpu]": func(c *v1alpha1.CapacityClaim) { c.Spec.Units = new(int32(3)) },
		"metadata.annotations[dragoman.io/release]": func(c *v1alpha1.CapacityClaim) {
			c.Annotations = map[string]string{v1alpha1.ReleaseAnnotation: "true"}
		},
	} {
		harness.Eventually(t, field+" is refused", func() error {
			wrong := claim.DeepCopy()
			spoil(wrong)
			if answer := fmt.Sprint(hub.Client.Create(t.Context(), wrong, client.DryRunAll)); !strings.Contains(answer, field) {
				return fmt.Errorf("got %s", answer)
			}
			return nil
		})
	}
	harness.Must(t, hub.Client.Create(t.Context(), claim))
	harness.Must(t, harness.Equal("", claim.Spec.Pool))
}
