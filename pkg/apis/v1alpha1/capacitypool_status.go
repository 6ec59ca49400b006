package v1alpha1

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// The conditions of a pool.
const (
	// PoolReady is true while the pool can grant.
	PoolReady = "Ready"
	// PoolOvercommitted is true while more is granted or draining than the pool has.
	PoolOvercommitted = "Overcommitted"
)

// The reasons of a pool's conditions, beside ReasonInvalid.
const (
	ReasonActive        = "Active"
	ReasonTerminating   = "Terminating"
	ReasonOvercommitted = "Overcommitted"
	ReasonWithinSize    = "WithinSize"
)

// CapacityPoolStatus says who holds what.
type CapacityPoolStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Allocation gives the pool's totals.
	// +optional
	Allocation Allocation `json:"allocation,omitzero"`
	// Summary repeats the allocation as text, for kubectl's columns.
	// +optional
	Summary PoolSummary `json:"summary,omitzero"`
	// GrantedClaims counts the claims that hold capacity.
	// +optional
	GrantedClaims int32 `json:"grantedClaims"`
	// WaitingClaims counts the claims that ask this pool for more than they hold.
	// +optional
	WaitingClaims int32 `json:"waitingClaims"`
	// Queued names the resources that a new claim must queue for. Only an ordered queue has any.
	// +optional
	// +listType=atomic
	Queued []corev1.ResourceName `json:"queued,omitempty"`
	// Conditions are Ready and Overcommitted.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// Namespaces is the pool's ledger, from which quotas and the status of claims are derived.
	// Only the agent may write it. It is absent on a Karmada hub.
	// +optional
	// +listType=atomic
	Namespaces []NamespaceAccount `json:"namespaces,omitempty"`
	// Clusters gives each member's share. It is set only on a Karmada hub.
	// +optional
	// +listType=atomic
	Clusters []PoolClusterStatus `json:"clusters,omitempty"`
}

// UnmarshalJSON reads a status, dropping conditions that cannot be read.
func (s *CapacityPoolStatus) UnmarshalJSON(data []byte) error {
	type plain CapacityPoolStatus
	return json.Unmarshal(data, &struct {
		*plain
		Conditions *readableConditions `json:"conditions"`
	}{(*plain)(s), (*readableConditions)(&s.Conditions)})
}

// Allocation gives the totals of a pool.
type Allocation struct {
	// Hard is the size of the pool.
	// +optional
	Hard ResourceList `json:"hard,omitempty"`
	// Granted is what claims hold.
	// +optional
	Granted ResourceList `json:"granted,omitempty"`
	// Draining is what claims gave up and pods may still use.
	// +optional
	Draining ResourceList `json:"draining,omitempty"`
	// Available is hard less granted and draining, and never below zero.
	// +optional
	Available ResourceList `json:"available,omitempty"`
}

// PoolSummary is an Allocation as text.
type PoolSummary struct {
	// Hard is the size of the pool.
	// +optional
	Hard string `json:"hard,omitempty"`
	// Granted is what claims hold.
	// +optional
	Granted string `json:"granted,omitempty"`
	// Draining is what claims gave up and pods may still use.
	// +optional
	Draining string `json:"draining,omitempty"`
	// Available is what is left.
	// +optional
	Available string `json:"available,omitempty"`
}

// NamespaceAccount is what one namespace holds of a pool.
type NamespaceAccount struct {
	// Name is the namespace.
	Name string `json:"name"`
	// Grants lists what its claims hold.
	// +optional
	// +listType=atomic
	Grants []Grant `json:"grants,omitempty"`
	// Draining is what its claims gave up and its pods may still use.
	// +optional
	Draining ResourceList `json:"draining,omitempty"`
	// Fence changes whenever a grant is lowered. Nothing that drains goes back to the pool until
	// the namespace's ResourceQuota carries the same value.
	// +optional
	Fence string `json:"fence,omitempty"`
}

// Grant lists the claims that hold the same amounts, which keeps the ledger small.
type Grant struct {
	// Each is what each of the claims holds.
	Each ResourceList `json:"each"`
	// Claims are the UIDs of the claims.
	// +listType=atomic
	Claims []types.UID `json:"claims"`
}

// PoolClusterStatus is one member cluster's share of a pool.
type PoolClusterStatus struct {
	// Name is the member cluster.
	Name string `json:"name"`
	// State is Unknown until the member has reported.
	State ClusterState `json:"state"`
	// Allocation gives the totals of the member's share.
	// +optional
	Allocation Allocation `json:"allocation,omitzero"`
	// GrantedClaims counts the claims that hold capacity there.
	// +optional
	GrantedClaims int32 `json:"grantedClaims,omitempty"`
	// WaitingClaims counts the claims that wait there.
	// +optional
	WaitingClaims int32 `json:"waitingClaims,omitempty"`
	// Short is how much more is granted or draining there than its share.
	// +optional
	Short ResourceList `json:"short,omitempty"`
	// Message says what is wrong there, if anything.
	// +optional
	Message string `json:"message,omitempty"`
}
