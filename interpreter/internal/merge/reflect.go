package merge

import (
	"context"
	"strconv"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Reflect returns the status fields that the plan names, and the two that the
// generation protocol adds. An object with no status gives {}.
func (p *Plan) Reflect(_ context.Context, object document.Value) ([]byte, error) {
	status := object.Get("status")
	out, err := p.root.project(make([]byte, 0, 512), status, "")
	if err != nil || status.Empty() {
		return out, err
	}
	out = out[:len(out)-1]
	metadata := object.Get("metadata")
	if own := metadata.Get("generation"); own.Exists() {
		generation, err := own.Int()
		if err != nil {
			return nil, err
		}
		out = strconv.AppendInt(appendName(out, generationField), generation, 10)
	}
	annotation, err := metadata.Get("annotations", templateGenerationAnnotation).Text()
	if err != nil {
		return nil, err
	}
	// Without a readable annotation the member is not known to be current, and
	// leaving the field out says so.
	if generation, err := strconv.ParseInt(annotation, 10, 64); err == nil {
		out = strconv.AppendInt(appendName(out, templateGenerationField), generation, 10)
	}
	return append(out, '}'), nil
}

// project appends the part of v that the node names. In a list's item, key is kept too.
func (n *node) project(out []byte, v document.Value, key string) ([]byte, error) {
	switch {
	case n.strategy != nil:
		return append(out, v.Raw()...), nil
	case n.items != nil:
		out = append(out, '[')
		err := v.Items(func(_ int, item document.Value) (err error) {
			out, err = n.items.project(separate(out), item, n.key)
			return err
		})
		return append(out, ']'), err
	}
	out = append(out, '{')
	err := v.Fields(func(name []byte, field document.Value) (err error) {
		child := n.wildcard
		if at, ok := n.position[string(name)]; ok {
			child = n.fields[at]
		}
		reserved := len(n.path.Steps) == 0 && (string(name) == generationField || string(name) == templateGenerationField)
		switch {
		case !field.Exists() || reserved:
		case key != "" && string(name) == key:
			out = append(appendName(out, key), field.Raw()...)
		case child != nil:
			out, err = child.project(appendName(out, string(name)), field, "")
		}
		return err
	})
	return append(out, '}'), err
}

func separate(out []byte) []byte {
	if len(out) > 0 && out[len(out)-1] != '{' && out[len(out)-1] != '[' {
		return append(out, ',')
	}
	return out
}

func appendName(out []byte, name string) []byte {
	return append(document.AppendQuoted(separate(out), name), ':')
}
