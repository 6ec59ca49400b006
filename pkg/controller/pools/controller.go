package pools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/pools/internal/ledger"
)

const (
	workers = 8
	// pollPeriod is how often pods are read while they hold up a drain that the quota does not show.
	pollPeriod = 2 * time.Second
	// A pass looks at every claim. Changes are gathered for longer the more claims there are, which
	// keeps the share of time spent on passes the same at any size.
	minDelay, delayPerClaim, maxDelay = 25 * time.Millisecond, 100 * time.Microsecond, 2 * time.Second
)

// CacheOptions narrows a manager's cache to what the controller needs.
func CacheOptions() map[client.Object]cache.ByObject {
	strip := cache.TransformStripManagedFields()
	return map[client.Object]cache.ByObject{
		&corev1.ResourceQuota{}:   {Transform: strip, Field: fields.OneTermEqualSelector("metadata.name", v1alpha1.QuotaName)},
		&corev1.Namespace{}:       {Transform: strip},
		&v1alpha1.CapacityClaim{}: {Transform: strip},
	}
}

// Setup adds the controller to a manager, to run on the leader. No pool ever selects home, the
// agent's own namespace.
func Setup(mgr manager.Manager, home string) error {
	s := &store{client: mgr.GetClient(), live: mgr.GetAPIReader()}
	if err := registerMetrics(mgr); err != nil {
		return err
	}
	b := builder.ControllerManagedBy(mgr).Named("pools").WithOptions(controller.Options{
		NeedLeaderElection:    new(true),
		ReconciliationTimeout: 5 * time.Minute,
		RateLimiter:           workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](100*time.Millisecond, 10*time.Second),
	})
	enqueue := gather(func() time.Duration { return min(minDelay+time.Duration(s.claims.Load())*delayPerClaim, maxDelay) })
	for _, kind := range []client.Object{&v1alpha1.CapacityPool{}, &v1alpha1.CapacityClaim{}, &corev1.Namespace{}, &corev1.ResourceQuota{}} {
		b = b.Watches(kind, enqueue)
	}
	keeper := ledger.Keeper{Store: s, Home: home, Workers: workers}
	return b.Complete(reconcile.Func(func(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
		result := keeper.Pass(ctx, metav1.Now().Rfc3339Copy())
		s.awaitCache(ctx)
		return conclude(result)
	}))
}

// gather asks for one pass for all changes within a delay.
func gather(delay func() time.Duration) handler.EventHandler {
	type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]
	add := func(q queue) { q.AddAfter(reconcile.Request{}, delay()) }
	return handler.Funcs{
		CreateFunc: func(_ context.Context, _ event.CreateEvent, q queue) { add(q) },
		UpdateFunc: func(_ context.Context, _ event.UpdateEvent, q queue) { add(q) },
		DeleteFunc: func(_ context.Context, _ event.DeleteEvent, q queue) { add(q) },
	}
}

func conclude(result ledger.Result) (reconcile.Result, error) {
	failures := slices.DeleteFunc(slices.Clone(result.Errors), overtaken)
	switch {
	case len(failures) > 0:
		return reconcile.Result{}, fmt.Errorf("%d calls failed, among them: %w", len(failures), errors.Join(failures[:min(len(failures), 3)]...))
	case len(result.Errors) > 0 || result.Poll:
		return reconcile.Result{RequeueAfter: pollPeriod}, nil
	}
	return reconcile.Result{}, nil
}

// overtaken reports whether a write failed only because its object had changed. It is tried again, unlogged.
func overtaken(err error) bool {
	return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) ||
		apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) || errors.Is(err, context.Canceled)
}
