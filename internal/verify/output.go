package verify

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/internal/output"
	"github.com/dragoman-io/dragoman/internal/terminal"
)

func writerFor(options Options) (func(io.Writer, *Report) error, error) {
	switch options.Output {
	case "", "text":
		return func(w io.Writer, r *Report) error { return writeText(w, r, options) }, nil
	case "json":
		return output.JSON[*Report], nil
	default:
		return nil, fmt.Errorf("unknown output format %q: use text or json", options.Output)
	}
}

func writeText(w io.Writer, r *Report, options Options) error {
	colours, out := terminal.PaletteFor(w), bufio.NewWriter(w)
	served := 0
	for _, kind := range r.Kinds {
		served += min(len(kind.Answered), 1)
		if options.Verbose || len(options.Files) > 0 {
			writeKind(out, kind, options.Verbose)
		}
	}
	for i, fault := range r.Faults {
		if i == 0 || r.Faults[i-1].Check != fault.Check {
			fmt.Fprintln(out, colours.Bad("FAULT "+string(fault.Check)))
		}
		fmt.Fprintf(out, "  %-20s %s\n", fault.Operation, terminal.Line(fault.Message))
		fmt.Fprintf(out, "  %-20s %s, first for %s at %s\n", "", terminal.Plural(fault.Count, "time"), terminal.Line(fault.Kind), terminal.Line(fault.Position))
	}
	verdict := colours.Bad("FAIL")
	if r.Passed {
		verdict = colours.Good("PASS")
	}
	fmt.Fprintf(out, "%s  %s: %d answered, for %s; %d declined; %s\n",
		verdict, terminal.Plural(r.Requests, "request"), r.Answered, terminal.Plural(served, "kind"), r.Declined, terminal.Plural(len(r.Faults), "fault"))
	return out.Flush()
}

func writeKind(out io.Writer, kind *Kind, refusals bool) {
	answered := "nothing"
	if len(kind.Answered) > 0 {
		answered = strings.Trim(fmt.Sprint(kind.Answered), "[]")
	}
	fmt.Fprintf(out, "%s: answers %s\n", terminal.Line(kind.Kind), answered)
	if !refusals {
		return
	}
	for _, operation := range slices.SortedFunc(maps.Keys(kind.Declined), inOrder) {
		fmt.Fprintf(out, "  %-20s declined: %s\n", operation, terminal.Line(kind.Declined[operation]))
	}
}
