package doctor

import (
	"context"
	"errors"
	"fmt"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter"
)

var dividedNotRevised = newID("divided-not-revised")

func (e *exam) checkDivision(ctx context.Context) error {
	kinds, answerers, err := e.hub.propagated()
	if err != nil {
		return err
	}
	var gaps []error
	for kind, bindings := range kinds {
		if answerers.answered(kind, interpreter.ReviseReplica) {
			continue
		}
		var uncounted []binding
		for _, b := range bindings {
			switch {
			case !b.scheduledAs(policyv1alpha1.ReplicaSchedulingTypeDivided) || len(b.Clusters) <= 1 && b.confined():
			case b.Replicas > 1 || len(b.Components) > 0:
				e.addUndivided(b, true)
			case isCustom(kind) && !answerers.answered(kind, interpreter.InterpretReplica):
				uncounted = append(uncounted, b)
			}
		}
		gaps = append(gaps, e.checkUncounted(ctx, kind, uncounted, answerers.interpreted(kind)))
	}
	return errors.Join(gaps...)
}

// checkUncounted looks for workloads among objects whose replicas nobody counts. The others are fine:
// a Divided policy often selects a workload's configuration too, and every member should get that whole.
func (e *exam) checkUncounted(ctx context.Context, kind schema.GroupVersionKind, bindings []binding, interpreted bool) error {
	if len(bindings) == 0 {
		return nil
	}
	empty := &unstructured.UnstructuredList{}
	empty.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	objects, err := list[unstructured.Unstructured](ctx, e.hub, empty, client.InNamespace(e.options.Namespace))
	hasReplicas := map[Object]bool{}
	for _, object := range objects {
		replicas, _, _ := unstructured.NestedInt64(object.Object, "spec", "replicas")
		hasReplicas[objectOf(kind, object.GetNamespace(), object.GetName())] = replicas > 0
	}
	for _, b := range bindings {
		if divisible := hasReplicas[b.object] || isPool(kind) || isClaim(kind); divisible || !interpreted {
			e.addUndivided(b, divisible)
		}
	}
	return err
}

func (e *exam) addUndivided(b binding, isWorkload bool) {
	outcome := "any member that it is spread to would get the whole"
	if len(b.Clusters) > 1 {
		outcome = "each of " + some(b.clusterNames()) + " gets the whole"
	}
	fix := "Give the kind a rule with `replicas`, or keep"
	if len(b.Components) > 0 {
		fix = "Components cannot be divided. Keep"
	}
	e.add(errorIf(isWorkload && len(b.Clusters) > 1), dividedNotRevised, b.object,
		fmt.Sprintf("It is Divided by %s, but nothing answers ReviseReplica for %s, so %s.", b.policy, wholeKind(b.object.gvk()), outcome),
		fix+" it in one cluster with `spreadConstraints: [{spreadByField: cluster, minGroups: 1, maxGroups: 1}]`. If copies are meant, make the policy Duplicated.")
}
