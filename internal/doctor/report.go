package doctor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/dragoman-io/dragoman/internal/terminal"
)

// Report is the result of a run.
type Report struct {
	// Findings has errors first.
	Findings  []Finding   `json:"findings"`
	Unchecked []Unchecked `json:"unchecked"`
	// Checked names the checks that ran in full, whatever they found.
	Checked []string `json:"checked"`
	// Ignored counts the findings that Options.Ignore left out.
	Ignored int `json:"ignored"`
}

// Unchecked is something that a check could not look at. It is neither a pass nor a fault.
type Unchecked struct {
	Check  string `json:"check"`
	Reason string `json:"reason"`
}

func (r *Report) record(check string, err error) {
	if err == nil {
		r.Checked = append(r.Checked, check)
	} else if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			r.record(check, part)
		}
	} else if gap := (Unchecked{check, err.Error()}); !slices.Contains(r.Unchecked, gap) {
		r.Unchecked = append(r.Unchecked, gap)
	}
}

func (r *Report) keep(found []Finding, ignore []string) {
	slices.SortFunc(found, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.ID, b.ID),
			cmp.Compare(a.Object.String(), b.Object.String()), cmp.Compare(a.Problem, b.Problem))
	})
	for _, finding := range slices.Compact(found) {
		if slices.Contains(ignore, string(finding.ID)) {
			r.Ignored++
		} else {
			r.Findings = append(r.Findings, finding)
		}
	}
}

func (r *Report) count(severity Severity) (n int) {
	for _, finding := range r.Findings {
		if finding.Severity == severity {
			n++
		}
	}
	return n
}

// Err says why the run fails, if it does. A strict run also fails on a warning, or on anything unchecked.
func (r *Report) Err(strict bool) error {
	switch {
	case r.count(Error) > 0:
		return fmt.Errorf("found %s", terminal.Plural(r.count(Error), "error"))
	case len(r.Checked) == 0:
		return errors.New("no check could run in full")
	case strict && len(r.Findings)+len(r.Unchecked) > 0:
		return errors.New("--strict allows no warning, and nothing unchecked")
	}
	return nil
}
