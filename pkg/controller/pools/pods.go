package pools

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/allocator"
)

const podsPerPage = 500

// podUsage adds up the pods of a namespace that have not ended. Unlike a quota, it goes on counting
// a pod that outstays its grace period, since that may still be running.
func podUsage(ctx context.Context, reader client.Reader, namespace string) (allocator.Amounts, error) {
	var usage allocator.Amounts
	for next := ""; ; {
		var pods corev1.PodList
		if err := reader.List(ctx, &pods, client.InNamespace(namespace), client.Limit(podsPerPage), client.Continue(next)); err != nil {
			return nil, err
		}
		for _, pod := range pointers(pods.Items) {
			if pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed {
				usage = usage.Plus(usageOf(pod))
			}
		}
		if next = pods.Continue; next == "" {
			return usage, nil
		}
	}
}

func usageOf(pod *corev1.Pod) allocator.Amounts {
	options := resourcehelper.PodResourcesOptions{UseStatusResources: true}
	usage := resourcehelper.PodRequests(pod, options)
	for name, limit := range resourcehelper.PodLimits(pod, options) {
		usage["limits."+name] = limit
	}
	one := *resource.NewQuantity(1, resource.DecimalSI)
	usage[corev1.ResourcePods], usage["count/pods"] = one, one
	return allocator.FromQuantities(usage)
}
