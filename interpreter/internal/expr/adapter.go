package expr

import (
	"errors"
	"reflect"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// adapt presents a document's value to CEL, decoding no more than one level.
func adapt(v document.Value) ref.Val {
	switch v.Kind() {
	case document.Absent:
		return types.NullValue
	case document.Bool:
		b, _ := v.Bool()
		return types.Bool(b)
	case document.String:
		text, _ := v.Text()
		return types.String(text)
	case document.Number:
		return adaptNumber(v)
	case document.List:
		list, err := adaptList(v, new(int), 0)
		if err != nil {
			return types.WrapErr(err)
		}
		return list
	case document.Object:
		return object{v}
	default:
		return types.WrapErr(v.Err())
	}
}

// The limits on a list, with the lists directly inside it.
const (
	maxItems     = 50_000
	maxListDepth = 16
)

func adaptList(list document.Value, count *int, depth int) (ref.Val, error) {
	if depth == maxListDepth {
		return nil, list.TooMany(maxListDepth, "levels of lists")
	}
	var items []ref.Val
	err := list.Items(func(_ int, item document.Value) error {
		if *count++; *count > maxItems {
			return list.TooMany(maxItems, "items")
		}
		if item.Kind() != document.List {
			items = append(items, adapt(item))
			return nil
		}
		inner, err := adaptList(item, count, depth+1)
		items = append(items, inner)
		return err
	})
	return types.NewRefValList(types.DefaultTypeAdapter, items), err
}

func adaptNumber(v document.Value) ref.Val {
	f, err := v.Float()
	if err != nil {
		return types.WrapErr(err)
	}
	if f == float64(int64(f)) {
		if n, err := v.Int(); err == nil {
			return types.Int(n)
		}
	}
	return types.Double(f)
}

// object is a JSON object as a CEL map. Its zero value is the empty map.
type object struct {
	value document.Value
}

var _ traits.Mapper = object{}

func (o object) Find(key ref.Val) (ref.Val, bool) {
	name, ok := key.(types.String)
	if !ok {
		return nil, false
	}
	field := o.value.Get(string(name))
	if !field.Exists() {
		return nil, false
	}
	return adapt(field), true
}

func (o object) Get(key ref.Val) ref.Val {
	if field, found := o.Find(key); found {
		return field
	}
	return types.NewErr("no such key: %v", key)
}

func (o object) Contains(key ref.Val) ref.Val {
	_, found := o.Find(key)
	return types.Bool(found)
}

func (o object) keys() traits.Lister {
	var keys []string
	_ = o.value.Fields(func(name []byte, field document.Value) error {
		if field.Exists() {
			keys = append(keys, string(name))
		}
		return nil
	})
	return types.NewStringList(types.DefaultTypeAdapter, keys)
}

func (o object) Size() ref.Val             { return o.keys().Size() }
func (o object) Iterator() traits.Iterator { return o.keys().Iterator() }
func (o object) IsZeroValue() bool         { return o.value.Empty() }
func (o object) Type() ref.Type            { return types.MapType }
func (o object) Value() any                { return o.value }

func (o object) Equal(other ref.Val) ref.Val {
	switch other := other.(type) {
	case object:
		return types.Bool(o.value.Empty() && other.value.Empty() || document.Equal(o.value, other.value))
	case traits.Mapper:
		return other.Equal(o)
	default:
		return types.False
	}
}

func (o object) ConvertToType(t ref.Type) ref.Val {
	switch t {
	case types.MapType:
		return o
	case types.TypeType:
		return types.MapType
	default:
		return types.NewErr("an object cannot be converted to %s", t.TypeName())
	}
}

func (object) ConvertToNative(reflect.Type) (any, error) {
	return nil, errors.New("an object cannot be converted to a Go value")
}
