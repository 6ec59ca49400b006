package capacity

import (
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/pod"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// PodUsage returns what a ResourceQuota charges for one pod: its requests, the limits that quotas count, and the pod itself.
func PodUsage(resources pod.Resources) allocator.Amounts {
	one := *resource.NewQuantity(1, resource.DecimalSI)
	usage := corev1.ResourceList{corev1.ResourcePods: one, "count/pods": one}
	for name, amount := range resources.Requests {
		usage["requests."+name] = amount
	}
	for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage} {
		usage["limits."+name] = resources.Limits[name]
	}
	return allocator.FromQuantities(usage).NonZero()
}

// Headroom is room for pods beyond those that a workload asks for, as in a rolling update.
type Headroom struct {
	// Pods is a count, and Percent a part of the pods that are asked for.
	Pods, Percent int32
}

// ReadHeadroom reads a workload's annotation dragoman.io/headroom, and returns fallback if it has none.
func ReadHeadroom(workload document.Value, fallback Headroom) (Headroom, error) {
	v := annotation(workload, v1alpha1.HeadroomAnnotation)
	text, err := v.Text()
	if err != nil || !v.Exists() {
		return fallback, err
	}
	digits, isPercent := strings.CutSuffix(text, "%")
	n, err := strconv.ParseInt(digits, 10, 32)
	switch {
	case err != nil || n < 0:
		return Headroom{}, v.Invalid("must be a count of pods or a percentage, such as 2 or 25%")
	case isPercent:
		return Headroom{Percent: int32(n)}, nil
	}
	return Headroom{Pods: int32(n)}, nil
}

// Over returns count with the headroom added, rounded up. No pods need no room.
func (h Headroom) Over(count int32) int64 {
	if count == 0 {
		return 0
	}
	return int64(count) + int64(h.Pods) + (int64(count)*int64(h.Percent)+99)/100
}
