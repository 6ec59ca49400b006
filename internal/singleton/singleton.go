// Package singleton builds controllers that look at everything at once, rather than at one object at a time.
package singleton

import (
	"context"
	"errors"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// Trigger asks for a pass when something other than a watched object changes.
type Trigger chan event.GenericEvent

// NewTrigger returns a Trigger that is already pulled, so the first pass runs even if there are no objects.
func NewTrigger() Trigger {
	t := make(Trigger, 1)
	t.Pull()
	return t
}

// Pull never blocks: a pass that is already asked for covers this request too.
func (t Trigger) Pull() {
	select {
	case t <- event.GenericEvent{}:
	default:
	}
}

// Add runs pass, on every replica, once the watched kinds are cached and after every change to one of them.
func Add(mgr manager.Manager, name string, trigger Trigger, pass func(context.Context) (reconcile.Result, error), watched ...client.Object) error {
	enqueue := handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []reconcile.Request {
		return []reconcile.Request{{}}
	})
	b := builder.ControllerManagedBy(mgr).Named(name).WatchesRawSource(source.Channel(trigger, enqueue)).WithOptions(controller.Options{
		NeedLeaderElection:    new(false),
		LogConstructor:        func(*reconcile.Request) logr.Logger { return mgr.GetLogger().WithValues("controller", name) },
		ReconciliationTimeout: time.Minute,
		// The default backoff grows to a quarter of an hour, too long to wait after an outage.
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](50*time.Millisecond, 10*time.Second),
	})
	for _, object := range watched {
		b = b.Watches(object, enqueue)
	}
	return b.Complete(reconcile.Func(func(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
		result, err := pass(ctx)
		if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || errors.Is(err, context.Canceled) {
			// The cache was behind or the server is stopping; neither is worth an error in the log.
			return reconcile.Result{RequeueAfter: time.Second}, nil
		}
		return result, err
	}))
}
