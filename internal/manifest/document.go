package manifest

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	yamlv3 "go.yaml.in/yaml/v3"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Document is one object from a file.
type Document struct {
	document.Value
	origin *origin
	// within leads from the top of the text to this item of a List.
	within document.Path
}

// origin is the text that a document was read from.
type origin struct {
	file      string
	firstLine int
	text      []byte

	parse sync.Once
	tree  *yamlv3.Node
}

// flatten takes Lists apart, and drops empty documents.
func (d Document) flatten() ([]Document, error) {
	items, step := d.Value, document.Path{}
	switch kind, _ := d.Get("kind").Text(); {
	case !d.Exists():
		return nil, nil
	case d.Kind() == document.List:
	case d.Kind() != document.Object:
		return nil, fmt.Errorf("%s: expected an object, and found %s", d.Position(), d.Kind())
	case kind == "List" || strings.HasSuffix(kind, "List") && d.Get("items").Kind() == document.List:
		items, step = d.Get("items"), document.MustParsePath("items")
	default:
		return []Document{d}, nil
	}
	var all []Document
	err := items.Items(func(i int, item document.Value) error {
		index := document.Path{Steps: []document.Step{{Type: document.AtIndex, Index: i}}}
		found, err := Document{Value: item.AsRoot(), origin: d.origin, within: d.within.Join(step).Join(index)}.flatten()
		all = append(all, found...)
		return err
	})
	if _, unlocated := errors.AsType[*document.Error](err); unlocated {
		err = d.Locate(err)
	}
	return all, err
}

// File returns the name of the document's file.
func (d Document) File() string {
	return d.origin.file
}

// Position returns file:line for the document's start.
func (d Document) Position() string {
	return d.PositionOf("")
}

// PositionOf returns file:line for a field, or else for its nearest ancestor.
func (d Document) PositionOf(field string) string {
	o := d.origin
	o.parse.Do(func() {
		var top yamlv3.Node
		if yamlv3.Unmarshal(o.text, &top) == nil && len(top.Content) > 0 {
			o.tree = top.Content[0]
		}
	})
	line := 1
	if o.tree != nil {
		line = lineOf(o.tree, d.within.Join(longestPath(field)).Steps)
	}
	return fmt.Sprintf("%s:%d", o.file, o.firstLine+line-1)
}

// longestPath parses as much of a field's name as is a path.
func longestPath(field string) document.Path {
	for field != "" {
		if path, err := document.ParsePath(field); err == nil {
			return path
		}
		field = field[:max(strings.LastIndexAny(field, ".["), 0)]
	}
	return document.Path{}
}

func lineOf(node *yamlv3.Node, steps []document.Step) int {
	line := node.Line
	for _, step := range steps {
		var next *yamlv3.Node
		if step.Type == document.AtIndex && node.Kind == yamlv3.SequenceNode && step.Index < len(node.Content) {
			next = node.Content[step.Index]
			line = next.Line
		}
		for i := 0; node.Kind == yamlv3.MappingNode && i+1 < len(node.Content); i += 2 {
			if key := node.Content[i]; key.Value == step.Name {
				next, line = node.Content[i+1], key.Line
			}
		}
		if node = next; node == nil {
			break
		}
	}
	return line
}

// Locate puts file:line before an error: that of the field, if the error names one.
func (d Document) Locate(err error) error {
	field := ""
	if named, ok := errors.AsType[*document.Error](err); ok {
		field = named.Path
	}
	return fmt.Errorf("%s: %w", d.PositionOf(field), err)
}
