package workloads

import (
	"context"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/dragoman-io/dragoman/internal/singleton"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Options connect the controller to its agent.
type Options struct {
	// Compile layers the cluster's InterpreterRules over those that the agent was started with.
	// The result should hold the native kinds.
	Compile func([]v1alpha1.InterpreterRule) *interpreter.Registry
	// Home is the agent's own namespace, which no pool selects.
	Home string
}

// key names a workload.
type key struct {
	Kind schema.GroupKind
	client.ObjectKey
}

type queue = workqueue.TypedRateLimitingInterface[key]

// Setup adds the controller to a manager, to run on the leader.
func Setup(mgr manager.Manager, options Options) error {
	objects, err := dynamic.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return err
	}
	w := &watches{objects: objects, cache: mgr.GetCache(), compile: options.Compile, started: make(chan struct{})}
	if err := singleton.Add(mgr, "workload-kinds", singleton.NewTrigger(), w.update,
		&apiextensionsv1.CustomResourceDefinition{}, &v1alpha1.InterpreterRule{}); err != nil {
		return err
	}
	inNamespace := func(_ context.Context, namespace client.Object) []key { return w.keys(namespace.GetName()) }
	everywhere := func(context.Context, client.Object) []key { return w.keys(metav1.NamespaceAll) }
	return builder.TypedControllerManagedBy[key](mgr).Named("workloads").
		WithOptions(controller.TypedOptions[key]{
			NeedLeaderElection:      new(true),
			MaxConcurrentReconciles: 4,
			ReconciliationTimeout:   time.Minute,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[key](100*time.Millisecond, 30*time.Second),
			LogConstructor:          func(k *key) logr.Logger { return mgr.GetLogger().WithValues("controller", "workloads", "workload", k) },
		}).
		WatchesRawSource(source.TypedFunc[key](w.start)).
		Watches(&v1alpha1.CapacityClaim{}, handler.TypedEnqueueRequestsFromMapFunc(madeFor)).
		Watches(&v1alpha1.CapacityPool{}, handler.TypedEnqueueRequestsFromMapFunc(everywhere), builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Watches(&corev1.Namespace{}, handler.TypedEnqueueRequestsFromMapFunc(inNamespace), builder.WithPredicates(predicate.LabelChangedPredicate{})).
		Complete(&reconciler{watches: w, client: mgr.GetClient(), live: mgr.GetAPIReader(), events: mgr.GetEventRecorder("dragoman-agent"), home: options.Home})
}

type reconciler struct {
	watches *watches
	client  client.Client
	live    client.Reader
	events  events.EventRecorder
	home    string
}

// madeFor returns the workload of a claim that this controller made.
func madeFor(_ context.Context, claim client.Object) []key {
	if owner, owned := ownerOf(claim); owned && claim.GetLabels()[managedByLabel] == managedBy {
		return []key{owner}
	}
	return nil
}

func ownerOf(object client.Object) (key, bool) {
	owner := metav1.GetControllerOf(object)
	if owner == nil {
		return key{}, false
	}
	kind := schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind()
	return key{kind, client.ObjectKey{Namespace: object.GetNamespace(), Name: owner.Name}}, true
}
