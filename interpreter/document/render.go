package document

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Result returns the place as the edits leave it.
func (p *Patch) Result() (Value, error) {
	if err := p.check(); err != nil {
		return Value{}, err
	}
	return p.result(), nil
}

// Operations returns the edits as a JSON Patch (RFC 6902), or nil when they
// change nothing.
func (p *Patch) Operations() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	operations := p.appendOperations(nil, make([]byte, 0, 128))
	if operations == nil {
		return nil, nil
	}
	return append(operations, ']'), nil
}

// check finds edits that cannot be made: of bad values, or below a value of the wrong type.
func (p *Patch) check() error {
	if p.err != nil {
		return p.err
	}
	if *p.places > maxPlaces {
		return p.base.TooMany(maxPlaces, "edits")
	}
	if p.edited && p.base.Kind() == Invalid {
		return p.base.Err()
	}
	if p.index != notAnItem && p.base.src == nil && p.writes() {
		return fmt.Errorf("the list has no item %d to edit", p.index)
	}
	for _, child := range p.children {
		if err := child.check(); err != nil {
			return err
		}
	}
	return nil
}

// writes reports whether the patch puts any value here or below.
func (p *Patch) writes() bool {
	return p.edited && p.value.Exists() || slices.ContainsFunc(p.children, (*Patch).writes)
}

func (p *Patch) removes() bool {
	return p.edited && !p.writes()
}

func (p *Patch) result() Value {
	if kind := p.current().Kind(); len(p.children) == 0 || kind != Object && kind != List && !p.writes() {
		return p.current()
	}
	return trusted(p.appendResult(nil))
}

func (p *Patch) appendResult(out []byte) []byte {
	current := p.current()
	if kind := current.Kind(); len(p.children) == 0 || kind != Object && kind != List && !p.writes() {
		return appendOrNull(out, current)
	}
	opening, closing := byte('{'), byte('}')
	if current.Kind() == List {
		opening, closing = '[', ']'
	}
	out = append(out, opening)
	current.eachChild(func(at position, v Value) {
		switch child := p.find(at); {
		case child == nil:
			out = append(appendName(out, at), v.Raw()...)
		case !child.removes():
			out = child.appendResult(appendName(out, at))
		}
	})
	for _, child := range p.children {
		if child.base.src == nil && child.writes() {
			out = child.appendResult(appendName(out, position{child.name, child.index}))
		}
	}
	return append(out, closing)
}

func appendName(out []byte, at position) []byte {
	if out = separate(out); at.index == notAnItem {
		out = append(AppendQuoted(out, at.name), ':')
	}
	return out
}

// separate adds the comma that every child but a container's first needs.
func separate(out []byte) []byte {
	if last := out[len(out)-1]; last != '{' && last != '[' {
		return append(out, ',')
	}
	return out
}

func appendOrNull(out []byte, v Value) []byte {
	if !v.Exists() {
		return append(out, "null"...)
	}
	return append(out, v.Raw()...)
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

func (p *Patch) appendOperations(out, pointer []byte) []byte {
	switch {
	case p.removes():
		if p.base.src == nil {
			return out
		}
		return append(appendOperation(out, "remove", pointer), '}')
	case p.edited || !p.base.Exists() && p.writes():
		return p.appendReplacement(out, pointer)
	}
	children := p.children
	if p.base.Kind() == List {
		// From the end, so that a removal does not move the items still to be edited.
		children = slices.SortedFunc(slices.Values(children), func(a, b *Patch) int { return b.index - a.index })
	}
	for _, child := range children {
		below := append(pointer, '/')
		if child.index == notAnItem {
			below = append(below, pointerEscapes.Replace(child.name)...)
		} else {
			below = strconv.AppendInt(below, int64(child.index), 10)
		}
		out = child.appendOperations(out, below)
	}
	return out
}

func (p *Patch) appendReplacement(out, pointer []byte) []byte {
	result := p.result()
	if Equal(p.base, result) {
		return out
	}
	// "add" also overwrites a field, null included, but it would insert into a list.
	verb := "add"
	if p.base.Exists() || p.index != notAnItem {
		verb = "replace"
	}
	out = append(appendOperation(out, verb, pointer), `,"value":`...)
	return append(append(out, result.Raw()...), '}')
}

func appendOperation(out []byte, verb string, pointer []byte) []byte {
	if out == nil {
		out = append(make([]byte, 0, 256), '[')
	}
	out = append(append(append(separate(out), `{"op":"`...), verb...), `","path":`...)
	return AppendQuoted(out, string(pointer))
}
