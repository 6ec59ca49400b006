package infer

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const lineWidth = 120

// sections are the fields that inference sets, in the order in which they are written.
var sections = []string{"target", "replicas", "template", "podSpec", "resources", "placement", "components", "health", "retain", "dependencies", "status"}

// Write prints rules as YAML documents, with their remarks as comments.
func Write(w io.Writer, rules []Rule) error {
	var p printer
	for i := range rules {
		if i > 0 {
			p.WriteString("---\n")
		}
		if err := p.rule(&rules[i]); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, p.String())
	return err
}

// printer writes the compact style of the catalog, which YAML libraries cannot wrap.
type printer struct {
	strings.Builder
}

func (p *printer) rule(r *Rule) error {
	encoded, err := json.Marshal(r.Spec)
	if err != nil {
		return err
	}
	spec, err := document.Parse(encoded)
	if err != nil {
		return err
	}
	fmt.Fprintf(p, "apiVersion: %s\nkind: InterpreterRule\nmetadata: {name: %s}\nspec:\n", v1alpha1.GroupVersion, scalar(r.Name))
	for _, section := range sections {
		for _, remark := range r.Remarks {
			if remark.Section == section {
				p.wrap("  # ", "  # ", strings.FieldsFunc(remark.Text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }))
			}
		}
		if value := spec.Get(section); value.Exists() {
			p.entry("  ", "  ", section, value)
		}
	}
	return nil
}

// entry writes a key and its value: on one line if that is short, and otherwise as a block.
func (p *printer) entry(first, indent, key string, v document.Value) {
	head := first + scalar(key) + ":"
	fits := len(head)+len(strings.Join(flow(v), " ")) < lineWidth
	switch {
	case v.Kind() == document.Object && (!fits || key == "status"):
		p.WriteString(head + "\n")
		p.block(indent+"  ", indent+"  ", v)
	case v.Kind() == document.List && v.Index(0).Kind() == document.Object:
		p.WriteString(head + "\n")
		_ = v.Items(func(_ int, item document.Value) error {
			if line := indent + "- " + strings.Join(flow(item), " "); len(line) <= lineWidth {
				p.WriteString(line + "\n")
			} else {
				p.block(indent+"- ", indent+"  ", item)
			}
			return nil
		})
	default:
		p.wrap(head+" ", indent+"  ", flow(v))
	}
}

func (p *printer) block(first, indent string, object document.Value) {
	_ = object.Fields(func(name []byte, field document.Value) error {
		p.entry(first, indent, string(name), field)
		first = indent
		return nil
	})
}

func (p *printer) wrap(first, indent string, pieces []string) {
	line := first
	for i, piece := range pieces {
		if i > 0 && len(line)+1+len(piece) > lineWidth {
			p.WriteString(line + "\n")
			line = indent
		} else if i > 0 {
			line += " "
		}
		line += piece
	}
	p.WriteString(line + "\n")
}

// flow returns a value in flow style, cut where a line may break.
func flow(v document.Value) (pieces []string) {
	add := func(prefix string, child document.Value) error {
		if len(pieces) > 0 {
			pieces[len(pieces)-1] += ","
		}
		more := flow(child)
		more[0] = prefix + more[0]
		pieces = append(pieces, more...)
		return nil
	}
	brackets := "[]"
	switch v.Kind() {
	case document.String:
		text, _ := v.Text()
		return []string{scalar(text)}
	case document.List:
		_ = v.Items(func(_ int, item document.Value) error { return add("", item) })
	case document.Object:
		brackets = "{}"
		_ = v.Fields(func(name []byte, field document.Value) error { return add(scalar(string(name))+": ", field) })
	default:
		return []string{string(v.Raw())}
	}
	if len(pieces) == 0 {
		return []string{brackets}
	}
	pieces[0] = brackets[:1] + pieces[0]
	pieces[len(pieces)-1] += brackets[1:]
	return pieces
}

var (
	plainScalar = regexp.MustCompile(`^[A-Za-z][\w.*/()-]*$`)
	keyword     = regexp.MustCompile(`(?i)^(y|n|yes|no|on|off|true|false|null)$`)
)

func scalar(text string) string {
	if plainScalar.MatchString(text) && !keyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
