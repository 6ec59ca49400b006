package interpreter

import (
	"context"
	"slices"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/pod"
)

// Interpreter answers for one kind. It offers the operations whose functions
// are set. Each function must be safe for concurrent use, and must not keep
// its arguments: they refer to a request's bytes.
//
// Karmada has no fallback and acts on whatever it is told, so a function that
// is unsure returns an error.
type Interpreter struct {
	// Source tells users where the answers come from, such as a rule's file.
	Source string

	// Replicas answers InterpretReplica.
	Replicas func(ctx context.Context, object document.Value) (Replicas, error)
	// Components answers InterpretComponent. It cannot be set with Revise.
	Components func(ctx context.Context, object document.Value) ([]workv1alpha2.Component, error)
	// Revise answers ReviseReplica, by editing object to run one cluster's share.
	Revise func(ctx context.Context, object document.Value, replicas int32, patch *document.Patch) error
	// Retain answers Retain, by editing the hub's desired object to keep what
	// the member owns in its observed one.
	Retain func(ctx context.Context, desired, observed document.Value, patch *document.Patch) error
	// Dependencies answers InterpretDependency. Karmada deletes from members
	// whatever is left out. The caller adds those that the object's annotation
	// names, fills in the namespace, sorts, and drops repeats.
	Dependencies func(ctx context.Context, object document.Value) ([]Dependency, error)
	// Health answers InterpretHealth about a member's object.
	Health func(ctx context.Context, object document.Value) (Verdict, error)
	// Status answers InterpretStatus with the JSON object that Aggregate will
	// later get for this member.
	Status func(ctx context.Context, object document.Value) ([]byte, error)
	// Aggregate answers AggregateStatus, by editing the status of the hub's object.
	Aggregate func(ctx context.Context, object document.Value, members []Member, patch *document.Patch) error
	// Prune answers Prune. The caller removes status and server-set metadata,
	// so this edits only what is particular to the kind.
	Prune func(ctx context.Context, object document.Value, patch *document.Patch) error

	// Pods sizes the object for capacity claims. Karmada does not ask this.
	Pods func(ctx context.Context, object document.Value) ([]pod.Set, error)
	// Finished reports whether a job has ended. It is nil for a service.
	Finished func(ctx context.Context, object document.Value) (bool, error)
}

// Replicas is how many equal parts an object has, and what each part needs.
type Replicas struct {
	Count        int32
	Requirements *workv1alpha2.ReplicaRequirements
}

// Dependency names an object that must be in a cluster with its parent.
type Dependency = configv1alpha1.DependentObjectReference

// Verdict says whether a member is doing what was asked of it.
type Verdict struct {
	Healthy bool
	// Reason is for people. It may quote the object.
	Reason string
}

// Member is one cluster's report on an object.
type Member struct {
	Cluster string
	// Status is what InterpretStatus gave. It is empty until the member reports.
	Status document.Value
}

// Offers reports whether the interpreter answers the operation.
func (i *Interpreter) Offers(operation Operation) bool {
	switch operation {
	case InterpretReplica:
		return i.Replicas != nil
	case InterpretComponent:
		return i.Components != nil
	case ReviseReplica:
		return i.Revise != nil
	case Retain:
		return i.Retain != nil
	case InterpretDependency:
		return i.Dependencies != nil
	case InterpretHealth:
		return i.Health != nil
	case InterpretStatus:
		return i.Status != nil
	case AggregateStatus:
		return i.Aggregate != nil
	case Prune:
		return i.Prune != nil
	default:
		return false
	}
}

// Operations returns the operations that the interpreter answers.
func (i *Interpreter) Operations() []Operation {
	return slices.DeleteFunc(Operations(), func(operation Operation) bool { return !i.Offers(operation) })
}

// Without returns a copy that does not offer the operations.
func (i Interpreter) Without(operations ...Operation) Interpreter {
	for _, operation := range operations {
		switch operation {
		case InterpretReplica:
			i.Replicas = nil
		case InterpretComponent:
			i.Components = nil
		case ReviseReplica:
			i.Revise = nil
		case Retain:
			i.Retain = nil
		case InterpretDependency:
			i.Dependencies = nil
		case InterpretHealth:
			i.Health = nil
		case InterpretStatus:
			i.Status = nil
		case AggregateStatus:
			i.Aggregate = nil
		case Prune:
			i.Prune = nil
		}
	}
	return i
}
