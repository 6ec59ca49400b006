package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/internal/suggest"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
)

// spot is a schema, and the path to it from the top of the object.
type spot struct {
	*openapi.Node
	path document.Path
}

func (s spot) String() string {
	return cmp.Or(s.path.String(), "the object")
}

func (s spot) child(step document.Step, node *openapi.Node) spot {
	return spot{node, s.path.Join(document.Path{Steps: []document.Step{step}})}
}

// place is all that a path may select. It is empty below a path that was
// reported, so that one mistake gives one message.
type place []spot

// walk follows one path of a rule through the schema.
type walk struct {
	*checker
	at   *field.Path
	text string
	// shadowed, if set, names the fields that ".*" passes over.
	shadowed func(document.Path) bool
	// miss is why the first branch that ended early did so.
	miss string
}

// resolve returns what a path selects, starting at from unless it begins with "$".
func (c *checker) resolve(from place, text string, at *field.Path) place {
	rest, rooted := strings.CutPrefix(text, "$")
	if rooted {
		from = c.root
	}
	path, err := document.ParsePath(rest)
	if err != nil {
		return nil
	}
	return (&walk{checker: c, at: at, text: text}).follow(from, path.Steps...)
}

func (w *walk) follow(from place, steps ...document.Step) place {
	for _, step := range steps {
		var next place
		w.miss = ""
		for _, s := range from {
			next = append(next, w.step(s, step)...)
		}
		if from = next; len(from) == 0 {
			if w.miss != "" {
				w.absent(w.at, w.text, w.miss)
			}
			return nil
		}
	}
	if len(from) > 0 {
		w.present(w.at, w.text)
	}
	return from
}

func (w *walk) step(s spot, step document.Step) place {
	switch inObject := step.Type == document.Field || step.Type == document.EachField; {
	case s.Is(openapi.Unknown), inObject && s.Opaque():
		w.unchecked(s)
		return place{{&openapi.Node{}, s.path}}
	case inObject && s.Is(openapi.Map):
		return place{s.child(step, s.Element())}
	case step.Type == document.Field && s.Is(openapi.Object):
		return w.field(s, step)
	case step.Type == document.EachField && s.Is(openapi.Object):
		return w.fields(s)
	case !inObject && s.Is(openapi.List):
		item := s.child(step, s.Element())
		if step.Name != "" && len(w.step(item, document.Step{Name: step.Name})) == 0 {
			return nil
		}
		return place{item}
	case s.Is(openapi.List):
		w.invalid(w.at, w.text, fmt.Sprintf("%s is a list: select its items first, as with [*] or [name=*]", s))
	case s.Is(openapi.Object, openapi.Map):
		w.invalid(w.at, w.text, fmt.Sprintf("%s is %s, not a list: .* selects its values", s, s.Kind()))
	default:
		w.invalid(w.at, w.text, fmt.Sprintf("%s is %s, and has nothing inside it", s, s.Kind()))
	}
	return nil
}

func (w *walk) field(s spot, step document.Step) place {
	node := s.Field(step.Name)
	switch {
	case step.Name == "metadata" && (node == nil && s.XEmbeddedResource || node.Is(openapi.Object) && len(node.Properties) == 0):
		node = openapi.Metadata()
	case node != nil:
	case s.Open():
		w.note(w.at, fmt.Sprintf("not checked: %s keeps unknown fields, and does not list %q%s", s, step.Name, suggest.Hint(step.Name, s.Names())))
		return place{{&openapi.Node{}, document.Path{}}}
	default:
		w.miss = cmp.Or(w.miss, fmt.Sprintf("%s has no field %q%s", s, step.Name, suggest.Hint(step.Name, s.Names())))
		return nil
	}
	return place{s.child(step, node)}
}

func (w *walk) fields(s spot) (all place) {
	for _, name := range s.Names() {
		if child := s.child(document.Step{Name: name}, s.Field(name)); w.shadowed == nil || !w.shadowed(child.path) {
			all = append(all, child)
		}
	}
	return all
}

// unchecked notes a part with no schema. A spot with no path was noted on the way to it.
func (w *walk) unchecked(s spot) {
	if len(s.path.Steps) > 0 {
		w.note(w.at, fmt.Sprintf("not checked: %s has no schema", s))
	}
}

// demand returns why a schema does not suit a use, or "".
type demand func(*openapi.Node) string

func anything(*openapi.Node) string { return "" }

func typed(wanted string, types ...openapi.Type) demand {
	return func(n *openapi.Node) string {
		if slices.Contains(types, n.Kind()) {
			return ""
		}
		return "is " + n.Kind().String() + ", not " + wanted
	}
}

// expect resolves a path, and holds all that it selects to a demand.
func (c *checker) expect(from place, text string, at *field.Path, suits demand) place {
	return c.hold(c.resolve(from, text, at), text, at, suits)
}

func (c *checker) hold(found place, text string, at *field.Path, suits demand) place {
	for _, s := range found {
		if s.Is(openapi.Unknown) || s.Opaque() && suits(s.Node) == "" {
			(&walk{checker: c, at: at}).unchecked(s)
		} else if fault := suits(s.Node); fault != "" {
			c.invalid(at, text, s.String()+" "+fault)
			return nil
		}
	}
	return found
}

// allowed checks that a value is in the field's enum, if it has one.
func (c *checker) allowed(found place, value string, at *field.Path) {
	for _, s := range found {
		if values := s.Values(); len(values) == 0 || value == "" || slices.Contains(values, value) {
			c.present(at, value)
		} else {
			c.absent(at, value, fmt.Sprintf("%s is one of %s%s", s, strings.Join(values, ", "), suggest.Hint(value, values)))
		}
	}
}
