package pools

import (
	"context"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/controller/pools/internal/ledger"
)

const cachePatience = 5 * time.Second

// awaitCache waits a while for the cache to show the writes of a pass. Nothing unsafe follows if it
// does not: the next pass only tries them again, and is refused.
func (s *store) awaitCache(ctx context.Context) {
	s.mu.Lock()
	written := s.written
	s.written = nil
	s.mu.Unlock()
	_ = wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, cachePatience, true, func(ctx context.Context) (bool, error) {
		for len(written) > 0 && s.cached(ctx, written[0]) {
			written = written[1:]
		}
		return len(written) == 0, nil
	})
}

// cached reports whether the cache has caught up with an object. One without a version was deleted.
func (s *store) cached(ctx context.Context, written client.Object) bool {
	current := reflect.New(reflect.TypeOf(written).Elem()).Interface().(client.Object)
	if err := s.client.Get(ctx, client.ObjectKeyFromObject(written), current, client.UnsafeDisableDeepCopy); err != nil {
		return !apierrors.IsNotFound(err) || !justCreated(written)
	}
	if written.GetResourceVersion() == "" {
		return current.GetUID() != written.GetUID()
	}
	order, err := resourceversion.CompareResourceVersion(current.GetResourceVersion(), written.GetResourceVersion())
	return err != nil || order >= 0
}

func justCreated(object client.Object) bool {
	quota, ok := object.(*corev1.ResourceQuota)
	return ok && quota.ResourceVersion != "" && quota.Annotations[ledger.SerialAnnotation] == ledger.FirstSerial
}
