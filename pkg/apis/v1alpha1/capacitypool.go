package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func init() {
	register(&CapacityPool{}, &CapacityPoolList{})
}

// CapacityPool is an amount of capacity that the namespaces it selects share by making CapacityClaims.
// Each of those namespaces is limited to the pool's defaults plus its own grants.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=cpool,categories=dragoman
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Size",type=string,JSONPath=`.status.summary.hard`
// +kubebuilder:printcolumn:name="Granted",type=string,JSONPath=`.status.summary.granted`
// +kubebuilder:printcolumn:name="Available",type=string,JSONPath=`.status.summary.available`
// +kubebuilder:printcolumn:name="Draining",type=string,JSONPath=`.status.summary.draining`,priority=1
// +kubebuilder:printcolumn:name="Claims",type=integer,JSONPath=`.status.grantedClaims`
// +kubebuilder:printcolumn:name="Waiting",type=integer,JSONPath=`.status.waitingClaims`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type CapacityPool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is what the pool offers, and to whom.
	Spec CapacityPoolSpec `json:"spec"`
	// Status is who holds what. On a Karmada hub it gives the totals of the fleet.
	// +optional
	Status CapacityPoolStatus `json:"status,omitzero"`
}

// CapacityPoolSpec is what a pool offers, and to whom.
type CapacityPoolSpec struct {
	// Selectors pick the namespaces that may claim from the pool; any one may match. An empty list
	// selects nothing. Namespaces named kube-* or karmada-*, and the agent's own, are never selected.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	Selectors []metav1.LabelSelector `json:"selectors,omitempty"`
	// Quota is the size of the pool.
	Quota PoolQuota `json:"quota"`
	// Defaults is what each selected namespace gets on top of its grants. The pool is not charged for it.
	// +optional
	// +kubebuilder:validation:XValidation:rule="self.all(k, type(self[k]) == string ? !self[k].startsWith('-') : self[k] >= 0)",message="amounts must not be negative"
	Defaults ResourceList `json:"defaults,omitempty"`
	// Units is the number of equal parts into which Karmada may divide the pool. It must divide every
	// amount of quota.hard into whole millicores of CPU and whole numbers of anything else.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=2147483647
	Units *int32 `json:"units,omitempty"`
	// Config tunes how claims are served.
	// +optional
	Config PoolConfig `json:"config,omitzero"`
}

// PoolQuota is the size of a pool.
type PoolQuota struct {
	// Hard is the most that all claims together may hold, by the resource names of a ResourceQuota.
	// cpu and requests.cpu are one resource, as are nvidia.com/gpu and requests.nvidia.com/gpu.
	// +kubebuilder:validation:XValidation:rule="self.all(k, type(self[k]) == string ? !self[k].startsWith('-') : self[k] >= 0)",message="amounts must not be negative"
	Hard ResourceList `json:"hard"`
}

// PoolConfig tunes how a pool serves claims.
type PoolConfig struct {
	// OrderedQueue stops later claims from passing a waiting one on the resources that it names.
	// +optional
	OrderedQueue bool `json:"orderedQueue,omitempty"`
}

// CapacityPoolList is a list of pools.
//
// +kubebuilder:object:root=true
type CapacityPoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []CapacityPool `json:"items"`
}
