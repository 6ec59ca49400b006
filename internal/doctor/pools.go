package doctor

import (
	"context"
	"fmt"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var poolDuplicated = newID("pool-duplicated")

const capsuleGroup = "capsule.clastix.io"

func isPool(kind schema.GroupVersionKind) bool {
	return kind.Group == v1alpha1.GroupVersion.Group && kind.Kind == "CapacityPool" || kind.Group == capsuleGroup && kind.Kind == "ResourcePool"
}

func (e *exam) checkPools(context.Context) error {
	bindings, err := e.hub.bindings()
	for _, b := range bindings {
		if !isPool(b.object.gvk()) || !b.scheduledAs(policyv1alpha1.ReplicaSchedulingTypeDuplicated) || len(b.Clusters) <= 1 {
			continue
		}
		// A pool with units was written to be divided. One without may be meant for each cluster.
		e.add(errorIf(b.Replicas > 1), poolDuplicated, b.object,
			fmt.Sprintf("It is Duplicated by %s, so each of %s grants the whole pool, and the fleet %d times that.", b.policy, some(b.clusterNames()), len(b.Clusters)),
			"To share one pool between members, give it units, and set the policy's replicaSchedulingType to Divided.")
	}
	return err
}
