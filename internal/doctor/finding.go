package doctor

import (
	"path"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// ID names a kind of finding. Scripts match on it, so it never changes.
type ID string

var ids []string

func newID(name string) ID {
	ids = append(ids, name)
	return ID(name)
}

// IDs returns every finding's ID.
func IDs() []string { return ids }

// Severity says whether a finding fails the run.
type Severity string

const (
	// Error is something that is broken, or that does harm.
	Error Severity = "error"
	// Warning may be what the user meant, or does no harm yet.
	Warning Severity = "warning"
)

func errorIf(harmful bool) Severity {
	if harmful {
		return Error
	}
	return Warning
}

// Finding is one fault, and what to do about it.
type Finding struct {
	ID       ID       `json:"id"`
	Severity Severity `json:"severity"`
	Object   Object   `json:"object"`
	Problem  string   `json:"problem"`
	Fix      string   `json:"fix"`
}

// Object is what a finding is about. Without a name, it stands for a whole kind.
type Object struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name,omitempty"`
}

func objectOf(kind schema.GroupVersionKind, namespace, name string) Object {
	return Object{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: namespace, Name: name}
}

func wholeKind(kind schema.GroupVersionKind) Object { return objectOf(kind, "", "") }

func (o Object) gvk() schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(o.APIVersion, o.Kind)
}

func (o Object) String() string {
	if o.Name == "" {
		return o.APIVersion + " " + o.Kind
	}
	return o.Kind + " " + path.Join(o.Namespace, o.Name)
}
