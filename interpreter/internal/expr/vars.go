package expr

import (
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/interpreter"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Vars are the values of an expression's variables.
type Vars struct {
	Object   document.Value
	Observed document.Value
	// Item is what "each" selected. Without "each" it is the object.
	Item document.Match
}

// document returns the part of a document that a variable stands for.
func (v *Vars) document(name string) (document.Value, bool) {
	switch name {
	case "self", "desired":
		return v.Object, true
	case "metadata", "spec", "status":
		return v.Object.Get(name), true
	case "observed":
		return v.Observed, true
	case "item":
		return v.Item.Value, true
	default:
		return document.Value{}, false
	}
}

// ResolveName implements interpreter.Activation.
func (v *Vars) ResolveName(name string) (any, bool) {
	switch name {
	case "key":
		return types.String(v.Item.Key), true
	case "index":
		return types.Int(v.Item.Index), true
	}
	value, found := v.document(name)
	if !found {
		return nil, false
	}
	if !value.Exists() {
		return object{}, true
	}
	return adapt(value), true
}

// Parent implements interpreter.Activation.
func (*Vars) Parent() interpreter.Activation {
	return nil
}
