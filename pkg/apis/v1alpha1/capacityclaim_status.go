package v1alpha1

import (
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The conditions of a claim.
const (
	// ClaimGranted is true when the claim holds all that it asks.
	ClaimGranted = "Granted"
	// ClaimInUse is true when the claim is one of those that cover its namespace's usage.
	ClaimInUse = "InUse"
)

// The reasons of the Granted condition.
const (
	ReasonGranted = "Granted"
	// ReasonPending means that the claim fits, and its grant is not yet recorded.
	ReasonPending = "Pending"
	// ReasonPoolExhausted means that the pool has too little free at present.
	ReasonPoolExhausted = "PoolExhausted"
	// ReasonQueued means that an older claim waits for the same resources in an ordered queue.
	ReasonQueued = "Queued"
	// ReasonExceedsPool means that the claim would not fit even if the pool were empty.
	ReasonExceedsPool = "ExceedsPool"
	// ReasonPoolOvercommitted means that the pool was shrunk below its grants.
	ReasonPoolOvercommitted = "PoolOvercommitted"
	// ReasonLedgerFull means that the pool's status has no room to record another grant.
	ReasonLedgerFull = "LedgerFull"
	// ReasonNoPool means that spec.pool is empty and no pool could ever serve the claim.
	ReasonNoPool          = "NoPool"
	ReasonPoolNotFound    = "PoolNotFound"
	ReasonPoolInvalid     = "PoolInvalid"
	ReasonPoolTerminating = "PoolTerminating"
	ReasonNotSelected     = "NamespaceNotSelected"
	ReasonReleased        = "Released"
	// ReasonInvalid means that the object's own spec is wrong. Pools use it too.
	ReasonInvalid = "Invalid"
	// ReasonClusterUnknown means, on a hub, that a member has not reported. Pools use it too.
	ReasonClusterUnknown = "ClusterUnknown"
)

// The reasons of the InUse condition.
const (
	ReasonInUse = "InUse"
	ReasonIdle  = "Idle"
)

// CapacityClaimStatus says what a claim holds, or why it waits.
type CapacityClaimStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Pool is the pool that serves the claim, or in which it waits.
	// +optional
	Pool string `json:"pool,omitempty"`
	// Granted is what the claim holds. It has no zeros, so it is absent when the claim holds nothing.
	// +optional
	Granted ResourceList `json:"granted,omitempty"`
	// Short is what the claim asks and does not hold, of the resources that keep it waiting.
	// +optional
	Short ResourceList `json:"short,omitempty"`
	// Summary repeats the amounts as text, for kubectl's columns.
	// +optional
	Summary ClaimSummary `json:"summary,omitzero"`
	// ReleasedGeneration is the generation at which the claim was released. It asks again at the next.
	// +optional
	ReleasedGeneration int64 `json:"releasedGeneration,omitempty"`
	// Conditions are Granted (it holds all that it asks) and InUse (pods need it).
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// Clusters gives each member's share. It is set only on a Karmada hub.
	// +optional
	// +listType=atomic
	Clusters []ClaimClusterStatus `json:"clusters,omitempty"`
}

// UnmarshalJSON reads a status, dropping conditions that cannot be read.
func (s *CapacityClaimStatus) UnmarshalJSON(data []byte) error {
	type plain CapacityClaimStatus
	return json.Unmarshal(data, &struct {
		*plain
		Conditions *readableConditions `json:"conditions"`
	}{(*plain)(s), (*readableConditions)(&s.Conditions)})
}

// ClaimSummary gives a claim's amounts as text.
type ClaimSummary struct {
	// Asked is what the claim asks for.
	// +optional
	Asked string `json:"asked,omitempty"`
	// Granted is what it holds.
	// +optional
	Granted string `json:"granted,omitempty"`
	// Short is what keeps it waiting.
	// +optional
	Short string `json:"short,omitempty"`
}

// ClaimClusterStatus is one member cluster's share of a claim.
type ClaimClusterStatus struct {
	// Name is the member cluster.
	Name string `json:"name"`
	// State is Unknown until the member has reported.
	State ClusterState `json:"state"`
	// Pool is the pool that serves the claim there.
	// +optional
	Pool string `json:"pool,omitempty"`
	// Asked is the member's share of the claim.
	// +optional
	Asked ResourceList `json:"asked,omitempty"`
	// Granted is what the claim holds there.
	// +optional
	Granted ResourceList `json:"granted,omitempty"`
	// Short is what keeps it waiting there.
	// +optional
	Short ResourceList `json:"short,omitempty"`
	// Reason is the reason of the member's Granted condition.
	// +optional
	Reason string `json:"reason,omitempty"`
	// Message is the message of the member's Granted condition.
	// +optional
	Message string `json:"message,omitempty"`
}
