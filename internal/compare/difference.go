package compare

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

func differences(question protocol.Attributes, theirs, ours offline.Result) (found []Difference, _ error) {
	before, beforeErr := outputOf(question, theirs)
	after, afterErr := outputOf(question, ours)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(after)) {
		for _, d := range bothWays(key, before[key], after[key]) {
			found = append(found, Difference{Path: d.Path, Karmada: valueOf(d.Want), Dragoman: valueOf(d.Got)})
		}
	}
	return found, nil
}

func outputOf(question protocol.Attributes, result offline.Result) (map[string]document.Value, error) {
	if object, _ := document.Parse(question.Object); object.Get("metadata", "namespace").Empty() {
		result.Response = withoutGuessedNamespace(*result.Response)
	}
	output, err := casefile.OutputOf(question.Operation, result)
	values, errs := map[string]document.Value{}, []error{err}
	for key, raw := range output {
		values[key], err = document.Parse(raw)
		errs = append(errs, err)
	}
	return values, errors.Join(errs...)
}

// withoutGuessedNamespace is for a manifest that leaves its namespace to kubectl.
// Scripts then say "default", a difference that no object on a hub would show.
func withoutGuessedNamespace(response protocol.Response) *protocol.Response {
	response.Dependencies = slices.Clone(response.Dependencies)
	for i, dependency := range response.Dependencies {
		if dependency.Namespace == corev1.NamespaceDefault {
			response.Dependencies[i].Namespace = ""
		}
	}
	return &response
}

// bothWays compares by meaning. A case lets a status have more than it lists,
// so statuses are compared in the other direction too. Edits of a spec are
// compared to the letter: there, zero and absent are not the same.
func bothWays(key string, before, after document.Value) []casefile.Difference {
	strict := key == casefile.KeyRevised || key == casefile.KeyRetained
	if key != casefile.KeyStatus && key != casefile.KeyAggregatedStatus {
		return casefile.Compare(key, before, after, strict, casefile.Options{})
	}
	found := casefile.Compare(key, withStatus(key, before), withStatus(key, after), false, casefile.Options{})
	for _, d := range casefile.Compare(key, withStatus(key, after), withStatus(key, before), false, casefile.Options{}) {
		if d.Want, d.Got = d.Got, d.Want; !slices.Contains(found, d) {
			found = append(found, d)
		}
	}
	slices.SortStableFunc(found, func(a, b casefile.Difference) int { return cmp.Compare(a.Path, b.Path) })
	return found
}

// withStatus takes no status for an empty one, so that the other side's shows field by field.
func withStatus(key string, v document.Value) document.Value {
	switch {
	case key == casefile.KeyStatus && !v.Exists():
		return document.MustParse(`{}`)
	case key == casefile.KeyAggregatedStatus && !v.Get("status").Exists():
		return document.MustParse(`{"status": {}}`)
	}
	return v
}

// valueOf drops the words that casefile puts in place of a missing value.
func valueOf(shown string) json.RawMessage {
	if !json.Valid([]byte(shown)) {
		return nil
	}
	return json.RawMessage(shown)
}
