// Package doctor finds what is wrong with a live Karmada hub. It only reads.
//
// It judges by what Karmada sees: the registered webhooks, the Lua, and the
// bindings. So it needs none of the flags or rule files that the server runs with.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/dragoman-io/dragoman/internal/terminal"
)

// Options say which hub to examine, and how much of it.
type Options struct {
	Kubeconfig, Context string
	// Namespace, if set, limits the checks of objects to that namespace.
	Namespace string
	// ConnectTo maps the host of a registered webhook to the HOST:PORT to dial in its place.
	ConnectTo map[string]string
	// Timeout bounds each request.
	Timeout time.Duration
	// Ignore names the findings to leave out.
	Ignore []string
	// Promote, if it names an object, replaces the other checks.
	Promote Promotion
}

// check adds its findings to the exam, and returns an error for whatever it could not look at.
type check struct {
	name string
	run  func(*exam, context.Context) error
}

var hubChecks = []check{
	{"registration", (*exam).checkRegistration},
	{"webhooks", (*exam).checkWebhooks},
	{"leader", (*exam).checkLeader},
	{"rules", (*exam).checkRules},
	{"shadowing", (*exam).checkShadowing},
	{"kinds", (*exam).checkKinds},
	{"status", (*exam).checkStatus},
	{"division", (*exam).checkDivision},
	{"pools", (*exam).checkPools},
	{"native-kinds", (*exam).checkNativeKinds},
	{"claims", (*exam).checkClaims},
}

// exam is one run of the checks.
type exam struct {
	options Options
	hub     *hub
	found   []Finding
}

// Run examines the hub, and writes its progress to notes.
// It fails only on bad options, or if there is no hub to examine.
func Run(ctx context.Context, options Options, notes io.Writer) (*Report, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	hub, err := connect(ctx, options)
	if err != nil {
		return nil, err
	}
	e, checks := &exam{options: options, hub: hub}, hubChecks
	if options.Promote.Object != "" {
		promote, err := e.promotion(ctx)
		if err != nil {
			return nil, err
		}
		checks = []check{promote}
	}
	report := &Report{Findings: []Finding{}, Unchecked: []Unchecked{}, Checked: []string{}}
	progress := terminal.NewProgress(notes, len(checks), "checks")
	defer progress.Clear()
	for i, c := range checks {
		progress.Start(i, c.name)
		report.record(c.name, c.run(e, ctx))
		if ctx.Err() != nil {
			return nil, fmt.Errorf("interrupted: %w", context.Cause(ctx))
		}
	}
	report.keep(e.found, options.Ignore)
	return report, nil
}

func (e *exam) add(severity Severity, id ID, object Object, problem, fix string) {
	e.found = append(e.found, Finding{ID: id, Severity: severity, Object: object, Problem: problem, Fix: fix})
}

func (o Options) validate() error {
	var problems []error
	if o.Kubeconfig == "" {
		problems = append(problems, errors.New("--kubeconfig must name the kubeconfig of the Karmada API server"))
	}
	if o.Timeout <= 0 {
		problems = append(problems, errors.New("--request-timeout must be positive"))
	}
	for _, id := range o.Ignore {
		if !slices.Contains(IDs(), id) {
			problems = append(problems, fmt.Errorf("--ignore: %q is not a finding; use any of %v", id, IDs()))
		}
	}
	return errors.Join(append(problems, checkNamespace(o.Namespace), checkConnectTo(o.ConnectTo), o.Promote.validate())...)
}
