package admission

import (
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// timeout is how long a hanging hook may hold up a write.
const timeout = 3 * time.Second

// Hook is a handler, and how to register it.
type Hook struct {
	Registration registration.AdmissionHook
	Handler      admission.Handler
}

// Cluster is what choosing a pool needs.
type Cluster struct {
	// Pools may be a cache. Namespaces should not be: a claim often follows its namespace at once.
	Pools, Namespaces client.Reader
	// Home is the agent's own namespace, which no pool selects.
	Home string
}

// MemberHooks returns the hooks for a cluster in which the agent grants claims.
func MemberHooks(cluster Cluster) []Hook {
	mutating := ours("claims", "capacityclaims")
	mutating.Mutating = true
	return append(validatingHooks(validateClaim), Hook{mutating, admission.HandlerFunc(cluster.mutateClaim)})
}

// HubHooks returns the hooks for a Karmada hub, where no pool is ever chosen and no claim released.
func HubHooks() []Hook {
	return validatingHooks(validateHubClaim)
}

func validatingHooks(claims validator[v1alpha1.CapacityClaim]) []Hook {
	return []Hook{
		{ours("pools", "capacitypools"), validator[v1alpha1.CapacityPool](validatePool)},
		{ours("claims", "capacityclaims"), claims},
		{onWrites("localqueues", "localqueues", "kueue.x-k8s.io", "v1beta1", "v1beta2"), validator[localQueue](validateLocalQueue)},
	}
}

func ours(name, resource string) registration.AdmissionHook {
	return onWrites(name, resource, v1alpha1.GroupVersion.Group, v1alpha1.GroupVersion.Version)
}

func onWrites(name, resource, group string, versions ...string) registration.AdmissionHook {
	return registration.AdmissionHook{
		Name: name, RequiresCRD: resource + "." + group, FailurePolicy: admissionv1.Ignore, Timeout: timeout,
		Rules: []admissionv1.RuleWithOperations{{
			Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update},
			Rule:       admissionv1.Rule{APIGroups: []string{group}, APIVersions: versions, Resources: []string{resource}},
		}},
	}
}
