package manifest

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
	sigsjson "sigs.k8s.io/json"

	"github.com/dragoman-io/dragoman/internal/suggest"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// DecodeStrict fills target as far as it can, and returns every unknown field
// and every value of the wrong type. The JSON decoders stop at the first of the
// latter, and give it no index.
func DecodeStrict[T any](v document.Value, target *T) field.ErrorList {
	problems := check(v, reflect.TypeFor[T](), nil)
	if err := sigsjson.UnmarshalCaseSensitivePreserveInts(v.Raw(), target); err != nil && len(problems) == 0 {
		problems = append(problems, field.Invalid(nil, field.OmitValueType{}, err.Error()))
	}
	return problems
}

var unmarshaler = reflect.TypeFor[json.Unmarshaler]()

func check(v document.Value, t reflect.Type, at *field.Path) (problems field.ErrorList) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if !v.Exists() || reflect.PointerTo(t).Implements(unmarshaler) {
		return nil
	}
	if wanted := kindOf(t); v.Kind() != wanted {
		return field.ErrorList{field.TypeInvalid(at, field.OmitValueType{}, "must be "+wanted.String()+", not "+v.Kind().String())}
	}
	// The kinds match, so neither walk can fail.
	switch t.Kind() {
	case reflect.Slice:
		_ = v.Items(func(i int, item document.Value) error {
			problems = append(problems, check(item, t.Elem(), at.Index(i))...)
			return nil
		})
	case reflect.Map, reflect.Struct:
		_ = v.Fields(func(name []byte, child document.Value) error {
			problems = append(problems, checkField(string(name), child, t, at)...)
			return nil
		})
	case reflect.Int32, reflect.Int64:
		if n, err := v.Int(); err != nil || t.OverflowInt(n) {
			problems = append(problems, field.TypeInvalid(at, v.Excerpt(), "must be a whole number that fits in an "+t.Kind().String()))
		}
	}
	return problems
}

func checkField(name string, v document.Value, parent reflect.Type, at *field.Path) field.ErrorList {
	if parent.Kind() == reflect.Map {
		return check(v, parent.Elem(), at.Key(name))
	}
	fields := fieldsOf(parent)
	if t, known := fields[name]; known {
		return check(v, t, at.Child(name))
	}
	return field.ErrorList{field.Forbidden(at.Child(name), "unknown field"+suggest.Hint(name, slices.Sorted(maps.Keys(fields))))}
}

func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for f := range t.Fields() {
		switch name, _, _ := strings.Cut(f.Tag.Get("json"), ","); {
		case name == "" && f.Anonymous:
			maps.Copy(fields, fieldsOf(f.Type))
		case name != "" && name != "-":
			fields[name] = f.Type
		}
	}
	return fields
}

func kindOf(t reflect.Type) document.Kind {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return document.Object
	case reflect.Slice:
		return document.List
	case reflect.String:
		return document.String
	case reflect.Bool:
		return document.Bool
	default:
		return document.Number
	}
}
