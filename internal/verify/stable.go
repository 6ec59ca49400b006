package verify

import (
	"context"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// check asks a probe's question, and then those that must agree with its answer.
func (s *session) check(ctx context.Context, p probe) {
	first, ok := s.ask(ctx, p)
	if !ok || !first.Successful {
		return
	}
	again := p
	again.Object = first.object.Raw()
	switch p.Operation {
	case interpreter.ReviseReplica:
		s.agrees(ctx, p, first, CheckReviseStable, "asking again")
		s.agrees(ctx, again, first, CheckReviseStable, "revising the revised object to the same count")
		s.readsBack(ctx, p, first)
	case interpreter.Retain:
		s.agrees(ctx, p, first, CheckRetainStable, "asking again")
		s.agrees(ctx, again, first, CheckRetainStable, "retaining into the retained object")
		next := p
		next.ObservedObject = afterUpdate(p.ObservedObject, first.object)
		s.agrees(ctx, next, first, CheckRetainStable, "the next round, with the member updated,")
	}
}

// agrees checks that a probe gives the object that an earlier answer did.
func (s *session) agrees(ctx context.Context, p probe, earlier answer, check Check, how string) {
	later, ok := s.ask(ctx, p)
	if !ok {
		return
	}
	if !later.Successful {
		s.report.addFault(p, violated(check, "%s fails: %.200s", how, later.Status.Message))
	} else if changes := casefile.Compare("object", earlier.object, later.object, true, casefile.Options{}); len(changes) > 0 {
		s.report.addFault(p, violated(check, "%s changes %s from %.80s to %.80s", how, changes[0].Path, changes[0].Want, changes[0].Got))
	}
}

// readsBack checks that a revised object has the replicas it was given. Karmada
// only hands out shares of the count that it read, so a webhook may clamp any other.
func (s *session) readsBack(ctx context.Context, p probe, revised answer) {
	read := func(object []byte) (answer, bool) {
		return s.ask(ctx, probe{Attributes: protocol.Attributes{Operation: interpreter.InterpretReplica, Object: object}, kind: p.kind, position: p.position})
	}
	if whole, ok := read(p.Object); !ok || !whole.Successful || p.Replicas < 1 || p.Replicas > *whole.Replicas {
		return
	}
	switch share, ok := read(revised.object.Raw()); {
	case !ok:
	case !share.Successful:
		s.report.addFault(p, violated(CheckReviseCount, "after revising to %d, InterpretReplica fails: %.200s", p.Replicas, share.Status.Message))
	case *share.Replicas != p.Replicas:
		s.report.addFault(p, violated(CheckReviseCount, "after revising to %d, InterpretReplica reads %d", p.Replicas, *share.Replicas))
	}
}

// afterUpdate returns a member's copy once Karmada has written the retained
// object over it. Its status stays, and so does the metadata that only it has.
func afterUpdate(observed []byte, retained document.Value) []byte {
	member, _ := document.Parse(observed) // It has just been sent.
	patch := document.NewPatch(retained)
	keep := func(path ...string) {
		_ = member.Get(path...).Fields(func(name []byte, value document.Value) error {
			if value.Exists() && value.Kind() != document.Object && !retained.Get(path...).Get(string(name)).Exists() {
				patch.Field(path...).Field(string(name)).Set(value)
			}
			return nil
		})
	}
	keep("metadata")
	keep("metadata", "labels")
	keep("metadata", "annotations")
	if status := member.Get("status"); status.Exists() {
		patch.Field("status").Set(status)
	}
	updated, err := patch.Result()
	if err != nil {
		return retained.Raw()
	}
	return updated.Raw()
}
