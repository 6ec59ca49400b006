package explain

import (
	"encoding/json"
	"fmt"
	"io"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"

	"github.com/dragoman-io/dragoman/internal/compare"
	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/internal/output"
	"github.com/dragoman-io/dragoman/interpreter"
)

// Report is all that was asked about one object. Its JSON form is the
// command's output, so fields may be added but not changed.
type Report struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name,omitempty"`
	// Position is the object's file and line.
	Position string `json:"position"`
	// Rule names the layers that answered.
	Rule string `json:"rule"`
	// Operations are all that the rule offers, asked or not.
	Operations []interpreter.Operation          `json:"operations"`
	Answers    map[interpreter.Operation]Answer `json:"answers"`
	// Comparison is set by --compare, for each operation that anybody answers.
	Comparison map[interpreter.Operation]compare.Outcome `json:"comparison,omitempty"`
}

// Answer has the protocol's own field names, with the patch readable.
type Answer struct {
	Error               string                            `json:"error,omitempty"`
	Replicas            *int32                            `json:"replicas,omitempty"`
	ReplicaRequirements *workv1alpha2.ReplicaRequirements `json:"replicaRequirements,omitempty"`
	Components          []workv1alpha2.Component          `json:"components,omitempty"`
	Dependencies        []interpreter.Dependency          `json:"dependencies,omitempty"`
	Healthy             *bool                             `json:"healthy,omitempty"`
	Reason              string                            `json:"reason,omitempty"`
	RawStatus           json.RawMessage                   `json:"rawStatus,omitempty"`
	Patch               json.RawMessage                   `json:"patch,omitempty"`
	// Object is the object after the patch.
	Object json.RawMessage `json:"object,omitempty"`
}

func answerOf(result offline.Result, err error) Answer {
	if err != nil {
		return Answer{Error: err.Error()}
	}
	answer := Answer{
		Replicas: result.Replicas, ReplicaRequirements: result.ReplicaRequirements, Components: result.Components,
		Dependencies: result.Dependencies, Healthy: result.Healthy, Reason: result.Reason, Patch: result.Patch, Object: result.Patched.Raw(),
	}
	if result.RawStatus != nil {
		answer.RawStatus = result.RawStatus.Raw
	}
	return answer
}

func writerFor(format string, comparison bool) (func(io.Writer, []Report) error, error) {
	switch format {
	case "", "text":
		if comparison {
			return writeComparison, nil
		}
		return writeText, nil
	case "json":
		return output.JSON[[]Report], nil
	case "yaml":
		return output.YAML[[]Report], nil
	default:
		return nil, fmt.Errorf("unknown output format %q: use text, json or yaml", format)
	}
}
