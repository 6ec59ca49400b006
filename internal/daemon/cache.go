package daemon

import (
	"context"
	"runtime/debug"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
)

var stripManagedFields = cache.TransformStripManagedFields()

// slim drops what makes a cache large. One CRD's schemas can take megabytes.
func slim(object any) (any, error) {
	if crd, ok := object.(*apiextensionsv1.CustomResourceDefinition); ok {
		delete(crd.Annotations, "kubectl.kubernetes.io/last-applied-configuration")
		for i := range crd.Spec.Versions {
			crd.Spec.Versions[i].Schema = nil
		}
	}
	return stripManagedFields(object)
}

// trimDelay lets a burst of CRDs, such as an operator's installation, end before memory is given back.
const trimDelay = 2 * time.Second

// trimAfterCRDs gives back the memory that reading CRDs' schemas takes, at the
// start and after each change. An idle process would otherwise hold it for minutes.
func trimAfterCRDs(ctx context.Context, c cache.Cache) {
	informer, err := c.GetInformer(ctx, &apiextensionsv1.CustomResourceDefinition{})
	if err != nil || !c.WaitForCacheSync(ctx) {
		return
	}
	debug.FreeOSMemory()
	trim := time.AfterFunc(trimDelay, debug.FreeOSMemory)
	defer trim.Stop()
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { trim.Reset(trimDelay) },
		UpdateFunc: func(_, _ any) { trim.Reset(trimDelay) },
	})
	if err == nil {
		<-ctx.Done()
	}
}

// stoppableCache lets its manager stop while the API server is away. A manager that is
// cancelled before its cache has filled otherwise spins until it does. Reads still wait for a full cache.
type stoppableCache struct {
	cache.Cache
	life context.Context
}

func newStoppableCache(life context.Context) cache.NewCacheFunc {
	return func(config *rest.Config, options cache.Options) (cache.Cache, error) {
		inner, err := cache.New(config, options)
		return stoppableCache{inner, life}, err
	}
}

func (c stoppableCache) WaitForCacheSync(ctx context.Context) bool {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.life, cancel)()
	return c.Cache.WaitForCacheSync(ctx) || c.life.Err() != nil
}
