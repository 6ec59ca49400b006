package pools

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"gomodules.xyz/jsonpatch/v2"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/pools/internal/ledger"
)

func (s *store) SetPoolFinalizers(ctx context.Context, pool *v1alpha1.CapacityPool, finalizers []string) (*v1alpha1.CapacityPool, error) {
	next := pool.DeepCopy()
	next.Finalizers = finalizers
	err := s.client.Patch(ctx, next, ifUnchanged(pool))
	return next, s.note(next, "setting the finalizers of pool", err)
}

func (s *store) SetPoolStatus(ctx context.Context, pool *v1alpha1.CapacityPool, status v1alpha1.CapacityPoolStatus) (*v1alpha1.CapacityPool, error) {
	next := &v1alpha1.CapacityPool{ObjectMeta: *pool.ObjectMeta.DeepCopy(), Spec: *pool.Spec.DeepCopy(), Status: status}
	if err := s.note(next, "writing the status of pool", s.client.Status().Update(ctx, next)); err != nil {
		return nil, err
	}
	s.announce(ctx, next, "CapacityPool", pool.Status.Conditions, next.Status.Conditions)
	return next, nil
}

func (s *store) SetClaimStatus(ctx context.Context, claim *v1alpha1.CapacityClaim, status v1alpha1.CapacityClaimStatus) error {
	next := claim.DeepCopy()
	next.Status = status
	if err := s.note(next, "writing the status of claim", s.client.Status().Update(ctx, next)); err != nil {
		return err
	}
	s.announce(ctx, next, "CapacityClaim", claim.Status.Conditions, next.Status.Conditions)
	return nil
}

func (s *store) EditClaim(ctx context.Context, old, next *v1alpha1.CapacityClaim) error {
	return s.note(next, "editing claim", s.client.Patch(ctx, next, ifUnchanged(old)))
}

// ifUnchanged patches only what differs, which leaves a user's amounts spelled as they were.
func ifUnchanged(old client.Object) client.Patch {
	return client.MergeFromWithOptions(old, client.MergeFromWithOptimisticLock{})
}

func (s *store) SetQuota(ctx context.Context, old, next *corev1.ResourceQuota) error {
	switch {
	case old == nil:
		return s.note(next, "creating quota", s.client.Create(ctx, next))
	case next == nil:
		err := s.client.Delete(ctx, old.DeepCopy(), client.Preconditions{UID: &old.UID, ResourceVersion: &old.ResourceVersion})
		gone := old.DeepCopy()
		gone.ResourceVersion = ""
		return s.note(gone, "deleting quota", err)
	case old.Annotations[ledger.SerialAnnotation] == "":
		return s.note(next, "adopting quota", s.client.Update(ctx, next))
	}
	return s.note(next, "updating quota", s.patchQuota(ctx, old, next))
}

// patchQuota checks our own serial rather than the resource version. That changes with every pod,
// so in a busy namespace an update might never get through.
func (s *store) patchQuota(ctx context.Context, old, next *corev1.ResourceQuota) error {
	path := func(annotation string) string {
		return "/metadata/annotations/" + strings.ReplaceAll(annotation, "/", "~1")
	}
	patch, err := json.Marshal([]jsonpatch.Operation{
		jsonpatch.NewOperation("test", "/metadata/uid", old.UID),
		jsonpatch.NewOperation("test", path(ledger.SerialAnnotation), old.Annotations[ledger.SerialAnnotation]),
		jsonpatch.NewOperation("add", path(ledger.SerialAnnotation), next.Annotations[ledger.SerialAnnotation]),
		jsonpatch.NewOperation("add", path(ledger.PoolsAnnotation), next.Annotations[ledger.PoolsAnnotation]),
		jsonpatch.NewOperation("add", "/spec/hard", next.Spec.Hard),
	})
	if err != nil {
		return err
	}
	err = s.client.Patch(ctx, next, client.RawPatch(types.JSONPatchType, patch))
	// A test that fails is reported as invalid, with no field to blame.
	if status, ok := err.(apierrors.APIStatus); ok && apierrors.IsInvalid(err) {
		if details := status.Status().Details; details == nil || len(details.Causes) == 0 {
			return apierrors.NewConflict(corev1.Resource("resourcequotas"), old.Name, err)
		}
	}
	return err
}

// note keeps a receipt for a write that succeeded, and names the object of one that did not.
func (s *store) note(object client.Object, doing string, err error) error {
	if err != nil {
		return fmt.Errorf("%s %s: %w", doing, strings.TrimPrefix(client.ObjectKeyFromObject(object).String(), "/"), err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.written = append(s.written, object)
	return nil
}
