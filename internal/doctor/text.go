package doctor

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/internal/terminal"
)

// shownPerID keeps one fault, repeated over many objects, from burying the others.
const shownPerID = 10

// WriteText writes the report for people.
func (r *Report) WriteText(w io.Writer) error {
	var out strings.Builder
	palette := terminal.PaletteFor(w)
	for rest := r.Findings; len(rest) > 0; {
		same := slices.IndexFunc(rest, func(f Finding) bool { return f.ID != rest[0].ID || f.Severity != rest[0].Severity })
		if same < 0 {
			same = len(rest)
		}
		writeGroup(&out, palette, rest[:same])
		rest = rest[same:]
	}
	r.writeUnchecked(&out, palette)
	fmt.Fprintln(&out, r.summary(palette))
	_, err := io.WriteString(w, out.String())
	return err
}

func writeGroup(out io.Writer, palette terminal.Palette, group []Finding) {
	paint := palette.Warning
	if group[0].Severity == Error {
		paint = palette.Bad
	}
	for _, f := range group[:min(len(group), shownPerID)] {
		fmt.Fprintf(out, "%s %s: %s\n  %s\n  Fix: %s\n\n", paint(string(f.Severity)), f.ID,
			palette.Heading(terminal.Line(f.Object.String())), terminal.Line(f.Problem), terminal.Line(f.Fix))
	}
	if more := len(group) - shownPerID; more > 0 {
		fmt.Fprintf(out, "... and %d more of %s; -o json lists them all.\n\n", more, group[0].ID)
	}
}

// writeUnchecked gives each reason once: one missing permission can stop many checks.
func (r *Report) writeUnchecked(out io.Writer, palette terminal.Palette) {
	var reasons []string
	checks := map[string][]string{}
	for _, gap := range r.Unchecked {
		if checks[gap.Reason] == nil {
			reasons = append(reasons, gap.Reason)
		}
		checks[gap.Reason] = append(checks[gap.Reason], gap.Check)
	}
	for _, reason := range reasons {
		fmt.Fprintf(out, "%s %s\n  %s\n\n", palette.Warning("unchecked"), strings.Join(checks[reason], ", "), terminal.Line(reason))
	}
}

func (r *Report) summary(palette terminal.Palette) string {
	incomplete := map[string]bool{}
	for _, gap := range r.Unchecked {
		incomplete[gap.Check] = true
	}
	text := fmt.Sprintf("%s and %s from %s", terminal.Plural(r.count(Error), "error"), terminal.Plural(r.count(Warning), "warning"), terminal.Plural(len(r.Checked), "check"))
	if len(r.Findings)+len(incomplete) == 0 {
		text = palette.Good("No problem found") + " in " + terminal.Plural(len(r.Checked), "check")
	}
	if len(incomplete) > 0 {
		text += fmt.Sprintf("; %d more could not run in full", len(incomplete))
	}
	if r.Ignored > 0 {
		text += "; " + terminal.Plural(r.Ignored, "finding") + " ignored"
	}
	return text + "."
}

// some lists the first few names.
func some(names []string) string {
	const shown = 4
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}

// sentence words an error of our own as a finding's problem.
func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}
