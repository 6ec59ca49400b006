package explain

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/dragoman-io/dragoman/internal/compare"
	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter"
)

func writeComparison(w io.Writer, reports []Report) error {
	colours, out := terminal.PaletteFor(w), bufio.NewWriter(w)
	changed := 0
	for _, report := range reports {
		report.writeTitle(out, colours)
		for _, operation := range interpreter.Operations() {
			if outcome, ok := report.Comparison[operation]; ok {
				writeRow(out, string(operation), report.describeOutcome(operation, outcome, colours))
			}
		}
		fmt.Fprintln(out)
		if slices.ContainsFunc(slices.Collect(maps.Values(report.Comparison)), compare.Outcome.Changes) {
			changed++
		}
	}
	fmt.Fprintf(out, "Objects whose answers change: %d of %d. - is Karmada's answer, + is Dragoman's.\n", changed, len(reports))
	return out.Flush()
}

func (r *Report) describeOutcome(operation interpreter.Operation, outcome compare.Outcome, colours terminal.Palette) []string {
	answer, asked := r.Answers[operation]
	lines := []string{headline(operation, outcome, answer, asked)}
	if outcome.Changes() {
		lines[0] = colours.Warning(lines[0])
	}
	karmadas := func(text string) { lines = append(lines, colours.Bad("- "+terminal.Line(text))) }
	ours := func(text string) { lines = append(lines, colours.Good("+ "+terminal.Line(text))) }
	if outcome.KarmadaError != "" {
		karmadas("error: " + outcome.KarmadaError)
	}
	if outcome.KarmadaError != "" || answer.Error != "" {
		for _, line := range r.describe(operation, answer) {
			ours(line)
		}
	}
	for _, d := range outcome.Differences {
		if d.Karmada != nil {
			karmadas(d.Path + ": " + string(d.Karmada))
		}
		if d.Dragoman != nil {
			ours(d.Path + ": " + string(d.Dragoman))
		}
	}
	if len(outcome.Differences) > 0 && answer.Reason != "" {
		lines = append(lines, "  because "+terminal.Line(answer.Reason))
	}
	return lines
}

func headline(operation interpreter.Operation, outcome compare.Outcome, answer Answer, asked bool) string {
	with := outcome.With.Describe()
	switch outcome.Verdict {
	case compare.Same:
		return "same as " + with
	case compare.Differs:
		return "differs from " + with
	case compare.Missing:
		return "only " + with + " answers: keep that script, or write a rule"
	case compare.Kept:
		return "stays with " + with
	case compare.NotCompared:
		if asked {
			return "not compared with " + with
		}
		return "not compared with " + with + ": give " + inputFlags[operation]
	}
	switch {
	case !asked:
		return "new: give " + inputFlags[operation] + " to see it"
	case answer.Error == "" && len(outcome.Differences) == 0:
		return "new, and here the same as " + with
	default:
		return "new, in place of " + with
	}
}
