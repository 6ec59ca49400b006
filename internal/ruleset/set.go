// Package ruleset holds the rules that a running server answers from, and
// replaces them without pausing the calls that are in progress.
package ruleset

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/dragoman-io/dragoman/interpreter"
)

// ErrNotLoaded answers every call that arrives too early. Without the hub's rules,
// a list of dependencies could be too short, and Karmada would delete the rest.
var ErrNotLoaded = errors.New("the rules are not loaded yet")

// Set is the rules in effect. The zero value has none loaded. It is safe for concurrent use.
type Set struct {
	current           atomic.Pointer[Snapshot]
	localQueueVersion atomic.Pointer[string]
}

// Store puts a snapshot in effect.
func (s *Set) Store(snapshot *Snapshot) {
	s.current.Store(snapshot)
}

// Snapshot returns what is in effect, or nil before the first Store.
func (s *Set) Snapshot() *Snapshot {
	return s.current.Load()
}

// Ready fails until the rules are loaded.
func (s *Set) Ready() error {
	if s.Snapshot() == nil {
		return ErrNotLoaded
	}
	return nil
}

// Interpret answers from the rules in effect.
func (s *Set) Interpret(ctx context.Context, request *interpreter.Request) (interpreter.Answer, error) {
	snapshot := s.Snapshot()
	if snapshot == nil {
		return interpreter.Answer{}, ErrNotLoaded
	}
	return snapshot.Registry.Interpret(ctx, request)
}
