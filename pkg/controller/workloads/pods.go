package workloads

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	podresource "k8s.io/component-helpers/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/interpreter/pod"
	"github.com/dragoman-io/dragoman/pkg/allocator"
)

// podsOf returns what a quota charges for each of a workload's pods that has not ended.
func (r *reconciler) podsOf(ctx context.Context, workload *unstructured.Unstructured) (usage []allocator.Amounts, _ error) {
	selector := selectorOf(workload)
	var pods corev1.PodList
	if err := r.live.List(ctx, &pods, client.InNamespace(workload.GetNamespace()), client.MatchingLabelsSelector{Selector: selector}); err != nil {
		return nil, err
	}
	for i := range pods.Items {
		p := &pods.Items[i]
		if p.Status.Phase == corev1.PodSucceeded || p.Status.Phase == corev1.PodFailed || selector.Empty() && !namedAfter(p, workload.GetName()) {
			continue
		}
		options := podresource.PodResourcesOptions{UseStatusResources: true}
		usage = append(usage, capacity.PodUsage(pod.Resources{Requests: podresource.PodRequests(p, options), Limits: podresource.PodLimits(p, options)}))
	}
	return usage, nil
}

// selectorOf returns spec.selector, or one that matches everything if the workload has none.
func selectorOf(workload *unstructured.Unstructured) labels.Selector {
	var written metav1.LabelSelector
	fields, _, _ := unstructured.NestedMap(workload.Object, "spec", "selector")
	if runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &written) == nil {
		if selector, err := metav1.LabelSelectorAsSelector(&written); err == nil {
			return selector
		}
	}
	return labels.Everything()
}

// namedAfter reports whether the pod's or its owner's name holds the workload's, as operators have
// it. A stranger that passes only keeps a claim large for longer.
func namedAfter(p *corev1.Pod, name string) bool {
	return strings.Contains(p.Name, name) ||
		slices.ContainsFunc(p.OwnerReferences, func(owner metav1.OwnerReference) bool { return strings.Contains(owner.Name, name) })
}
