// Package ruletest is the test command: it runs cases and reports on them.
package ruletest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/internal/rulefile"
	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

// Options say what to test.
type Options struct {
	// Paths hold cases, and perhaps the rules that they test.
	// Without any, and without rule files, the catalog is checked against the CRDs.
	Paths []string
	// CRDs are files and folders of CRDs to check the rules and cases against.
	CRDs    []string
	Rules   rulebook.Options
	Compare casefile.Options
	Verbose bool
}

// suite is what the paths hold.
type suite struct {
	rules []rule.Rule
	cases []casefile.Case
	// checked are the rules to hold against CRDs: those above, and those of --rules.
	checked []rule.Rule
}

// Run writes a report to out, and returns an error unless something was tested and all passed.
func Run(ctx context.Context, options Options, out io.Writer) error {
	report := &report{out: out, colours: terminal.PaletteFor(out), verbose: options.Verbose}
	s, err := readSuite(options, report)
	if err != nil {
		return err
	}
	book, err := rulebook.Load(options.Rules)
	if err != nil {
		return err
	}
	registry, err := book.Build(s.rules...)
	if err != nil {
		return err
	}
	for _, r := range slices.Concat(book.Rules, s.rules) {
		if r.Source != catalog.Source || len(options.Paths)+len(options.Rules.Paths) == 0 {
			s.checked = append(s.checked, r)
		}
	}
	if len(options.CRDs) > 0 {
		if err := checkSchemas(ctx, options.CRDs, options.Rules.Stdin, s, registry, report); err != nil {
			return err
		}
	} else if len(s.cases) == 0 {
		return fmt.Errorf("no cases in %s: add some, or pass --crd to check rules against their CRDs", strings.Join(options.Paths, ", "))
	}
	for i := range s.cases {
		c := &s.cases[i]
		report.result(fmt.Sprintf("%s %s: %s", c.Position, c.Attributes.Operation, c.Name), c.Run(ctx, registry, options.Compare))
	}
	return report.finish()
}

// readSuite takes every document without a kind for a case, so that one whose
// keys are all mistyped fails rather than goes unseen.
func readSuite(options Options, report *report) (*suite, error) {
	documents, err := manifest.Read(options.Paths, options.Rules.Stdin)
	if err != nil {
		return nil, err
	}
	s := &suite{}
	for _, doc := range documents {
		switch kind, _ := doc.Get("kind").Text(); {
		case rulefile.Is(doc):
			s.rules = append(s.rules, rulefile.Decode(doc))
		case kind == "" || doc.Get("operation").Exists():
			s.cases = append(s.cases, casefile.Decode(doc))
		default:
			report.note(fmt.Sprintf("%s: skipped a %s: it is neither a rule nor a case", doc.Position(), kind))
		}
	}
	return s, nil
}

type report struct {
	out            io.Writer
	colours        terminal.Palette
	verbose        bool
	passed, failed int
}

func (r *report) note(text string) {
	fmt.Fprintln(r.out, r.colours.Warning("note"), terminal.Line(text))
}

func (r *report) result(title string, err error) {
	if err == nil {
		if r.passed++; r.verbose {
			fmt.Fprintln(r.out, r.colours.Good("ok  "), terminal.Line(title))
		}
		return
	}
	r.failed++
	fmt.Fprintln(r.out, r.colours.Bad("FAIL"), terminal.Line(title))
	if _, isDiff := errors.AsType[casefile.Mismatch](err); isDiff {
		fmt.Fprintln(r.out, "    (- expected, + got)")
	}
	for line := range strings.SplitSeq(terminal.Lines(err.Error()), "\n") {
		if strings.HasPrefix(line, "- ") {
			line = r.colours.Bad(line)
		} else if strings.HasPrefix(line, "+ ") {
			line = r.colours.Good(line)
		}
		fmt.Fprintln(r.out, "    "+line)
	}
}

func (r *report) finish() error {
	fmt.Fprintf(r.out, "%d passed, %d failed\n", r.passed, r.failed)
	if r.failed > 0 {
		return fmt.Errorf("%d of %d failed", r.failed, r.passed+r.failed)
	}
	return nil
}
