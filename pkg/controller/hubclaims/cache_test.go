package hubclaims_test

import (
	"context"
	"errors"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/hubclaims"
)

// filling is a cache that lists what it has so far, whether or not that is all.
type filling struct {
	cache.Cache
	informer
}

type informer struct {
	cache.Informer
	synced bool
}

func (i *informer) HasSynced() bool { return i.synced }

func (f *filling) GetInformer(context.Context, client.Object, ...cache.InformerGetOption) (cache.Informer, error) {
	return &f.informer, nil
}

func (f *filling) List(_ context.Context, list client.ObjectList, _ ...client.ListOption) error {
	list.(*v1alpha1.CapacityClaimList).Items = make([]v1alpha1.CapacityClaim, 1)
	return nil
}

func TestAPartialListIsAnError(t *testing.T) {
	var claims hubclaims.Cache
	source := &filling{}
	if err := claims.Watch(t.Context(), source); err != nil {
		t.Fatal(err)
	}
	if found, err := claims.In(t.Context(), "vision"); !errors.Is(err, interpreter.ErrNotReady) {
		t.Errorf("before the cache is full: %v, %v", found, err)
	}
	source.synced = true
	if found, err := claims.In(t.Context(), "vision"); err != nil || len(found) != 1 {
		t.Errorf("afterwards: %v, %v", found, err)
	}
}
