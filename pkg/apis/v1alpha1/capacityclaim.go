package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func init() {
	register(&CapacityClaim{}, &CapacityClaimList{})
}

// CapacityClaim asks a CapacityPool for capacity. What it is granted is added to the ResourceQuota
// named dragoman in its namespace.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=cclaim,categories=dragoman
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Pool",type=string,JSONPath=`.status.pool`
// +kubebuilder:printcolumn:name="Asked",type=string,JSONPath=`.status.summary.asked`
// +kubebuilder:printcolumn:name="Granted",type=string,JSONPath=`.status.summary.granted`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Granted")].reason`
// +kubebuilder:printcolumn:name="In Use",type=string,JSONPath=`.status.conditions[?(@.type=="InUse")].status`
// +kubebuilder:printcolumn:name="Short Of",type=string,JSONPath=`.status.summary.short`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Granted")].message`,priority=1
// +kubebuilder:validation:XValidation:rule="!has(oldSelf.status) || !has(oldSelf.status.granted) || size(oldSelf.status.granted) == 0 || !has(self.spec.pool) || size(self.spec.pool) == 0 || (has(oldSelf.spec.pool) && self.spec.pool == oldSelf.spec.pool) || (has(oldSelf.status.pool) && self.spec.pool == oldSelf.status.pool)",message="cannot change while the claim holds a grant; release it first",fieldPath=".spec.pool",reason=FieldValueForbidden
type CapacityClaim struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is what the claim asks for.
	Spec CapacityClaimSpec `json:"spec"`
	// Status is what the claim holds, or why it waits. On a Karmada hub it gives the totals of the fleet.
	// +optional
	Status CapacityClaimStatus `json:"status,omitzero"`
}

// CapacityClaimSpec is what a claim asks for.
type CapacityClaimSpec struct {
	// Pool names the CapacityPool. When it is empty, each cluster chooses the tightest pool that fits.
	// It cannot change while the claim holds a grant.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Pool string `json:"pool,omitempty"`
	// Claim gives the amounts, by the resource names of a ResourceQuota. They are granted whole or not at all.
	// cpu and requests.cpu are one resource, as are nvidia.com/gpu and requests.nvidia.com/gpu.
	// +kubebuilder:validation:XValidation:rule="self.all(k, type(self[k]) == string ? !self[k].startsWith('-') : self[k] >= 0)",message="amounts must not be negative"
	Claim ResourceList `json:"claim"`
	// Units is the number of equal parts into which Karmada may divide the claim. It must divide every
	// amount into whole millicores of CPU and whole numbers of anything else.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=2147483647
	Units *int32 `json:"units,omitempty"`
}

// HoldsGrant reports whether the claim's status shows any capacity.
func (c *CapacityClaim) HoldsGrant() bool {
	return len(c.Status.Granted) > 0
}

// PoolChosen reports whether spec.pool was chosen for the claim, rather than by its author.
func (c *CapacityClaim) PoolChosen() bool {
	return c.Spec.Pool != "" && c.Annotations[PoolChosenAnnotation] == c.Spec.Pool
}

// Released reports whether the claim has given up its grant, or is about to, and does not ask again yet.
func (c *CapacityClaim) Released() bool {
	if c.Status.ReleasedGeneration != 0 && c.Status.ReleasedGeneration == c.Generation {
		return true
	}
	return c.HoldsGrant() && c.Annotations[ReleaseAnnotation] == "true"
}

// CapacityClaimList is a list of claims.
//
// +kubebuilder:object:root=true
type CapacityClaimList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []CapacityClaim `json:"items"`
}
