package capacity

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
)

// A report is part of a member's status, with these fields added.
const (
	generationField         = "generation"
	templateGenerationField = "resourceTemplateGeneration"
	// shareField is the amounts in the member's spec.
	shareField = "share"
	// heldBackField is the member's heldBackAnnotation.
	heldBackField = "heldBack"
)

func (k kind) reflect(_ context.Context, object document.Value) ([]byte, error) {
	report := document.NewPatch(document.MustParse("{}"))
	for _, name := range append([]string{"observedGeneration", "conditions"}, k.reflected...) {
		report.Field(name).Set(object.Get("status", name))
	}
	report.Field(shareField).Set(object.Get(k.amounts...))
	report.Field(heldBackField).Set(annotation(object, heldBackAnnotation))
	report.Field(generationField).Set(object.Get("metadata", "generation"))
	if template := annotation(object, workv1alpha2.ResourceTemplateGenerationAnnotationKey); template.Exists() {
		text, _ := template.Text()
		generation, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return nil, template.Invalid("must be a whole number")
		}
		report.Field(templateGenerationField).SetInt(generation)
	}
	result, err := report.Result()
	return result.Raw(), err
}

// member is what the reports on all kinds have.
type member struct {
	name   string
	status document.Value
	// share is what the member was given of the hub's amounts.
	share      allocator.Amounts
	conditions []metav1.Condition
	heldBack   string
}

// fleet is a hub's object and its members' reports, sorted by cluster.
type fleet struct {
	members []member
	// observedGeneration advances when every member has received the hub's generation and observed its own.
	observedGeneration int64
	// before is the conditions that the hub has now.
	before  []metav1.Condition
	created metav1.Time
}

func readFleet(object document.Value, reports []interpreter.Member) (*fleet, error) {
	var r reader
	f := &fleet{observedGeneration: r.int(object.Get("status", "observedGeneration")), before: r.conditions(object.Get("status"))}
	generation := r.int(object.Get("metadata", "generation"))
	if r.note(document.Decode(object.Get("metadata", "creationTimestamp"), &f.created)); r.err != nil {
		return nil, r.err
	}
	current := len(reports) > 0
	for _, report := range reports {
		status := report.Status
		f.members = append(f.members, member{
			name: report.Cluster, status: status, share: r.amounts(status.Get(shareField)),
			conditions: r.conditions(status), heldBack: r.text(status.Get(heldBackField)),
		})
		observed, own := r.int(status.Get("observedGeneration")), r.int(status.Get(generationField))
		received := r.int(status.Get(templateGenerationField)) >= generation
		if current = current && received && observed >= max(own, 1); r.err != nil {
			return nil, inCluster(report.Cluster, r.err)
		}
	}
	if current {
		f.observedGeneration = generation
	}
	slices.SortStableFunc(f.members, func(a, b member) int { return cmp.Compare(a.name, b.name) })
	return f, nil
}

func inCluster(name string, err error) error {
	return fmt.Errorf("cluster %s: %w", name, err)
}

// setStatus replaces the hub's status. The patch is empty if that changes nothing.
func setStatus[T any](patch *document.Patch, status T) error {
	raw, err := json.Marshal(status)
	patch.Field("status").SetJSON(raw)
	return err
}
