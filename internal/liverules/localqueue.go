package liverules

import (
	"context"
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/version"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// followLocalQueue records the newest version of LocalQueue that the hub serves. That is
// the one which Karmada watches, so only under it does a change reach the dependents.
func (c *Controller) followLocalQueue(ctx context.Context) error {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := c.cache.Get(ctx, client.ObjectKey{Name: "localqueues.kueue.x-k8s.io"}, &crd); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("reading the CRD of LocalQueue: %w", err)
	}
	newest := ""
	for _, v := range crd.Spec.Versions {
		if v.Served && (newest == "" || version.CompareKubeAwareVersionStrings(v.Name, newest) > 0) {
			newest = v.Name
		}
	}
	c.options.Set.StoreLocalQueueVersion(newest)
	return nil
}
