package document

// Fields calls visit for each field of an object in document order, and stops
// at the first error. An absent value has no fields. The name refers to the
// document's bytes.
func (v Value) Fields(visit func(name []byte, field Value) error) error {
	_, err := v.fields(visit)
	return err
}

// fields also returns where the value ends.
func (v Value) fields(visit func(name []byte, field Value) error) (end int, err error) {
	if v.Kind() != Object {
		return int(v.at) + len(v.Raw()), v.Expect(Object)
	}
	data, at := v.src.data, v.first()
	for data[at] != '}' {
		nameEnd := skipString(data, at)
		field := v.measuredChild(skipSeparator(data, nameEnd))
		if err := visit(unquote(data[at:nameEnd]), field); err != nil {
			return 0, err
		}
		at = skipSeparator(data, int(field.end))
	}
	return at + 1, nil
}

// Items calls visit for each item of a list, and stops at the first error. An
// absent value has no items.
func (v Value) Items(visit func(index int, item Value) error) error {
	if v.Kind() != List {
		return v.Expect(List)
	}
	for index, at := 0, v.first(); v.src.data[at] != ']'; index++ {
		item := v.measuredChild(at)
		if err := visit(index, item); err != nil {
			return err
		}
		at = skipSeparator(v.src.data, int(item.end))
	}
	return nil
}

// List returns a list's items. An absent value has none.
func (v Value) List() (items []Value, err error) {
	err = v.Items(func(_ int, item Value) error {
		items = append(items, item)
		return nil
	})
	return items, err
}

// Rows is Fields on each of Items, in one pass over the bytes rather than two.
// It calls begin before each item's fields.
func (v Value) Rows(begin func(index int) error, visit func(name []byte, field Value) error) error {
	if v.Kind() != List {
		return v.Expect(List)
	}
	for index, at := 0, v.first(); v.src.data[at] != ']'; index++ {
		if err := begin(index); err != nil {
			return err
		}
		end, err := v.child(at).fields(visit)
		if err != nil {
			return err
		}
		at = skipSeparator(v.src.data, end)
	}
	return nil
}
