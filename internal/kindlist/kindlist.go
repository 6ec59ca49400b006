// Package kindlist lists a registry's kinds for people and scripts.
package kindlist

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/output"
	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter"
)

// Entry is the versions of one kind that are answered alike.
type Entry struct {
	Group      string                  `json:"group"`
	Kind       string                  `json:"kind"`
	Versions   []string                `json:"versions"`
	Operations []interpreter.Operation `json:"operations"`
	Rule       string                  `json:"rule"`
}

// Of lists a registry, by group and kind.
func Of(registry *interpreter.Registry) (entries []Entry) {
	for _, kind := range registry.Kinds() {
		entry := Entry{Group: kind.Group, Kind: kind.Kind, Operations: kind.Operations(), Rule: kind.Source}
		if len(entries) == 0 || !entries[len(entries)-1].answersLike(entry) {
			entries = append(entries, entry)
		}
		last := &entries[len(entries)-1]
		last.Versions = append(last.Versions, kind.Version)
	}
	return entries
}

func (e Entry) answersLike(other Entry) bool {
	return e.Group == other.Group && e.Kind == other.Kind && e.Rule == other.Rule && slices.Equal(e.Operations, other.Operations)
}

// Write prints entries as text, name, json or yaml.
func Write(out io.Writer, entries []Entry, format string) error {
	switch format {
	case "text":
		return writeTable(out, entries)
	case "name":
		var names []string
		for _, e := range entries {
			names = append(names, schema.GroupKind{Group: e.Group, Kind: e.Kind}.String()+"\n")
		}
		_, err := io.WriteString(out, strings.Join(slices.Compact(names), ""))
		return err
	case "json":
		return output.JSON(out, entries)
	case "yaml":
		return output.YAML(out, entries)
	default:
		return fmt.Errorf("unknown output format %q: use text, name, json or yaml", format)
	}
}

func writeTable(out io.Writer, entries []Entry) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "KIND\tGROUP\tVERSIONS\tRULE\tOPERATIONS")
	for _, e := range entries {
		operations := make([]string, len(e.Operations))
		for i, operation := range e.Operations {
			operations[i] = string(operation)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", e.Kind, e.Group, strings.Join(e.Versions, ","), terminal.Line(e.Rule), strings.Join(operations, ","))
	}
	return table.Flush()
}
