package document

import "strconv"

// Patch collects edits to one place in a document and to all below it. Edits
// may overlap, and the later one wins. Parents that an edit needs are created.
// It fails once it has been asked for 100,000 places, and is not safe for
// concurrent use.
type Patch struct {
	// base is what the place held before any edit of the place itself.
	base Value
	// edited says that value replaces base. An absent value removes it.
	edited bool
	value  Value
	err    error
	// places counts those of the whole patch.
	places *int

	// name or, in a list, index is this place's position in its parent.
	name     string
	index    int
	children []*Patch
	// lookup and originals index children and the current value once there
	// are too many children to search, so that wide edits stay linear.
	lookup    map[position]*Patch
	originals map[position]Value
}

type position struct {
	name  string
	index int
}

const (
	notAnItem       = -1
	maxScannedEdits = 24
	maxPlaces       = 100_000
)

// NewPatch starts a patch against v, which may be absent.
func NewPatch(v Value) *Patch {
	return &Patch{base: v, index: notAnItem, places: new(int)}
}

// Field returns the patch for a place below this one, through objects.
func (p *Patch) Field(names ...string) *Patch {
	for _, name := range names {
		p = p.child(position{name: name, index: notAnItem})
	}
	return p
}

// Item returns the patch for an item that the list already has. Indexes refer
// to the list before any item is removed.
func (p *Patch) Item(index int) *Patch {
	return p.child(position{index: index})
}

// Base returns what the place held before this patch edited it.
func (p *Patch) Base() Value {
	return p.base
}

// Set replaces the place with v. An absent v removes it.
func (p *Patch) Set(v Value) {
	p.edited, p.value, p.err = true, v, v.Err()
	p.children, p.lookup, p.originals = nil, nil, nil
}

// SetJSON replaces the place with JSON text. Invalid text fails the patch.
func (p *Patch) SetJSON(raw []byte) {
	v, err := Parse(raw)
	p.Set(v)
	p.err = err
}

// SetInt replaces the place with a number.
func (p *Patch) SetInt(n int64) {
	p.Set(trusted(strconv.AppendInt(nil, n, 10)))
}

// SetBool replaces the place with a boolean.
func (p *Patch) SetBool(b bool) {
	p.Set(trusted(strconv.AppendBool(nil, b)))
}

// SetText replaces the place with a string.
func (p *Patch) SetText(text string) {
	p.Set(trusted(AppendQuoted(nil, text)))
}

// SetList replaces the place with a list of the items.
func (p *Patch) SetList(items []Value) {
	raw := []byte{'['}
	for _, item := range items {
		if err := item.Err(); err != nil {
			p.Set(item)
			return
		}
		raw = appendOrNull(separate(raw), item)
	}
	p.Set(trusted(append(raw, ']')))
}

// Append adds items to the end of the list as it has been edited so far, and
// creates the list if need be.
func (p *Patch) Append(items ...Value) error {
	if len(items) == 0 {
		return nil
	}
	list, err := p.Result()
	if err != nil {
		return err
	}
	all, err := list.List()
	if err == nil {
		p.SetList(append(all, items...))
	}
	return err
}

// Remove deletes the place, if it exists.
func (p *Patch) Remove() {
	p.Set(Value{})
}

// trusted wraps JSON that this package has written.
func trusted(raw []byte) Value {
	return (&source{data: raw}).valueAt(0)
}

func (p *Patch) current() Value {
	if p.edited {
		return p.value
	}
	return p.base
}

func (p *Patch) find(at position) *Patch {
	if p.lookup != nil {
		return p.lookup[at]
	}
	for _, child := range p.children {
		if child.index == at.index && child.name == at.name {
			return child
		}
	}
	return nil
}

func (p *Patch) child(at position) *Patch {
	if child := p.find(at); child != nil {
		return child
	}
	if *p.places++; *p.places > maxPlaces {
		return &Patch{name: at.name, index: at.index, places: p.places}
	}
	if p.lookup == nil && len(p.children) >= maxScannedEdits {
		p.buildIndex()
	}
	child := &Patch{base: p.original(at), name: at.name, index: at.index, places: p.places}
	p.children = append(p.children, child)
	if p.lookup != nil {
		p.lookup[at] = child
	}
	return child
}

func (p *Patch) original(at position) Value {
	parent := p.current()
	switch {
	case at.index == notAnItem && (p.originals == nil || parent.Kind() != Object):
		return parent.Get(at.name)
	case at.index != notAnItem && (p.originals == nil || parent.Kind() != List):
		return parent.Index(at.index)
	default:
		return p.originals[at]
	}
}

func (p *Patch) buildIndex() {
	p.lookup, p.originals = map[position]*Patch{}, map[position]Value{}
	for _, child := range p.children {
		p.lookup[position{child.name, child.index}] = child
	}
	p.current().eachChild(func(at position, v Value) { p.originals[at] = v })
}

// eachChild visits the fields of an object or the items of a list.
func (v Value) eachChild(visit func(position, Value)) {
	switch v.Kind() {
	case Object:
		_ = v.Fields(func(name []byte, field Value) error {
			visit(position{string(name), notAnItem}, field)
			return nil
		})
	case List:
		_ = v.Items(func(index int, item Value) error {
			visit(position{index: index}, item)
			return nil
		})
	}
}
