package workloads

import (
	"context"
	"maps"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// sizable is a kind that the cluster serves and a rule can size.
type sizable struct {
	interpreter.Kind
	resource schema.GroupVersionResource
}

// update follows the cluster's rules and CRDs. It is never called twice at once.
func (w *watches) update(ctx context.Context) (reconcile.Result, error) {
	select {
	case <-w.started:
	case <-ctx.Done():
		return reconcile.Result{}, ctx.Err()
	}
	var rules v1alpha1.InterpreterRuleList
	if err := w.cache.List(ctx, &rules); err != nil {
		return reconcile.Result{}, err
	}
	var crds apiextensionsv1.CustomResourceDefinitionList
	if err := w.cache.List(ctx, &crds, client.UnsafeDisableDeepCopy); err != nil {
		return reconcile.Result{}, err
	}
	generations := map[types.UID]int64{}
	for i := range rules.Items {
		generations[rules.Items[i].UID] = rules.Items[i].Generation
	}
	recompile := w.registry == nil || !maps.Equal(generations, w.compiled)
	if recompile {
		w.registry, w.compiled = w.compile(rules.Items), generations
	}
	err := w.watchOnly(sizableKinds(w.registry, crds.Items))
	if recompile {
		for _, k := range w.keys("") {
			w.queue.Add(k)
		}
	}
	return reconcile.Result{}, err
}

// sizableKinds picks one version of each kind: the stored one if a rule has it, since that needs no conversion.
func sizableKinds(registry *interpreter.Registry, crds []apiextensionsv1.CustomResourceDefinition) map[schema.GroupKind]sizable {
	kinds := map[schema.GroupKind]sizable{}
	for _, kind := range registry.Kinds() {
		if rule.IsNative(kind.GroupKind()) && kind.Pods != nil {
			resource, _ := meta.UnsafeGuessKindToResource(kind.GroupVersionKind)
			kinds[kind.GroupKind()] = sizable{kind, resource}
		}
	}
	for i := range crds {
		crd := &crds[i]
		if crd.Spec.Scope != apiextensionsv1.NamespaceScoped || !apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established) {
			continue
		}
		for _, version := range crd.Spec.Versions {
			served := schema.GroupVersion{Group: crd.Spec.Group, Version: version.Name}
			kind, _ := registry.Lookup(served.WithKind(crd.Spec.Names.Kind))
			if _, found := kinds[kind.GroupKind()]; version.Served && kind.Pods != nil && (version.Storage || !found) {
				kinds[kind.GroupKind()] = sizable{kind, served.WithResource(crd.Spec.Names.Plural)}
			}
		}
	}
	return kinds
}
