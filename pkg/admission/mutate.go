package admission

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func (c Cluster) mutateClaim(ctx context.Context, request admission.Request) admission.Response {
	old, claim, err := decode[v1alpha1.CapacityClaim](request)
	if err != nil || claim.Spec.Claim == nil {
		return admission.Allowed("") // The schema is checked next, and says what is wrong.
	}
	next := claim.DeepCopy()
	if next.Spec.Pool == "" {
		if next.Spec.Pool, err = c.poolFor(ctx, request.Namespace, old, claim); err != nil {
			log.FromContext(ctx).Error(err, "Leaving the choice of pool to the controller")
		}
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, v1alpha1.PoolChosenAnnotation, next.Spec.Pool)
	}
	if !next.PoolChosen() {
		delete(next.Annotations, v1alpha1.PoolChosenAnnotation)
	}
	if !mayRelease(old, next) {
		delete(next.Annotations, v1alpha1.ReleaseAnnotation)
	}
	return patch(claim, next)
}

// mayRelease reports whether there is a grant to release. A change of spec ends a release that was
// asked for earlier, even if the controller has not seen it yet.
func mayRelease(old, next *v1alpha1.CapacityClaim) bool {
	return old != nil && old.HoldsGrant() && (!old.Released() || reflect.DeepEqual(old.Spec, next.Spec))
}

// poolFor returns "" if no pool could ever serve the claim.
func (c Cluster) poolFor(ctx context.Context, namespace string, old, claim *v1alpha1.CapacityClaim) (string, error) {
	switch {
	case old == nil:
	case old.HoldsGrant():
		// Choosing again would see the claim's own grant as taken, and move it.
		return old.Status.Pool, nil
	case old.PoolChosen() || old.Released():
		// Its grant may be recorded and not yet shown. If not, the controller moves it when that helps.
		return old.Spec.Pool, nil
	}
	ask, problems := capacity.ReadClaim(claim.Spec)
	if len(problems) > 0 {
		return "", nil
	}
	offers, err := c.offers(ctx, namespace)
	best, _ := allocator.Choose(ask, offers)
	return best.Name, err
}

func (c Cluster) offers(ctx context.Context, name string) ([]allocator.Offer, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout/2)
	defer cancel()
	var namespace corev1.Namespace
	var list v1alpha1.CapacityPoolList
	if err := errors.Join(c.Namespaces.Get(ctx, client.ObjectKey{Name: name}, &namespace), c.Pools.List(ctx, &list, client.UnsafeDisableDeepCopy)); err != nil {
		return nil, err
	}
	pools := make([]*capacity.Pool, len(list.Items))
	for i := range list.Items {
		pools[i] = capacity.ReadPool(&list.Items[i])
	}
	return capacity.Offers(pools, &namespace, c.Home), nil
}

// patch compares two encodings of the type, not one with the request, so that it touches nothing else.
func patch(before, after *v1alpha1.CapacityClaim) admission.Response {
	from, fromErr := json.Marshal(before)
	to, toErr := json.Marshal(after)
	if err := errors.Join(fromErr, toErr); err != nil {
		return admission.Errored(http.StatusInternalServerError, err)
	}
	return admission.PatchResponseFromRaw(from, to)
}
