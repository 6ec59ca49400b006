// Package compare shows what changes when Dragoman answers in place of
// Karmada's own interpreters, by running those interpreters.
package compare

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// Verdict sums up what switching does to one operation.
type Verdict string

// The verdicts.
const (
	// Same means that both answers mean the same.
	Same Verdict = "same"
	// Differs means that they do not, or that one is an error.
	Differs Verdict = "differs"
	// Added means that only Dragoman interprets the operation. Its differences are from Karmada's default.
	Added Verdict = "added"
	// Missing means that only the user's Lua answers, so deleting that loses the answer.
	Missing Verdict = "missing"
	// Kept means that Dragoman does not answer, and Karmada goes on doing so.
	Kept Verdict = "kept"
	// NotCompared means that both answer, and the question lacked an input.
	NotCompared Verdict = "notCompared"
)

// Outcome compares one operation on one object. Its JSON form is the interpret
// command's output, so fields may be added but not changed.
type Outcome struct {
	Verdict Verdict `json:"verdict"`
	// With is who answers without Dragoman.
	With Source `json:"with"`
	// KarmadaError is the failure that came in place of that answer.
	KarmadaError string       `json:"karmadaError,omitempty"`
	Differences  []Difference `json:"differences,omitempty"`
}

// Changes reports whether switching changes anything that Karmada is told.
func (o Outcome) Changes() bool {
	return o.Verdict == Differs || o.Verdict == Added || o.Verdict == Missing
}

// Difference is one place where the answers differ. A side that lacks the field or the item is empty.
type Difference struct {
	Path     string          `json:"path"`
	Karmada  json.RawMessage `json:"karmada,omitempty"`
	Dragoman json.RawMessage `json:"dragoman,omitempty"`
}

// Coverage compares who answers an operation, without asking. It returns false if nobody does.
func (k *Karmada) Coverage(kind schema.GroupVersionKind, operation interpreter.Operation, offered bool) (Outcome, bool) {
	switch with := k.source(kind, operation); {
	case offered && with == Default:
		return Outcome{Verdict: Added, With: with}, true
	case offered:
		return Outcome{Verdict: NotCompared, With: with}, true
	case with == Customization:
		return Outcome{Verdict: Missing, With: with}, true
	default:
		return Outcome{Verdict: Kept, With: with}, with != Default
	}
}

// Compare asks Karmada a question, and compares its answer with Dragoman's,
// which is nil if that failed. A failure of Karmada's is part of the outcome.
func (k *Karmada) Compare(ctx context.Context, kind schema.GroupVersionKind, question protocol.Attributes, ours *offline.Result) Outcome {
	outcome := Outcome{Verdict: Differs, With: k.source(kind, question.Operation)}
	theirs, err := k.ask(ctx, outcome.With, question)
	if err == nil && ours != nil {
		outcome.Differences, err = differences(question, theirs, *ours)
	}
	switch {
	case err != nil:
		outcome.KarmadaError = brief(err)
	case outcome.With == Default:
		outcome.Verdict = Added
	case ours != nil && len(outcome.Differences) == 0:
		outcome.Verdict = Same
	}
	return outcome
}
