package v1alpha1

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Labels and annotations that users set.
const (
	// ReleaseAnnotation, set to "true" on a claim that holds a grant, gives the grant back.
	ReleaseAnnotation = "dragoman.io/release"
	// PoolLabel on a workload asks for a claim of its size in the named pool, or in any with PoolAuto.
	PoolLabel = "dragoman.io/pool"
	// PoolAuto is the value of PoolLabel that leaves the choice of pool to each cluster.
	PoolAuto = "auto"
	// HeadroomAnnotation is the room for a rolling update in a workload's claim: a count of pods or a percentage.
	HeadroomAnnotation = "dragoman.io/headroom"
	// ClaimSelectorAnnotation on a workload is a label selector for the claims that follow it between clusters.
	ClaimSelectorAnnotation = "dragoman.io/claim-selector"
	// UnitsAnnotation stands in for spec.units on the pools and claims of other projects.
	UnitsAnnotation = "dragoman.io/units"
)

// Names that the agent sets.
const (
	// PoolChosenAnnotation holds the pool that was chosen for a claim. While it equals spec.pool,
	// and the claim holds nothing, the agent may choose again.
	PoolChosenAnnotation = "dragoman.io/pool-chosen"
	// PoolFinalizer keeps a deleted pool until its claims have drained.
	PoolFinalizer = "dragoman.io/drain"
	// QuotaName is the name of the ResourceQuota in every namespace that a pool selects.
	QuotaName = "dragoman"
)

// Amount is a Kubernetes quantity, such as 500m or 16Gi.
//
// +kubebuilder:validation:Type=""
// +kubebuilder:validation:XIntOrString
// +kubebuilder:validation:MaxLength=64
// +kubebuilder:validation:Pattern=`^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$`
type Amount string

// UnmarshalJSON keeps the text of any value, and leaves judging it to the allocator. A
// resource.Quantity would fail or spin on a bad one, and take the whole list that holds it along.
func (a *Amount) UnmarshalJSON(data []byte) error {
	if len(data) > 0 && data[0] == '"' {
		return json.Unmarshal(data, (*string)(a))
	}
	*a = Amount(data)
	return nil
}

// ResourceList gives an amount for each resource, by the names that a ResourceQuota uses.
//
// +kubebuilder:validation:MaxProperties=256
type ResourceList map[corev1.ResourceName]Amount

// ClusterState says whether the figures of a member cluster are known.
//
// +kubebuilder:validation:Enum=Reported;Unknown
type ClusterState string

// The states of a member cluster.
const (
	ClusterReported ClusterState = "Reported"
	// ClusterUnknown is a member that has not reported. Its figures are absent, not zero.
	ClusterUnknown ClusterState = "Unknown"
)

// readableConditions decodes to nothing where Go cannot read a time that the API server accepted,
// so that one object cannot fail a whole list. Conditions are worked out again on every pass.
//
// +kubebuilder:object:generate=false
type readableConditions []metav1.Condition

func (c *readableConditions) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*[]metav1.Condition)(c)) != nil {
		*c = nil
	}
	return nil
}
