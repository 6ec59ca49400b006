package merge

import (
	"bytes"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

type union struct{}

func (union) start() accumulator { return &unionValue{entries: map[string]*lastValue{}} }

// unionValue keys a map's entries by name, and a list's by their content.
type unionValue struct {
	first   document.Value
	entries map[string]*lastValue
}

func (u *unionValue) add(m *member, v document.Value) error {
	if !u.first.Exists() {
		u.first = v
	}
	if u.first.Kind() == document.Object {
		return v.Fields(func(name []byte, field document.Value) error { return u.put(m, name, field) })
	}
	return v.Items(func(_ int, item document.Value) error {
		identity, err := canonical(item)
		if err != nil {
			return err
		}
		return u.put(m, identity, item)
	})
}

func (u *unionValue) put(m *member, key []byte, v document.Value) error {
	entry, ok := u.entries[string(key)]
	if !ok {
		if err := m.keep(v); err != nil {
			return err
		}
		entry = &lastValue{}
		u.entries[string(key)] = entry
	}
	return entry.add(m, v)
}

func (u *unionValue) write(f *fleet, patch *document.Patch) error {
	if len(f.members) == 1 {
		patch.Set(u.first)
		return nil
	}
	keys := slices.Sorted(maps.Keys(u.entries))
	if u.first.Kind() == document.Object {
		patch.Set(emptyObject)
		for _, key := range keys {
			patch.Field(key).Set(u.entries[key].value)
		}
		return nil
	}
	items := make([]document.Value, len(keys))
	for i, key := range keys {
		items[i] = u.entries[key].value
	}
	patch.SetList(items)
	return nil
}

// canonical returns text that is the same for values that are.
func canonical(v document.Value) ([]byte, error) {
	raw := v.Raw()
	if kind := v.Kind(); kind != document.Object && kind != document.List && bytes.IndexByte(raw, '\\') < 0 {
		return raw, v.Err()
	}
	return jsontext.AppendFormat(nil, raw, jsontext.ReorderRawObjects(true))
}
