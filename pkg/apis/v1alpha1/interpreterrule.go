package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// DependenciesAnnotation lists more dependencies of any interpreted object, as
// Kind/name or apiVersion/Kind/name, separated by commas.
const DependenciesAnnotation = "dragoman.io/dependencies"

// InferLabel, on a CRD on the hub, has its kind served from an inferred rule.
const InferLabel = "dragoman.io/infer"

// The values of InferLabel.
const (
	// InferWhole keeps the kind's replicas in one cluster.
	InferWhole = "true"
	// InferDivide lets Karmada divide the count that the scale subresource names.
	InferDivide = "divide"
)

// FailoverWhenQueuedAnnotation, when "true", makes a workload unhealthy while it
// waits in a Kueue queue, so that a failover policy moves it to another cluster.
const FailoverWhenQueuedAnnotation = "dragoman.io/failover-when-queued"

// RuleAccepted is the condition that says whether an InterpreterRule is in effect.
const RuleAccepted = "Accepted"

func init() {
	register(&InterpreterRule{}, &InterpreterRuleList{})
}

// InterpreterRule tells Karmada what a kind means. A rule for a kind that is
// already known replaces only the sections it sets; its retain, prune and
// dependencies entries add to the existing ones.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=dragoman
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Group",type=string,JSONPath=`.spec.target.group`
// +kubebuilder:printcolumn:name="Kind",type=string,JSONPath=`.spec.target.kind`
// +kubebuilder:printcolumn:name="Accepted",type=string,JSONPath=`.status.conditions[?(@.type=="Accepted")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Accepted")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type InterpreterRule struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec RuleSpec `json:"spec"`
	// +optional
	Status RuleStatus `json:"status,omitzero"`
}

// InterpreterRuleList is a list of InterpreterRules.
//
// +kubebuilder:object:root=true
type InterpreterRuleList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []InterpreterRule `json:"items"`
}

// RuleSpec describes one kind. Paths start at the object, as in spec.replicas.
type RuleSpec struct {
	// Target is the kind that the rule describes.
	Target Target `json:"target"`
	// Replicas is the path of the replica count, which Karmada may then divide;
	// or a fixed number; or an object with path, cel, default, unlimited, whole,
	// total, divide and when. A workload without it counts as 1 and is placed whole.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	Replicas *Count `json:"replicas,omitempty"`

	PodShape `json:",inline"`

	// Components are the roles of a workload that has several kinds of pod.
	Components []Component `json:"components,omitempty"`
	// Health says whether a member is doing what was asked.
	Health *Health `json:"health,omitempty"`
	// Status says how the members' status fields merge on the hub.
	Status *StatusMerge `json:"status,omitempty"`
	// Retain lists the fields that a member cluster owns.
	Retain []Retention `json:"retain,omitempty"`
	// Prune lists the paths to drop when a member's object becomes a template.
	Prune []string `json:"prune,omitempty"`
	// Dependencies lists references beyond those in the pod templates.
	Dependencies []DependencySource `json:"dependencies,omitempty"`
	// Queue says that Kueue can manage the kind, and what it then owns.
	Queue *Queue `json:"queue,omitempty"`
	// Disable lists operations to leave to Karmada.
	Disable []string `json:"disable,omitempty"`
}

// Target names a kind.
type Target struct {
	// Group is the API group.
	Group string `json:"group,omitempty"`
	// Kind is the kind's name, such as CloneSet.
	Kind string `json:"kind"`
	// Versions defaults to all those that earlier rules describe.
	Versions []string `json:"versions,omitempty"`
}

// Health is healthy when idle holds, or else when the object has a current
// status and every check passes.
type Health struct {
	// Idle is a CEL expression that holds while the object does nothing on
	// purpose, as when it is paused or suspended.
	Idle string `json:"idle,omitempty"`
	// Require lists condition types that must be True.
	Require []string `json:"require,omitempty"`
	// Forbid lists condition types that must not be True.
	Forbid []string `json:"forbid,omitempty"`
	// CEL is an expression over spec, status and metadata that must hold.
	CEL string `json:"cel,omitempty"`
	// Current, unless false, fails a status whose generation field is behind
	// the object's generation.
	Current *bool `json:"current,omitempty"`
}

// Retention keeps a member's value through updates from the hub.
type Retention struct {
	// Path names the field. Match list items by key, as in containers[name=*].image.
	Path string `json:"path"`
	// When is a CEL expression over desired and observed that must hold.
	When string `json:"when,omitempty"`
	// UnlessSet lets a value on the hub win.
	UnlessSet bool `json:"unlessSet,omitempty"`
}

// DependencySource finds dependencies. It sets exactly one of names, name,
// refs, template, podSpec, containers and volumes.
type DependencySource struct {
	// Each makes the other paths start at every value that it selects.
	Each string `json:"each,omitempty"`
	// When is a CEL expression that must hold. It can read item, key and index.
	When string `json:"when,omitempty"`
	// Kind is the kind that names refer to. With refs, it is the kind of a
	// reference that gives none, and references to other kinds are left out.
	Kind string `json:"kind,omitempty"`
	// APIVersion is needed for kinds that are not built into Kubernetes.
	APIVersion string `json:"apiVersion,omitempty"`
	// Names are paths of object names.
	Names []string `json:"names,omitempty"`
	// Name is a fixed name, or an object whose cel computes one. An empty result names nothing.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:pruning:PreserveUnknownFields
	Name *Text `json:"name,omitempty"`
	// Refs is a path of objects with a name and perhaps a kind, an apiVersion
	// or group, and a namespace.
	Refs string `json:"refs,omitempty"`
	// Template is a path of pod templates that the workload's size does not count.
	Template string `json:"template,omitempty"`
	// PodSpec is a path of such pod specs.
	PodSpec string `json:"podSpec,omitempty"`
	// Containers is a path of objects with env or envFrom.
	Containers string `json:"containers,omitempty"`
	// Volumes is a path of pod volumes.
	Volumes string `json:"volumes,omitempty"`
}

// Queue describes how Kueue holds a kind. It applies while the member's object
// names a queue, and covers the pod templates that the rule names elsewhere.
type Queue struct {
	// Suspend is the path of the flag that holds the object back. Kinds whose
	// pods are gated one by one have none.
	Suspend string `json:"suspend,omitempty"`
	// Owns lists more fields that stay as the member has them, set or not.
	Owns []string `json:"owns,omitempty"`
	// Holds is like owns, but only while the object is admitted.
	Holds []string `json:"holds,omitempty"`
}

// RuleStatus reports on a rule on the hub.
type RuleStatus struct {
	// ObservedGeneration is the generation that the conditions describe.
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Operations are those that the kind answers with this rule in effect.
	Operations []string `json:"operations,omitempty"`
	// Conditions holds Accepted.
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}
