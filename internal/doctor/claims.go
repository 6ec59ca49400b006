package doctor

import (
	"context"
	"errors"
	"fmt"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	claimDividedDependency = newID("claim-divided-dependency")
	claimStarved           = newID("claim-starved")
)

var capacityClaim = v1alpha1.GroupVersion.WithKind("CapacityClaim")

const makeRoom = "Enlarge the pool or that member's share of it, release idle claims there, or place the claim elsewhere."

func isClaim(kind schema.GroupVersionKind) bool {
	return kind.GroupKind() == capacityClaim.GroupKind() || kind.Group == capsuleGroup && kind.Kind == "ResourcePoolClaim"
}

func (e *exam) checkClaims(ctx context.Context) error {
	bindings, bindingsErr := e.hub.bindings()
	for _, b := range bindings {
		if isClaim(b.object.gvk()) {
			e.checkClaimBinding(b)
		}
	}
	claims, claimsErr := list[v1alpha1.CapacityClaim](ctx, e.hub, &v1alpha1.CapacityClaimList{}, client.InNamespace(e.options.Namespace))
	for _, claim := range claims {
		for _, share := range claim.Status.Clusters {
			e.checkShare(objectOf(capacityClaim, claim.Namespace, claim.Name), share)
		}
	}
	return errors.Join(bindingsErr, claimsErr)
}

func (e *exam) checkClaimBinding(b binding) {
	if b.scheduledAs(policyv1alpha1.ReplicaSchedulingTypeDivided) && len(b.RequiredBy) > 0 {
		var parents []string
		for _, parent := range b.RequiredBy {
			parents = append(parents, parent.Name)
		}
		e.add(Error, claimDividedDependency, b.object,
			fmt.Sprintf("It is Divided by %s, and is also a dependency of the bindings %s. Where only a parent takes it, "+
				"Karmada revises it to the parent's count of replicas.", b.policy, some(parents)),
			"Take the claim out of the policy, so that it follows its parents whole; or stop their dragoman.io/dependencies and dragoman.io/claim-selector from naming it.")
	}
	// Capsule's claims have no shares in their status, but are unhealthy exactly when they are starved.
	for _, member := range b.members {
		if b.object.gvk().Group == capsuleGroup && member.Health == workv1alpha2.ResourceUnhealthy {
			e.add(Error, claimStarved, b.object, fmt.Sprintf("It holds nothing in %s. Its conditions there say why.", member.ClusterName), makeRoom)
		}
	}
}

func (e *exam) checkShare(claim Object, share v1alpha1.ClaimClusterStatus) {
	fix := makeRoom
	switch share.Reason {
	case v1alpha1.ReasonGranted, v1alpha1.ReasonPending, v1alpha1.ReasonReleased:
		return
	case "", v1alpha1.ReasonClusterUnknown:
		if share.State == v1alpha1.ClusterUnknown {
			e.add(Warning, claimStarved, claim, share.Name+" has not reported on it.",
				"If the claim is more than a few seconds old, check that `dragoman agent` runs in that member.")
		}
		return
	case v1alpha1.ReasonNoPool, v1alpha1.ReasonPoolNotFound, v1alpha1.ReasonNotSelected, v1alpha1.ReasonPoolTerminating, v1alpha1.ReasonPoolInvalid:
		fix = "Propagate to that member a valid pool that selects the claim's namespace and offers its resources."
	case v1alpha1.ReasonInvalid:
		fix = "Correct the claim's spec."
	}
	holds := "nothing"
	if len(share.Granted) > 0 {
		holds = "less than it asks"
	}
	e.add(errorIf(len(share.Granted) == 0), claimStarved, claim, fmt.Sprintf("It holds %s in %s. %s: %s", holds, share.Name, share.Reason, share.Message), fix)
}
