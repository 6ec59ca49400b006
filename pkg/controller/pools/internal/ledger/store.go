package ledger

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Store is a cluster. Every write fails, changing nothing, if its object is no longer as given.
type Store interface {
	// Snapshot may come from caches of any age. The caller owns it, but not the objects in it.
	Snapshot(ctx context.Context) (*Snapshot, error)
	// Pools and Namespace never come from a cache.
	Pools(ctx context.Context) ([]*v1alpha1.CapacityPool, error)
	Namespace(ctx context.Context, name string, proof Proof) (*Namespace, error)

	SetPoolFinalizers(ctx context.Context, pool *v1alpha1.CapacityPool, finalizers []string) (*v1alpha1.CapacityPool, error)
	SetPoolStatus(ctx context.Context, pool *v1alpha1.CapacityPool, status v1alpha1.CapacityPoolStatus) (*v1alpha1.CapacityPool, error)
	SetClaimStatus(ctx context.Context, claim *v1alpha1.CapacityClaim, status v1alpha1.CapacityClaimStatus) error
	EditClaim(ctx context.Context, old, next *v1alpha1.CapacityClaim) error
	// SetQuota creates a quota if old is nil, and deletes it if next is nil. An update may overlook
	// changes that left the UID and SerialAnnotation as they were.
	SetQuota(ctx context.Context, old, next *corev1.ResourceQuota) error
}
