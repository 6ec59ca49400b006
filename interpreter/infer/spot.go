package infer

import (
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
)

// spot is a schema and its place in the object. Its Node is nil where there is no such field.
type spot struct {
	*openapi.Node
	path   document.Path
	parent *spot
	// name is that of the nearest field, so a list's items have the list's.
	name string
}

func (s spot) String() string {
	return s.path.String()
}

func (s spot) exists() bool {
	return s.Node != nil
}

func (s spot) depth() int {
	return len(s.path.Steps)
}

func (s spot) step(step document.Step, node *openapi.Node, name string) spot {
	return spot{Node: node, path: s.path.Join(document.Path{Steps: []document.Step{step}}), parent: &s, name: name}
}

func (s spot) field(names ...string) spot {
	for _, name := range names {
		s = s.step(document.Step{Name: name}, s.Field(name), name)
	}
	return s
}

func (s spot) element() spot {
	if s.Is(openapi.Map) {
		return s.step(document.Step{Type: document.EachField}, s.Element(), s.name)
	}
	return s.step(document.Step{Type: document.EachItem}, s.Element(), s.name)
}

func (s spot) children() (all []spot) {
	if s.Is(openapi.List, openapi.Map) {
		return []spot{s.element()}
	}
	for _, name := range s.Names() {
		all = append(all, s.field(name))
	}
	return all
}

// first returns the first of some fields that has the type.
func (s spot) first(of openapi.Type, names ...string) (spot, bool) {
	for _, name := range names {
		if child := s.field(name); child.Is(of) {
			return child, true
		}
	}
	return spot{}, false
}

// isElement reports whether the spot is a list's item or a map's value.
func (s spot) isElement() bool {
	return s.depth() > 0 && s.path.Steps[s.depth()-1].Type != document.Field
}

// description falls back on that of the list or map that holds the spot.
func (s spot) description() string {
	if s.isElement() && s.parent.description() != "" {
		return s.parent.description()
	}
	return s.Description
}

func (s spot) required() bool {
	return s.parent != nil && !s.isElement() && slices.Contains(s.parent.Needs(), s.name)
}

// contains reports whether a path leads to or through the spot.
func (s spot) contains(path document.Path) bool {
	return s.depth() <= len(path.Steps) && slices.EqualFunc(s.path.Steps, path.Steps[:s.depth()], func(a, b document.Step) bool {
		return a == b || a.Type == document.EachField
	})
}

// from spells the path from an ancestor.
func (s spot) from(ancestor spot) string {
	if s.depth() == ancestor.depth() {
		return "."
	}
	return document.Path{Steps: s.path.Steps[ancestor.depth():]}.String()
}

// lineage returns the spot's ancestors from the top-level field down, and then itself.
func (s spot) lineage() []spot {
	if s.parent == nil {
		return nil
	}
	return append(s.parent.lineage(), s)
}

// search visits what users write, parents first. It enters a spot when visit returns true.
func (s spot) search(visit func(spot) bool) {
	for _, child := range s.children() {
		skip := !child.isElement() && (child.name == "status" || child.name == "metadata")
		if !skip && visit(child) {
			child.search(visit)
		}
	}
}
