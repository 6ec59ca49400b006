package pools

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/pools/internal/ledger"
)

// store is the ledger's view of an API server.
type store struct {
	// client reads from the cache.
	client client.Client
	live   client.Reader
	// claims counts those in the last snapshot.
	claims atomic.Int64

	mu      sync.Mutex
	written []client.Object
}

func (s *store) Snapshot(ctx context.Context) (*ledger.Snapshot, error) {
	var (
		pools      v1alpha1.CapacityPoolList
		claims     v1alpha1.CapacityClaimList
		namespaces corev1.NamespaceList
		quotas     corev1.ResourceQuotaList
	)
	for _, list := range []client.ObjectList{&pools, &claims, &namespaces, &quotas} {
		if err := s.client.List(ctx, list, client.UnsafeDisableDeepCopy); err != nil {
			return nil, err
		}
	}
	s.claims.Store(int64(len(claims.Items)))
	snapshot := &ledger.Snapshot{Pools: pointers(pools.Items)}
	for _, namespace := range pointers(namespaces.Items) {
		snapshot.Namespace(namespace.Name).Object = namespace
	}
	for _, quota := range pointers(quotas.Items) {
		if quota.Name == v1alpha1.QuotaName {
			snapshot.Namespace(quota.Namespace).Quota = quota
		}
	}
	for _, claim := range pointers(claims.Items) {
		n := snapshot.Namespace(claim.Namespace)
		n.Claims = append(n.Claims, claim)
	}
	return snapshot, nil
}

func (s *store) Pools(ctx context.Context) ([]*v1alpha1.CapacityPool, error) {
	var pools v1alpha1.CapacityPoolList
	err := s.live.List(ctx, &pools)
	return pointers(pools.Items), err
}

func (s *store) Namespace(ctx context.Context, name string, proof ledger.Proof) (*ledger.Namespace, error) {
	object, objectErr := find[corev1.Namespace](ctx, s.live, client.ObjectKey{Name: name})
	quota, quotaErr := find[corev1.ResourceQuota](ctx, s.live, client.ObjectKey{Namespace: name, Name: v1alpha1.QuotaName})
	var claims v1alpha1.CapacityClaimList
	err := errors.Join(objectErr, quotaErr, s.live.List(ctx, &claims, client.InNamespace(name)))
	n := &ledger.Namespace{Object: object, Quota: quota, Claims: pointers(claims.Items), Proof: proof}
	if err == nil && proof == ledger.LiveWithPods {
		n.Pods, err = podUsage(ctx, s.live, name)
	}
	return n, err
}

// find returns nil for an object that does not exist.
func find[T any, P interface {
	*T
	client.Object
}](ctx context.Context, reader client.Reader, key client.ObjectKey) (P, error) {
	object := P(new(T))
	if err := reader.Get(ctx, key, object); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return object, nil
}

func pointers[T any](items []T) []*T {
	all := make([]*T, len(items))
	for i := range items {
		all[i] = &items[i]
	}
	return all
}
