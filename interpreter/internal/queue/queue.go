// Package queue says what Kueue owns in a workload, once for every kind.
//
// Whether an object is queued is always read from the object at hand, and for
// Retain from the member's: Kueue may have chosen the queue there.
package queue

import (
	"context"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Prefix starts each of Kueue's labels, annotations and gates.
const Prefix = "kueue.x-k8s.io/"

const (
	nameLabel     = Prefix + "queue-name"
	priorityLabel = Prefix + "priority-class"
)

// Kind says where Kueue writes in one kind. Each path ends in a plain field.
type Kind struct {
	// Suspend is the flag that holds the object back. It is nil when Kueue gates the pods instead.
	Suspend *document.Path
	// Templates are the pod templates, one for each role.
	Templates []document.Path
	// Owns are the member's for as long as the object is in a queue.
	Owns []document.Path
	// Holds are the member's while the object is admitted.
	Holds []document.Path
	// Stopping, if set, reports whether an object that is suspended has yet to get its templates back.
	Stopping func(observed document.Value) bool
	// HoldsAlso, if set, returns more Holds for one admitted object.
	HoldsAlso func(observed document.Value) []document.Path
}

// Extend returns the interpreter with Kueue's part added to Retain,
// InterpretDependency and, if the kind can be suspended, InterpretHealth.
func (k *Kind) Extend(base interpreter.Interpreter, version interpreter.LocalQueueVersion) interpreter.Interpreter {
	out := base
	out.Retain = func(ctx context.Context, desired, observed document.Value, patch *document.Patch) error {
		if base.Retain != nil {
			if err := base.Retain(ctx, desired, observed, patch); err != nil {
				return err
			}
		}
		return k.retain(observed, patch)
	}
	out.Dependencies = func(ctx context.Context, object document.Value) (found []interpreter.Dependency, err error) {
		if base.Dependencies != nil {
			if found, err = base.Dependencies(ctx, object); err != nil {
				return nil, err
			}
		}
		return appendLocalQueue(found, object, version)
	}
	// A gated pod and a crashing one look the same from their parent, so such a kind keeps its verdict.
	if k.Suspend != nil {
		out.Health = func(ctx context.Context, object document.Value) (interpreter.Verdict, error) {
			if verdict, waits, err := k.judgeWaiting(object); waits || err != nil {
				return verdict, err
			}
			if base.Health == nil {
				return interpreter.Verdict{Healthy: true}, nil
			}
			return base.Health(ctx, object)
		}
	}
	return out
}

// nameOf returns the object's LocalQueue, or "".
func nameOf(object document.Value) (string, error) {
	return object.Get("metadata", "labels", nameLabel).Text()
}

func appendLocalQueue(found []interpreter.Dependency, object document.Value, served interpreter.LocalQueueVersion) ([]interpreter.Dependency, error) {
	name, err := nameOf(object)
	if name == "" {
		return found, err
	}
	version := interpreter.DefaultLocalQueueVersion
	if served != nil {
		if version, err = served(); err != nil || version == "" {
			return found, err
		}
	}
	return append(found, interpreter.Dependency{APIVersion: Prefix + version, Kind: "LocalQueue", Name: name}), nil
}

func (k *Kind) judgeWaiting(object document.Value) (_ interpreter.Verdict, waits bool, err error) {
	name, err := nameOf(object)
	if name == "" {
		return interpreter.Verdict{}, false, err
	}
	if suspended, err := k.Suspend.Get(object).Bool(); !suspended {
		return interpreter.Verdict{}, false, err
	}
	verdict := interpreter.Verdict{Reason: "it waits in the queue " + name}
	switch choice := object.Get("metadata", "annotations", v1alpha1.FailoverWhenQueuedAnnotation); {
	case choice.Is("true"):
		verdict.Reason += ", and would rather fail over"
	case choice.Is("false"), !choice.Exists():
		verdict.Healthy = true
	default:
		err = choice.Invalid(`must be "true" or "false"`)
	}
	return verdict, true, err
}
