package allocator

import (
	"errors"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	requestsPrefix = "requests."
	limitsPrefix   = "limits."
)

var (
	computeResources = []string{"cpu", "memory", "ephemeral-storage"}
	objectCounts     = []string{
		"pods", "services", "services.nodeports", "services.loadbalancers", "replicationcontrollers",
		"resourcequotas", "secrets", "configmaps", "persistentvolumeclaims",
	}
)

// Canonical returns the one spelling of a resource that quotas and status use: requests.cpu for cpu,
// and requests.nvidia.com/gpu for nvidia.com/gpu. Other names, such as limits.cpu or pods, are unchanged.
func Canonical(name corev1.ResourceName) corev1.ResourceName {
	if onNode(string(name)) || name == corev1.ResourceStorage {
		return requestsPrefix + name
	}
	return name
}

// NodeTerms returns what the amounts ask of a node, as a pod would spell it: cpu for requests.cpu.
// Limits, storage and counts of objects ask nothing of a node, and are left out along with zeros.
func (a Amounts) NodeTerms() corev1.ResourceList {
	request := corev1.ResourceList{}
	for name, q := range a {
		if bare, ok := strings.CutPrefix(string(name), requestsPrefix); ok && onNode(bare) && !q.IsZero() {
			request[corev1.ResourceName(bare)] = q.DeepCopy()
		}
	}
	return request
}

// onNode reports whether a container could request the resource by this name.
func onNode(name string) bool {
	return slices.Contains(computeResources, name) || strings.HasPrefix(name, corev1.ResourceHugePagesPrefix) || extended(name)
}

// extended reports whether the name is that of a device, such as nvidia.com/gpu.
func extended(name string) bool {
	domain, _, qualified := strings.Cut(name, "/")
	return qualified && domain != "count" &&
		!strings.HasPrefix(name, requestsPrefix) && !strings.HasPrefix(name, limitsPrefix) &&
		!strings.HasSuffix(domain, ".storageclass.storage.k8s.io") && !strings.HasSuffix(domain, ".deviceclass.resource.k8s.io")
}

// countable reports whether the API server takes only whole numbers of the resource.
func countable(name corev1.ResourceName) bool {
	return strings.Contains(string(name), "/") || slices.Contains(objectCounts, string(name))
}

func isCPU(name corev1.ResourceName) bool {
	return name == corev1.ResourceRequestsCPU || name == corev1.ResourceLimitsCPU
}

// checkName refuses a canonical name that a ResourceQuota would refuse, or accept and never enforce.
func checkName(canonical corev1.ResourceName) error {
	name := string(canonical)
	if problems := validation.IsQualifiedName(name); len(problems) > 0 {
		return errors.New("is not a resource name: " + problems[0])
	}
	if bare, ok := strings.CutPrefix(name, limitsPrefix); ok {
		if !slices.Contains(computeResources, bare) {
			return errors.New("is never counted: a quota has limits only for cpu, memory and ephemeral-storage")
		}
		return nil
	}
	if bare, ok := strings.CutPrefix(name, requestsPrefix); ok && (onNode(bare) || bare == string(corev1.ResourceStorage)) {
		return nil
	}
	if countable(canonical) {
		return nil
	}
	return errors.New("is not a resource that a ResourceQuota counts")
}
