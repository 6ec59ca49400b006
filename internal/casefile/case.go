// Package casefile reads and runs rule cases, in the format of Karmada's own tests.
package casefile

import (
	"encoding/json"
	"maps"
	"slices"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// The keys of a case's output. Pruned and error are additions to Karmada's format.
const (
	KeyReplica          = "replica"
	KeyRequires         = "requires"
	KeyComponents       = "components"
	KeyRevised          = "revised"
	KeyRetained         = "retained"
	KeyDependencies     = "dependencies"
	KeyHealthy          = "healthy"
	KeyStatus           = "status"
	KeyAggregatedStatus = "aggregatedStatus"
	KeyPruned           = "pruned"
	KeyError            = "error"
)

var outputKeys = map[interpreter.Operation][]string{
	interpreter.InterpretReplica:    {KeyReplica, KeyRequires},
	interpreter.InterpretComponent:  {KeyComponents},
	interpreter.ReviseReplica:       {KeyRevised},
	interpreter.Retain:              {KeyRetained},
	interpreter.InterpretDependency: {KeyDependencies},
	interpreter.InterpretHealth:     {KeyHealthy},
	interpreter.InterpretStatus:     {KeyStatus},
	interpreter.AggregateStatus:     {KeyAggregatedStatus},
	interpreter.Prune:               {KeyPruned},
}

// Output holds results by key, as JSON.
type Output map[string]json.RawMessage

// Case is one question and its expected answer.
type Case struct {
	Name string
	// Position is the case's file and line.
	Position   string
	Attributes protocol.Attributes
	Expected   Output
	// Strict asks for the same answer to the letter, rather than by meaning.
	Strict bool
	// Problems is what is wrong with the case itself. Such a case fails.
	Problems field.ErrorList
}

// Kind returns that of the case's object, or the zero value if it has none.
func (c *Case) Kind() schema.GroupVersionKind {
	object, _ := document.Parse(c.Attributes.Object)
	kind, _ := protocol.KindOf(object)
	return kind
}

type caseDocument struct {
	Name          string          `json:"name"`
	Description   string          `json:"description"`
	Operation     string          `json:"operation"`
	DesiredObj    json.RawMessage `json:"desiredObj"`
	ObservedObj   json.RawMessage `json:"observedObj"`
	StatusItems   []statusItem    `json:"statusItems"`
	InputReplicas *int32          `json:"inputReplicas"`
	Strict        bool            `json:"strict"`
	Output        Output          `json:"output"`
}

// statusItem may be a member's whole object, as in some of Karmada's cases.
type statusItem struct {
	workv1alpha2.AggregatedStatusItem `json:",inline"`
	metav1.TypeMeta                   `json:",inline"`
	Metadata                          json.RawMessage `json:"metadata"`
}

// Is reports whether a document is meant as a case, even one with mistyped keys.
func Is(doc manifest.Document) bool {
	return !doc.Get("kind").Exists() && slices.ContainsFunc([]string{"operation", "output", "desiredObj", "observedObj"},
		func(key string) bool { return doc.Get(key).Exists() })
}

// Decode reads a case.
func Decode(doc manifest.Document) Case {
	var d caseDocument
	problems := manifest.DecodeStrict(doc.Value, &d)
	c := Case{Name: d.Name, Position: doc.Position(), Expected: d.Output, Strict: d.Strict, Problems: problems}
	operation, err := interpreter.ParseOperation(d.Operation)
	if err != nil {
		c.Problems = append(c.Problems, field.NotSupported(field.NewPath("operation"), d.Operation, interpreter.Operations()))
		return c
	}
	c.Attributes = protocol.Attributes{Operation: operation, Object: d.DesiredObj, Replicas: ptr.Deref(d.InputReplicas, 0)}
	for _, item := range d.StatusItems {
		c.Attributes.AggregatedStatus = append(c.Attributes.AggregatedStatus, item.AggregatedStatusItem)
	}
	if operation == interpreter.Retain {
		c.Attributes.ObservedObject = d.ObservedObj
	} else if d.DesiredObj == nil {
		c.Attributes.Object = d.ObservedObj
	}
	c.Problems = slices.Concat(c.Problems, d.checkInputs(operation), d.checkOutput(operation))
	return c
}

func (d *caseDocument) checkInputs(operation interpreter.Operation) (problems field.ErrorList) {
	switch {
	case d.DesiredObj == nil && (d.ObservedObj == nil || operation == interpreter.Retain):
		problems = append(problems, field.Required(field.NewPath("desiredObj"), "the case has no object"))
	case d.DesiredObj != nil && d.ObservedObj != nil && operation != interpreter.Retain:
		problems = append(problems, field.Forbidden(field.NewPath("observedObj"), "only Retain takes two objects"))
	}
	if operation == interpreter.ReviseReplica && d.InputReplicas == nil {
		problems = append(problems, field.Required(field.NewPath("inputReplicas"), "ReviseReplica needs a count"))
	}
	return problems
}

func (d *caseDocument) checkOutput(operation interpreter.Operation) (problems field.ErrorList) {
	at, allowed := field.NewPath("output"), append(slices.Clone(outputKeys[operation]), KeyError)
	if len(d.Output) == 0 {
		problems = append(problems, field.Required(at, "the case expects nothing"))
	}
	for _, key := range slices.Sorted(maps.Keys(d.Output)) {
		value, _ := document.Parse(d.Output[key])
		switch {
		case !slices.Contains(allowed, key):
			problems = append(problems, field.NotSupported(at, key, allowed))
		case key == KeyError && (value.Kind() != document.String || value.Empty() || len(d.Output) > 1):
			problems = append(problems, field.Forbidden(at.Child(key), "must be a part of the message, and the only output"))
		case !value.Exists() && (key == KeyHealthy || key == KeyReplica || key == KeyAggregatedStatus):
			problems = append(problems, field.Required(at.Child(key), "the case expects nothing"))
		case key == KeyAggregatedStatus && !value.Get("status").Exists():
			problems = append(problems, mistypedStatus(value, at.Child(key))...)
		}
	}
	return problems
}

// mistypedStatus finds a key that was meant as status, the only part of an aggregate that is compared.
func mistypedStatus(object document.Value, at *field.Path) (problems field.ErrorList) {
	for _, name := range namesOf(object) {
		if !slices.Contains([]string{"apiVersion", "kind", "metadata", "spec", "status"}, name) {
			problems = append(problems, field.Forbidden(at.Child(name), "unknown field: only status is compared"))
		}
	}
	return problems
}
