package document

import "errors"

// Match is one value that a path selects.
type Match struct {
	Value Value
	// Key is the name of the field that the path's last wildcard chose, when
	// that is ".*". It refers to the document's bytes.
	Key []byte
	// Index is the position that the path's last wildcard chose.
	Index int
	// Patch edits the value. It is set by Path.Edit only.
	Patch *Patch
}

// Get returns the value at a Single path. On any other it returns the first match.
func (p Path) Get(v Value) Value {
	for i, step := range p.Steps {
		switch step.Type {
		case Field:
			v = v.Get(step.Name)
		case AtIndex:
			v = v.Index(step.Index)
		case ItemByKey:
			_, v = v.Find(step.Name, step.Match)
		default:
			return Path{Steps: p.Steps[i:]}.first(v)
		}
	}
	return v
}

func (p Path) first(v Value) (found Value) {
	_ = p.Each(v, func(m Match) error {
		found = m.Value
		return errFound
	})
	return found
}

// Find returns the first item of a list whose key field is the given string,
// and its index. The index is -1 when there is none.
func (v Value) Find(key, text string) (index int, found Value) {
	if v.Kind() != List {
		return -1, v.mismatch(List)
	}
	index = -1
	_ = v.Items(func(i int, item Value) error {
		switch name := item.Get(key); {
		case name.Kind() == Invalid:
			found = name
		case name.Is(text):
			index, found = i, item
		default:
			return nil
		}
		return errFound
	})
	return index, found
}

// Each calls visit for every value that the path selects and that exists, in
// document order. It stops at the first error, its own or visit's.
func (p Path) Each(v Value, visit func(Match) error) error {
	return walk(p.Steps, Match{Value: v}, visit)
}

// Edit is Each over the value that a patch starts from, with Match.Patch set.
func (p Path) Edit(patch *Patch, visit func(Match) error) error {
	return walk(p.Steps, Match{Value: patch.current(), Patch: patch}, visit)
}

// Locate returns the patch for the place that a path of plain fields names,
// whether or not anything is there.
func (p Path) Locate(patch *Patch) (*Patch, error) {
	for _, step := range p.Steps {
		if step.Type != Field {
			return nil, errors.New("only a path of plain fields names a place to write")
		}
		patch = patch.Field(step.Name)
	}
	return patch, nil
}

func walk(steps []Step, m Match, visit func(Match) error) error {
	if kind := m.Value.Kind(); kind == Absent || kind == Invalid {
		return m.Value.Err()
	}
	if len(steps) == 0 {
		return visit(m)
	}
	step, rest := steps[0], steps[1:]
	switch step.Type {
	case Field:
		return walk(rest, m.field(step.Name, m.Value.Get(step.Name)), visit)
	case AtIndex:
		return walk(rest, m.item(step.Index, m.Value.Index(step.Index)), visit)
	case ItemByKey:
		return walk(rest, m.item(m.Value.Find(step.Name, step.Match)), visit)
	case EachField:
		index := 0
		return m.Value.Fields(func(name []byte, field Value) error {
			next := m.field(string(name), field)
			next.Key, next.Index = name, index
			index++
			return walk(rest, next, visit)
		})
	default:
		return m.Value.Items(func(index int, item Value) error {
			next := m.item(index, item)
			next.Key, next.Index = nil, index
			return walk(rest, next, visit)
		})
	}
}

func (m Match) field(name string, v Value) Match {
	if m.Value = v; m.Patch != nil && v.Exists() {
		m.Patch = m.Patch.Field(name)
	}
	return m
}

func (m Match) item(index int, v Value) Match {
	if m.Value = v; m.Patch != nil && v.Exists() {
		m.Patch = m.Patch.Item(index)
	}
	return m
}
