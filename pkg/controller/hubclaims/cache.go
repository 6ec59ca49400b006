package hubclaims

import (
	"context"
	"fmt"
	"sync/atomic"

	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Cache is the claims of a hub. The zero value is not ready. It is safe for concurrent use.
type Cache struct {
	watch atomic.Pointer[watch]
}

type watch struct {
	client.Reader
	cache.Informer
}

// Watch has a manager's cache follow the claims, from when it starts.
func (c *Cache) Watch(ctx context.Context, objects cache.Cache) error {
	informer, err := objects.GetInformer(ctx, &v1alpha1.CapacityClaim{}, cache.BlockUntilSynced(false))
	if err != nil {
		return fmt.Errorf("watching CapacityClaims: %w", err)
	}
	c.watch.Store(&watch{objects, informer})
	return nil
}

// In returns the claims in a namespace, which must not be changed. Until all claims have been
// listed, it fails at once with interpreter.ErrNotReady.
func (c *Cache) In(ctx context.Context, namespace string) ([]v1alpha1.CapacityClaim, error) {
	w := c.watch.Load()
	if w == nil || !w.HasSynced() {
		return nil, fmt.Errorf("%w: the hub's claims are not loaded yet", interpreter.ErrNotReady)
	}
	if namespace == "" {
		return nil, nil // To List, that would mean every namespace.
	}
	var list v1alpha1.CapacityClaimList
	err := w.List(ctx, &list, client.InNamespace(namespace), client.UnsafeDisableDeepCopy)
	return list.Items, err
}
