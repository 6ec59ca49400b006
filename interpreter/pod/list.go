package pod

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// A nil list is empty here, and is made only when something goes into it.

func put(list *corev1.ResourceList, name corev1.ResourceName, amount resource.Quantity) {
	if *list == nil {
		*list = corev1.ResourceList{}
	}
	// A large Quantity holds a pointer that Add writes through.
	(*list)[name] = amount.DeepCopy()
}

func add(list *corev1.ResourceList, more corev1.ResourceList) {
	for name, amount := range more {
		if sum, ok := (*list)[name]; ok {
			sum.Add(amount)
			amount = sum
		}
		put(list, name, amount)
	}
}

func raise(list *corev1.ResourceList, floor corev1.ResourceList) {
	for name, amount := range floor {
		if current, ok := (*list)[name]; !ok || current.Cmp(amount) < 0 {
			put(list, name, amount)
		}
	}
}

// withoutZeros copies the list only if it has a zero to drop.
func withoutZeros(list corev1.ResourceList) corev1.ResourceList {
	for _, amount := range list {
		if amount.IsZero() {
			list = maps.Clone(list)
			maps.DeleteFunc(list, func(_ corev1.ResourceName, amount resource.Quantity) bool { return amount.IsZero() })
			break
		}
	}
	return list
}
