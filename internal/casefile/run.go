package casefile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Options loosen the comparison.
type Options struct {
	// ExtraDependencies accepts more dependencies than a case lists.
	ExtraDependencies bool
}

// Mismatch is the error for an answer that differs from the expected one.
type Mismatch []Difference

func (m Mismatch) Error() string {
	lines := make([]string, len(m))
	for i, d := range m {
		lines[i] = fmt.Sprintf("%s:\n- %s\n+ %s", d.Path, d.Want, d.Got)
	}
	return strings.Join(lines, "\n")
}

// Run asks the registry, and returns nil if the case passes.
func (c *Case) Run(ctx context.Context, registry *interpreter.Registry, options Options) error {
	if len(c.Problems) > 0 {
		return c.Problems.ToAggregate()
	}
	result, err := offline.Ask(ctx, registry, c.Attributes)
	var output Output
	if err == nil {
		output, err = OutputOf(c.Attributes.Operation, result)
	}
	err = c.Check(output, err, options)
	if _, mismatch := errors.AsType[Mismatch](err); mismatch && result.Reason != "" {
		return fmt.Errorf("%w\nbecause %s", err, result.Reason)
	}
	return err
}

// OutputOf puts a result under the keys that cases use.
func OutputOf(operation interpreter.Operation, result offline.Result) (Output, error) {
	output := Output{}
	var errs []error
	put := func(key string, value any) {
		raw, err := json.Marshal(value)
		output[key], errs = raw, append(errs, err)
	}
	switch operation {
	case interpreter.InterpretReplica:
		put(KeyReplica, result.Replicas)
		put(KeyRequires, result.ReplicaRequirements)
	case interpreter.InterpretComponent:
		put(KeyComponents, result.Components)
	case interpreter.InterpretDependency:
		put(KeyDependencies, result.Dependencies)
	case interpreter.InterpretHealth:
		put(KeyHealthy, result.Healthy)
	case interpreter.InterpretStatus:
		put(KeyStatus, result.RawStatus)
	default:
		output[outputKeys[operation][0]] = result.Patched.Raw()
	}
	return output, errors.Join(errs...)
}

// Check compares an answer, or the failure that came in its place, with the case.
func (c *Case) Check(got Output, failure error, options Options) error {
	if len(c.Problems) > 0 {
		return c.Problems.ToAggregate()
	}
	if raw, expected := c.Expected[KeyError]; expected {
		return checkFailure(raw, failure)
	}
	if failure != nil {
		return failure
	}
	var differences Mismatch
	for _, key := range slices.Sorted(maps.Keys(c.Expected)) {
		want, err := document.Parse(c.Expected[key])
		if err != nil {
			return err
		}
		have, err := document.Parse(got[key])
		if err != nil {
			return fmt.Errorf("the answer's %s: %w", key, err)
		}
		differences = append(differences, Compare(key, want, have, c.Strict, options)...)
	}
	if len(differences) > 0 {
		return differences
	}
	return nil
}

func checkFailure(expected json.RawMessage, failure error) error {
	var part string
	if err := json.Unmarshal(expected, &part); err != nil {
		return err
	}
	switch {
	case failure == nil:
		return Mismatch{{Path: KeyError, Want: string(expected), Got: "(an answer)"}}
	case !strings.Contains(failure.Error(), part):
		return Mismatch{{Path: KeyError, Want: string(expected), Got: fmt.Sprintf("%q", failure)}}
	}
	return nil
}
