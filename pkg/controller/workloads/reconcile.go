package workloads

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const (
	// cachePeriod is the wait for a cache that is behind.
	cachePeriod = time.Second
	// podPeriod is the wait for what brings no event: the end of the pods that a claim is kept
	// large for, or of someone else's claim that has its name.
	podPeriod = 5 * time.Second
)

// errBehind says that a cache has yet to catch up.
var errBehind = errors.New("the cache is behind")

func (r *reconciler) Reconcile(ctx context.Context, k key) (reconcile.Result, error) {
	poll, err := r.keep(ctx, k)
	switch {
	case errors.Is(err, errBehind), apierrors.IsConflict(err), apierrors.IsAlreadyExists(err), apierrors.IsNotFound(err):
		return reconcile.Result{RequeueAfter: cachePeriod}, nil
	case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause), errors.Is(err, context.Canceled):
		return reconcile.Result{}, nil
	case err == nil && poll:
		return reconcile.Result{RequeueAfter: podPeriod}, nil
	}
	return reconcile.Result{}, err
}

// keep makes a workload's claim what it should be. When in doubt, it leaves the claim as it is.
func (r *reconciler) keep(ctx context.Context, k key) (poll bool, _ error) {
	kinds := r.watches.current()
	kind, watched := kinds[k.Kind]
	switch {
	case kinds == nil, watched && !kind.informer.HasSynced():
		return false, errBehind
	case !watched:
		return false, nil
	}
	claim, err := r.claimFor(ctx, k)
	if err != nil {
		return false, err
	}
	workload := kind.get(k.ObjectKey)
	if workload == nil {
		return false, r.dropIfUnlabelled(ctx, kind, k, claim)
	}
	if workload.GetDeletionTimestamp() != nil {
		return false, nil
	}
	// Some operators copy their labels to the workloads that they make. The parent's claim covers those.
	if owner, owned := ownerOf(workload); owned && kinds[owner.Kind].informer != nil {
		if !kinds[owner.Kind].informer.HasSynced() {
			return false, errBehind
		}
		if kinds[owner.Kind].get(owner.ObjectKey) != nil {
			return false, r.drop(ctx, k, claim)
		}
	}
	return r.resize(ctx, kind, k, workload, claim)
}

func (r *reconciler) resize(ctx context.Context, kind watch, k key, workload *unstructured.Unstructured, claim *v1alpha1.CapacityClaim) (poll bool, _ error) {
	if claim != nil && !isFor(claim, k) {
		r.warn(workload, "ClaimNameTaken", fmt.Errorf("the CapacityClaim %s was not made for this workload", claim.Name))
		return true, nil
	}
	s, err := measure(ctx, kind.Kind, workload)
	switch {
	case err != nil:
		r.warn(workload, "CannotSize", err)
		return false, ctx.Err()
	case s.finished:
		return false, r.drop(ctx, k, claim)
	}
	if poll = s.recall(claim); poll {
		pods, err := r.podsOf(ctx, workload)
		if err != nil {
			return false, err
		}
		poll = s.forgetUnused(pods)
	}
	ask, err := r.counted(ctx, workload, s.demand())
	if err == nil {
		err = r.write(ctx, k, workload, claim, ask, s)
	}
	if apierrors.IsInvalid(err) {
		r.warn(workload, "ClaimRefused", err)
	}
	return poll, err
}

// claimFor returns the claim that has the name of the workload's, or nil.
func (r *reconciler) claimFor(ctx context.Context, k key) (*v1alpha1.CapacityClaim, error) {
	claim := &v1alpha1.CapacityClaim{}
	if err := r.client.Get(ctx, client.ObjectKey{Namespace: k.Namespace, Name: claimName(k)}, claim); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return claim, nil
}

// dropIfUnlabelled asks the API server first, so that nothing is taken away on the word of a cache.
func (r *reconciler) dropIfUnlabelled(ctx context.Context, kind watch, k key, claim *v1alpha1.CapacityClaim) error {
	if claim == nil || len(madeFor(ctx, claim)) == 0 {
		return nil // A claim that was orphaned stays, along with the pods.
	}
	workload, err := r.watches.objects.Resource(kind.resource).Namespace(k.Namespace).Get(ctx, k.Name, metav1.GetOptions{})
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	if err == nil {
		if _, labelled := workload.GetLabels()[v1alpha1.PoolLabel]; labelled {
			return errBehind
		}
	}
	return r.drop(ctx, k, claim)
}

func (r *reconciler) drop(ctx context.Context, k key, claim *v1alpha1.CapacityClaim) error {
	if claim == nil || claim.DeletionTimestamp != nil || !isFor(claim, k) {
		return nil
	}
	return client.IgnoreNotFound(r.client.Delete(ctx, claim, client.Preconditions{UID: &claim.UID, ResourceVersion: &claim.ResourceVersion}))
}

func (r *reconciler) warn(workload *unstructured.Unstructured, reason string, err error) {
	// An Event's note holds at most 1 KiB.
	r.events.Eventf(workload, nil, corev1.EventTypeWarning, reason, "Claim", "%.250s", err.Error())
}
