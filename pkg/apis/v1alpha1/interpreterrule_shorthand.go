package v1alpha1

import (
	"bytes"
	"encoding/json"
	"errors"

	sigsjson "sigs.k8s.io/json"
)

// The types in this file have a short form and a long one, so the CRD cannot
// check them. Their decoders never fail: one bad rule on the hub would stop the
// list of all rules. They keep what they cannot read, for the compiler to report.

// Malformed is JSON that a shorthand type could not read.
type Malformed struct {
	JSON    []byte `json:"-"`
	Problem string `json:"-"`
}

// Count says how to find a number of replicas. A string is short for path, and
// a number for value.
type Count struct {
	// Value is a fixed number.
	Value *int32 `json:"value,omitempty"`
	// Path is the path of the number.
	Path string `json:"path,omitempty"`
	// CEL computes the number. Such a count cannot be revised.
	CEL string `json:"cel,omitempty"`
	// Default is the number when the path is absent. It defaults to 1.
	Default *int32 `json:"default,omitempty"`
	// Unlimited says that the path is a cap on parallelism. When it is absent,
	// a percentage or the largest int32, it counts as 1 and is never revised.
	Unlimited bool `json:"unlimited,omitempty"`
	// Whole says that the replicas belong together, as a database's do: Karmada
	// is told 1, and places them all in one cluster.
	Whole bool `json:"whole,omitempty"`
	// Total makes the count the sum of the components' pods.
	Total bool `json:"total,omitempty"`
	// Divide, with total, lets Karmada divide the components whose replicas are a path.
	Divide bool `json:"divide,omitempty"`
	// When is a CEL expression. An object for which it is false has no replicas:
	// Karmada copies it whole to every cluster, and it is never revised.
	When string `json:"when,omitempty"`

	Malformed *Malformed `json:"-"`
}

// UnmarshalJSON reads any of the forms.
func (c *Count) UnmarshalJSON(data []byte) error {
	type long Count
	*c = Count{}
	switch firstByte(data) {
	case '"':
		c.Malformed = decodeStrict(data, &c.Path)
	case '{':
		c.Malformed = decodeStrict(data, (*long)(c))
	default:
		c.Malformed = decodeStrict(data, &c.Value)
	}
	return nil
}

// MarshalJSON writes the shortest form.
func (c Count) MarshalJSON() ([]byte, error) {
	type long Count
	switch {
	case c.Malformed != nil:
		return c.Malformed.JSON, nil
	case c.Path != "" && c == Count{Path: c.Path}:
		return json.Marshal(c.Path)
	case c.Value != nil && c == Count{Value: c.Value}:
		return json.Marshal(c.Value)
	}
	return json.Marshal(long(c))
}

// Text says how to find a string. A string is short for value.
type Text struct {
	// Value is a fixed string.
	Value string `json:"value,omitempty"`
	// Path is the path of the string.
	Path string `json:"path,omitempty"`
	// CEL computes the string.
	CEL string `json:"cel,omitempty"`

	Malformed *Malformed `json:"-"`
}

// UnmarshalJSON reads either form.
func (t *Text) UnmarshalJSON(data []byte) error {
	type long Text
	*t = Text{}
	if firstByte(data) == '{' {
		t.Malformed = decodeStrict(data, (*long)(t))
	} else {
		t.Malformed = decodeStrict(data, &t.Value)
	}
	return nil
}

// MarshalJSON writes the shortest form.
func (t Text) MarshalJSON() ([]byte, error) {
	type long Text
	switch {
	case t.Malformed != nil:
		return t.Malformed.JSON, nil
	case t == Text{Value: t.Value}:
		return json.Marshal(t.Value)
	}
	return json.Marshal(long(t))
}

func firstByte(data []byte) byte {
	if data = bytes.TrimSpace(data); len(data) > 0 {
		return data[0]
	}
	return 0
}

func decodeStrict[T any](data []byte, target *T) *Malformed {
	strict, err := sigsjson.UnmarshalStrict(data, target)
	if err = errors.Join(append(strict, err)...); err != nil {
		return &Malformed{JSON: bytes.Clone(data), Problem: err.Error()}
	}
	return nil
}
