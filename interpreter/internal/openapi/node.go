// Package openapi reads a CRD's schema in the terms that rules use.
package openapi

import (
	"encoding/json"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
)

// Type is what a schema lets a value be.
type Type int

// The types. An Object has named fields, and a Map any keys.
const (
	Unknown Type = iota
	Object
	Map
	List
	String
	Integer
	Number
	Boolean
	IntOrString
)

func (t Type) String() string {
	return [...]string{"of unknown type", "an object", "a map", "a list", "a string", "an integer", "a number", "a boolean", "an integer or a string"}[t]
}

// Node is the schema of one value. The zero Node allows anything.
type Node struct {
	apiextensionsv1.JSONSchemaProps
}

// Kind returns the node's type.
func (n *Node) Kind() Type {
	switch {
	case n.XIntOrString:
		return IntOrString
	case n.AdditionalProperties != nil && len(n.Properties) == 0:
		return Map
	case len(n.Properties) > 0:
		return Object
	}
	return types[n.Type]
}

var types = map[string]Type{"object": Object, "array": List, "string": String, "integer": Integer, "number": Number, "boolean": Boolean}

// Is reports whether the node has one of the types.
func (n *Node) Is(types ...Type) bool {
	return n != nil && slices.Contains(types, n.Kind())
}

// Open reports whether the value may have fields that the schema does not list.
func (n *Node) Open() bool {
	return n.Is(Unknown) || n.Is(Object) && ptr.Deref(n.XPreserveUnknownFields, false)
}

// Opaque reports whether the schema says nothing about what is inside the value.
func (n *Node) Opaque() bool {
	return n.Open() && len(n.Properties) == 0
}

// Names returns the fields that the schema lists, sorted.
func (n *Node) Names() []string {
	if n == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(n.Properties))
}

// Has reports whether the schema lists all of the fields.
func (n *Node) Has(names ...string) bool {
	return n != nil && !slices.ContainsFunc(names, func(name string) bool { _, ok := n.Properties[name]; return !ok })
}

// HasAny reports whether the schema lists one of the fields.
func (n *Node) HasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return n.Has(name) })
}

// Field follows fields that the schema lists. It returns nil if there is none, also on a nil node.
func (n *Node) Field(names ...string) *Node {
	for _, name := range names {
		if !n.Has(name) {
			return nil
		}
		n = &Node{n.Properties[name]}
	}
	return n
}

// Element returns the schema of a list's items or a map's values, and otherwise nil.
func (n *Node) Element() *Node {
	switch {
	case n.Is(List) && n.Items != nil && n.Items.Schema != nil:
		return &Node{*n.Items.Schema}
	case n.Is(Map) && n.AdditionalProperties.Schema != nil:
		return &Node{*n.AdditionalProperties.Schema}
	case n.Is(List, Map):
		return &Node{}
	}
	return nil
}

// Values returns the strings that the schema's enum allows.
func (n *Node) Values() (values []string) {
	if n == nil {
		return nil
	}
	for _, raw := range n.Enum {
		var value string
		if json.Unmarshal(raw.Raw, &value) == nil && value != "" {
			values = append(values, value)
		}
	}
	return values
}

// Needs returns the required fields that the API server has no default for.
func (n *Node) Needs() []string {
	return slices.DeleteFunc(slices.Clone(n.Required), func(name string) bool { return n.Properties[name].Default != nil })
}
