package workloads

import (
	"context"
	"errors"
	"maps"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// watches follows the labelled objects of each sizable kind. They are kept out of the manager's
// cache, so that a kind which the agent may not list holds up no other.
type watches struct {
	objects dynamic.Interface
	cache   client.Reader
	compile func([]v1alpha1.InterpreterRule) *interpreter.Registry

	// life and queue are the controller's, and are set once started is closed.
	started chan struct{}
	life    context.Context
	queue   queue

	// compiled is the generation of each rule in registry. Only update uses the two.
	compiled map[types.UID]int64
	registry *interpreter.Registry

	mutex sync.RWMutex
	// kinds is nil until the first update. It is replaced, never changed.
	kinds map[schema.GroupKind]watch
}

type watch struct {
	sizable
	informer toolscache.SharedIndexInformer
	stop     context.CancelFunc
}

func (w *watches) start(ctx context.Context, q queue) error {
	w.life, w.queue = ctx, q
	close(w.started)
	return nil
}

func (w *watches) current() map[schema.GroupKind]watch {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return w.kinds
}

// watchOnly holds the lock throughout, so that a new informer's objects are not looked up before it is listed.
func (w *watches) watchOnly(kinds map[schema.GroupKind]sizable) (err error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	next, obsolete := map[schema.GroupKind]watch{}, maps.Clone(w.kinds)
	for name, kind := range kinds {
		if old, ok := w.kinds[name]; ok && old.resource == kind.resource {
			next[name] = watch{kind, old.informer, old.stop}
			delete(obsolete, name)
		} else if started, failure := w.newWatch(kind); failure == nil {
			next[name] = started
		} else {
			err = errors.Join(err, failure)
		}
	}
	for _, old := range obsolete {
		old.stop()
	}
	w.kinds = next
	return err
}

func (w *watches) newWatch(kind sizable) (watch, error) {
	informer := dynamicinformer.NewFilteredDynamicInformer(w.objects, kind.resource, metav1.NamespaceAll, 0,
		toolscache.Indexers{toolscache.NamespaceIndex: toolscache.MetaNamespaceIndexFunc},
		func(options *metav1.ListOptions) { options.LabelSelector = v1alpha1.PoolLabel }).Informer()
	enqueue := func(object any) {
		if name, err := toolscache.DeletionHandlingObjectToName(object); err == nil {
			w.queue.Add(key{kind.GroupKind(), name.AsNamespacedName()})
		}
	}
	_, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc: enqueue, UpdateFunc: func(_, object any) { enqueue(object) }, DeleteFunc: enqueue,
	})
	if err = errors.Join(err, informer.SetTransform(cache.TransformStripManagedFields())); err != nil {
		return watch{}, err
	}
	ctx, stop := context.WithCancel(w.life)
	go informer.RunWithContext(ctx)
	return watch{kind, informer, stop}, nil
}

// keys returns the labelled workloads in a namespace, or in all.
func (w *watches) keys(namespace string) (keys []key) {
	for kind, watch := range w.current() {
		// Listing fails only for what is not an object.
		_ = toolscache.ListAllByNamespace(watch.informer.GetIndexer(), namespace, labels.Everything(), func(item any) {
			if object, ok := item.(client.Object); ok {
				keys = append(keys, key{kind, client.ObjectKeyFromObject(object)})
			}
		})
	}
	return keys
}

// get returns a labelled workload, which must not be changed, or nil.
func (w watch) get(name client.ObjectKey) *unstructured.Unstructured {
	item, _, _ := w.informer.GetStore().GetByKey(name.String())
	object, _ := item.(*unstructured.Unstructured)
	return object
}
