package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"strconv"

	"k8s.io/apimachinery/pkg/api/resource"
	sigsjson "sigs.k8s.io/json"

	"github.com/dragoman-io/dragoman/internal/quantity"
)

// Each reader in this file returns the zero of its type for an absent value,
// and an *Error for a value of another type.

// Bool reads a boolean.
func (v Value) Bool() (bool, error) {
	if v.Kind() != Bool {
		return false, v.Expect(Bool)
	}
	return v.src.data[v.at] == 't', nil
}

// Text reads a string.
func (v Value) Text() (string, error) {
	text, err := v.TextBytes()
	return string(text), err
}

// TextBytes is Text without the copy. The caller must not change the result.
func (v Value) TextBytes() ([]byte, error) {
	if v.Kind() != String {
		return nil, v.Expect(String)
	}
	return unquote(v.Raw()), nil
}

// Is reports whether the value is a string with that text.
func (v Value) Is(text string) bool {
	return v.Kind() == String && string(unquote(v.Raw())) == text
}

// Int reads a whole number. Like the API server, it takes 3.0 for 3.
func (v Value) Int() (int64, error) {
	if v.Kind() != Number {
		return 0, v.Expect(Number)
	}
	raw := v.Raw()
	if n, err := strconv.ParseInt(string(raw), 10, 64); err == nil {
		return n, nil
	}
	const exact = 1 << 53
	if f, err := strconv.ParseFloat(string(raw), 64); err == nil && f == math.Trunc(f) && math.Abs(f) < exact {
		return int64(f), nil
	}
	return 0, v.Invalid("must be a whole number that fits in 64 bits")
}

// Float reads any number.
func (v Value) Float() (float64, error) {
	if v.Kind() != Number {
		return 0, v.Expect(Number)
	}
	f, err := strconv.ParseFloat(string(v.Raw()), 64)
	if err != nil {
		return 0, v.Invalid("is out of range")
	}
	return f, nil
}

// Count reads a number of replicas: a whole number from 0 to the largest int32.
func (v Value) Count() (int32, error) {
	n, err := v.Int()
	switch {
	case err != nil:
		return 0, err
	case n < 0:
		return 0, v.Invalid("must not be negative")
	case n > math.MaxInt32:
		return 0, v.Invalid("must fit in 32 bits")
	}
	return int32(n), nil
}

// Quantity reads a Kubernetes quantity from a string or a number.
func (v Value) Quantity() (resource.Quantity, error) {
	text := v.Raw()
	switch v.Kind() {
	case Number:
	case String:
		text = unquote(text)
	default:
		return resource.Quantity{}, v.Expect(String)
	}
	parsed, err := quantity.Parse(string(text))
	if err != nil {
		return parsed, v.Invalid(err.Error())
	}
	return parsed, nil
}

const maxDecodedValues = 50_000

// Decode fills target from a value with up to 50,000 parts, with Kubernetes'
// case-sensitive rules. It leaves target alone when the value is absent. Read
// quantities with Value.Quantity instead: their own decoder has no bounds.
func Decode[T any](v Value, target *T) error {
	if kind := v.Kind(); kind == Absent || kind == Invalid {
		return v.Err()
	}
	raw := v.Raw()
	if bytes.Count(raw, []byte(",")) > maxDecodedValues {
		return v.TooMany(maxDecodedValues, "values")
	}
	err := sigsjson.UnmarshalCaseSensitivePreserveInts(raw, target)
	if err == nil {
		return nil
	}
	var mistyped *json.UnmarshalTypeError
	if errors.As(err, &mistyped) && mistyped.Field != "" {
		return &Error{Path: v.Path() + "." + mistyped.Field, Problem: "has the wrong type", Found: mistyped.Value}
	}
	return &Error{Path: v.Path(), Problem: "has the wrong form", Found: err.Error()}
}
