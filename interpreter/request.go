package interpreter

import (
	"context"
	"errors"
	"fmt"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// ErrNotOffered is wrapped by the error for an operation that a kind does not answer.
var ErrNotOffered = errors.New("no answer")

// Request is one question about one object.
type Request struct {
	Operation Operation
	Kind      schema.GroupVersionKind
	Object    document.Value
	// Observed is the member's copy, for Retain.
	Observed document.Value
	// Replicas is one cluster's share, for ReviseReplica.
	Replicas *int32
	// Members are the clusters' reports, for AggregateStatus.
	Members []Member
}

// Answer holds the result of a request, in the fields that its operation uses.
type Answer struct {
	Replicas     Replicas
	Components   []workv1alpha2.Component
	Dependencies []Dependency
	Verdict      Verdict
	// Status is a JSON object.
	Status []byte
	// Patch holds the edits of ReviseReplica, Retain, AggregateStatus and
	// Prune. It refers to the request's bytes.
	Patch *document.Patch
}

// Answer checks a request and calls the function for its operation.
func (i *Interpreter) Answer(ctx context.Context, request *Request) (answer Answer, err error) {
	if err := i.check(request); err != nil {
		return Answer{}, err
	}
	object := request.Object
	switch request.Operation {
	case InterpretReplica:
		answer.Replicas, err = i.Replicas(ctx, object)
	case InterpretComponent:
		answer.Components, err = i.Components(ctx, object)
	case InterpretDependency:
		answer.Dependencies, err = i.allDependencies(ctx, object)
	case InterpretHealth:
		answer.Verdict, err = i.Health(ctx, object)
	case InterpretStatus:
		answer.Status, err = i.Status(ctx, object)
	default:
		answer.Patch = document.NewPatch(object)
		err = i.edit(ctx, request, answer.Patch)
	}
	if err != nil {
		return Answer{}, err
	}
	return answer, nil
}

func (i *Interpreter) edit(ctx context.Context, request *Request, patch *document.Patch) error {
	switch request.Operation {
	case ReviseReplica:
		return i.Revise(ctx, request.Object, *request.Replicas, patch)
	case Retain:
		return i.Retain(ctx, request.Object, request.Observed, patch)
	case AggregateStatus:
		return i.Aggregate(ctx, request.Object, request.Members, patch)
	default:
		pruneServerFields(patch)
		return i.Prune(ctx, request.Object, patch)
	}
}

func (i *Interpreter) check(request *Request) error {
	switch {
	case !i.Offers(request.Operation):
		if known, err := ParseOperation(string(request.Operation)); err != nil {
			return err
		} else if known != request.Operation {
			return fmt.Errorf("unknown operation %q: did you mean %s?", request.Operation, known)
		}
		return fmt.Errorf("%w to %s: the rule does not offer it", ErrNotOffered, request.Operation)
	case request.Object.Kind() != document.Object:
		return &document.Error{Path: "object", Problem: "is required, and must be an object"}
	case request.Operation == Retain && request.Observed.Kind() != document.Object:
		return &document.Error{Path: "observedObject", Problem: "is required for Retain, and must be an object"}
	case request.Operation == ReviseReplica && request.Replicas == nil:
		return &document.Error{Path: "replicas", Problem: "is required for ReviseReplica"}
	case request.Operation == ReviseReplica && *request.Replicas < 0:
		return &document.Error{Path: "replicas", Problem: "must not be negative"}
	}
	return nil
}

// pruneServerFields removes what ties an object to the cluster it came from.
func pruneServerFields(patch *document.Patch) {
	patch.Field("status").Remove()
	for _, name := range []string{
		"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "finalizers", "generation",
		"managedFields", "ownerReferences", "resourceVersion", "selfLink", "uid",
	} {
		patch.Field("metadata", name).Remove()
	}
}
