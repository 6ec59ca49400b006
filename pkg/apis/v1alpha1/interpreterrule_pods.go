package v1alpha1

// PodShape says where a pod is described. The parts add up: a template's
// containers, then the container that the operator puts beside them.
type PodShape struct {
	// Template is the path of a pod template. It gives requests, placement and
	// dependencies. With a wildcard, the largest match counts.
	Template string `json:"template,omitempty"`
	// PodSpec is like template, for a bare pod spec.
	PodSpec string `json:"podSpec,omitempty"`
	// Resources is the path of the requests and limits of the operator's own container.
	Resources string `json:"resources,omitempty"`
	// Requests are amounts that the object spells in a way of its own.
	Requests []Request `json:"requests,omitempty"`
	// Container names the template's container that resources and requests are
	// for. They then replace its amounts, resource by resource, rather than add to them.
	Container string `json:"container,omitempty"`
	// Placement lists paths of objects with nodeSelector, tolerations, affinity
	// or priorityClassName. Later ones win.
	Placement []string `json:"placement,omitempty"`
}

// Component is one role, or with each, one role for every match.
type Component struct {
	// Each makes the other paths start at every value that it selects. A path
	// that begins with "$." still starts at the object.
	Each string `json:"each,omitempty"`
	// When is a CEL expression that must hold. It can read item, key and index.
	When string `json:"when,omitempty"`
	// Name is a fixed name, or an object with path or cel. It defaults to the
	// key under which each found the role.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	Name *Text `json:"name,omitempty"`
	// Replicas is a path, a number, or an object with path, cel and default. It defaults to 1.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	Replicas *Count `json:"replicas,omitempty"`
	// PodsPerReplica multiplies replicas, and is written in the same way.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	PodsPerReplica *Count `json:"podsPerReplica,omitempty"`

	PodShape `json:",inline"`
}

// Request is one amount that a pod asks for.
type Request struct {
	// Name is the resource: a fixed name, or an object with path or cel.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	Name *Text `json:"name,omitempty"`
	// Path is the path of a quantity.
	Path string `json:"path,omitempty"`
	// CEL computes a quantity: a number, a string or a quantity().
	CEL string `json:"cel,omitempty"`
	// Limit says that the operator sets the same amount as the limit.
	Limit bool `json:"limit,omitempty"`
}
