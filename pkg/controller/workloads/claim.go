package workloads

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const (
	managedByLabel = "app.kubernetes.io/managed-by"
	managedBy      = "dragoman"
)

// claimName is "deployment-web" for a native kind. Other kinds share names across groups, so they
// get a hash at the end, as does a name that is too long.
func claimName(k key) string {
	name := strings.ToLower(k.Kind.Kind) + "-" + k.Name
	if rule.IsNative(k.Kind) && len(name) <= validation.DNS1123SubdomainMaxLength {
		return name
	}
	sum := sha256.Sum256([]byte(k.Kind.Group + "/" + name))
	suffix := fmt.Sprintf("-%x", sum[:4])
	return strings.TrimRight(name[:min(len(name), validation.DNS1123SubdomainMaxLength-len(suffix))], ".-") + suffix
}

// isFor reports whether this controller made the claim, for the workload or for an earlier one of its name.
func isFor(claim *v1alpha1.CapacityClaim, k key) bool {
	owner, owned := ownerOf(claim)
	return claim.Labels[managedByLabel] == managedBy && (!owned || owner == k)
}

// namedPool returns "" when the choice is left to the cluster.
func namedPool(workload client.Object) string {
	if name := workload.GetLabels()[v1alpha1.PoolLabel]; name != v1alpha1.PoolAuto {
		return name
	}
	return ""
}

// counted narrows demand to the resources of the named pool, or of all that select the namespace.
// With no such pool it keeps the requests, so that the claim's status says what is missing.
func (r *reconciler) counted(ctx context.Context, workload client.Object, demand allocator.Amounts) (allocator.Amounts, error) {
	var namespace corev1.Namespace
	if err := r.client.Get(ctx, client.ObjectKey{Name: workload.GetNamespace()}, &namespace); err != nil {
		return nil, err
	}
	var pools v1alpha1.CapacityPoolList
	if err := r.client.List(ctx, &pools, client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	var offered allocator.Amounts
	named := namedPool(workload)
	for i := range pools.Items {
		if named != "" && named != pools.Items[i].Name {
			continue
		}
		if pool := capacity.ReadPool(&pools.Items[i]); named != "" || pool.Selects(&namespace, r.home) {
			offered = offered.Max(pool.Hard)
		}
	}
	if offered == nil {
		return allocator.FromQuantities(demand.NodeTerms()), nil
	}
	return demand.Only(offered.Names()...).NonZero(), nil
}

func (r *reconciler) write(ctx context.Context, k key, workload client.Object, old *v1alpha1.CapacityClaim, ask allocator.Amounts, s size) error {
	claim := &v1alpha1.CapacityClaim{ObjectMeta: metav1.ObjectMeta{Namespace: k.Namespace, Name: claimName(k)}}
	if old != nil {
		claim = old.DeepCopy()
	}
	switch pool := namedPool(workload); {
	case pool == "" && (claim.PoolChosen() || claim.HoldsGrant()):
	case claim.HoldsGrant() && pool != cmp.Or(claim.Status.Pool, claim.Spec.Pool):
		// A grant cannot move. This claim drains, and its deletion brings about the next.
		return r.drop(ctx, k, old)
	default:
		claim.Spec.Pool = pool
		delete(claim.Annotations, v1alpha1.PoolChosenAnnotation)
	}
	if claim.Spec.Claim == nil || !capacity.ReadStatus(claim.Spec.Claim).Equal(ask) {
		if claim.Spec.Claim = ask.List(); claim.Spec.Claim == nil {
			claim.Spec.Claim = v1alpha1.ResourceList{}
		}
	}
	claim.Spec.Units = nil
	record, err := json.Marshal(s.record())
	if err != nil {
		return err
	}
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, podSizesAnnotation, string(record))
	metav1.SetMetaDataLabel(&claim.ObjectMeta, managedByLabel, managedBy)
	own(claim, workload)
	switch {
	case old == nil:
		return r.client.Create(ctx, claim)
	case reflect.DeepEqual(old, claim):
		return nil
	}
	return r.client.Update(ctx, claim)
}

// own does not block the workload's deletion, which would take the right to update its finalizers.
func own(claim *v1alpha1.CapacityClaim, workload client.Object) {
	if metav1.IsControlledBy(claim, workload) {
		return
	}
	owner := metav1.NewControllerRef(workload, workload.GetObjectKind().GroupVersionKind())
	owner.BlockOwnerDeletion = nil
	others := slices.DeleteFunc(claim.OwnerReferences, func(o metav1.OwnerReference) bool { return o.Controller != nil && *o.Controller })
	claim.OwnerReferences = append(others, *owner)
}
