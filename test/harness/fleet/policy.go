package fleet

import (
	"maps"
	"slices"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Propagate returns the spec of a policy that places one object, with its dependencies.
// An empty name selects every object of the kind.
func Propagate(kind schema.GroupVersionKind, name string, placement policyv1alpha1.Placement) policyv1alpha1.PropagationSpec {
	return policyv1alpha1.PropagationSpec{
		ResourceSelectors: []policyv1alpha1.ResourceSelector{{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Name: name}},
		PropagateDeps:     true,
		Placement:         placement,
	}
}

// Duplicated gives each of the members a whole copy.
func Duplicated(members ...string) policyv1alpha1.Placement {
	return policyv1alpha1.Placement{
		ClusterAffinity:   &policyv1alpha1.ClusterAffinity{ClusterNames: members},
		ReplicaScheduling: &policyv1alpha1.ReplicaSchedulingStrategy{ReplicaSchedulingType: policyv1alpha1.ReplicaSchedulingTypeDuplicated},
	}
}

// Weights maps members to their shares.
type Weights map[string]int64

// Divided splits replicas between members by fixed weights.
func Divided(weights Weights) policyv1alpha1.Placement {
	members := slices.Sorted(maps.Keys(weights))
	preference := &policyv1alpha1.ClusterPreferences{}
	for _, member := range members {
		preference.StaticWeightList = append(preference.StaticWeightList, policyv1alpha1.StaticClusterWeight{
			TargetCluster: policyv1alpha1.ClusterAffinity{ClusterNames: []string{member}},
			Weight:        weights[member],
		})
	}
	return policyv1alpha1.Placement{
		ClusterAffinity: &policyv1alpha1.ClusterAffinity{ClusterNames: members},
		ReplicaScheduling: &policyv1alpha1.ReplicaSchedulingStrategy{
			ReplicaSchedulingType:     policyv1alpha1.ReplicaSchedulingTypeDivided,
			ReplicaDivisionPreference: policyv1alpha1.ReplicaDivisionPreferenceWeighted,
			WeightPreference:          preference,
		},
	}
}
