// Package verify is the verify command: it sends any interpreter webhook the
// requests that Karmada would, and names each way in which the replies are wrong.
package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter"
)

// Options say which webhook to check, and with what.
type Options struct {
	// URL is the webhook's, path included.
	URL string
	// CAFile holds the authorities to trust, in place of the system's.
	CAFile string
	// ServerName is the name that the certificate must have, if not the URL's host.
	ServerName string
	// Timeout bounds each request.
	Timeout time.Duration
	// Files hold objects or cases, to send in place of the built-in ones.
	Files []string
	Stdin io.Reader
	// Output is "text" or "json".
	Output string
	// Verbose lists what was answered and what was declined, in text.
	Verbose bool
}

// Run writes a report to out, and its progress to notes. It fails on any fault,
// and when the webhook answered nothing.
func Run(ctx context.Context, options Options, out, notes io.Writer) error {
	write, err := writerFor(options)
	if err != nil {
		return err
	}
	client, err := newClient(options)
	if err != nil {
		return err
	}
	defer client.transport.CloseIdleConnections()
	probes, err := readProbes(options.Files, options.Stdin)
	if err != nil {
		return err
	}
	s := &session{client: client, hung: map[interpreter.Operation]bool{}, report: Report{URL: options.URL, Kinds: []*Kind{}, Faults: []*Fault{}}}
	stopped := s.run(ctx, probes, terminal.NewProgress(notes, len(probes), "questions"))
	if s.report.Requests == 0 {
		return stopped
	}
	verdict := errors.Join(stopped, s.report.verdict())
	s.report.Passed = verdict == nil
	return errors.Join(verdict, write(out, &s.report))
}

// session is one run against one webhook.
type session struct {
	client *client
	report Report
	// hung holds the operations that timed out, so that a run does not wait for each of hundreds.
	hung map[interpreter.Operation]bool
	// stopped is why no further request is sent.
	stopped error
}

func (s *session) run(ctx context.Context, probes []probe, progress *terminal.Progress) error {
	defer progress.Clear()
	for i, p := range probes {
		progress.Show(i)
		if s.check(ctx, p); s.stopped != nil {
			return s.stopped
		}
	}
	return nil
}

func (r *Report) verdict() error {
	switch {
	case len(r.Faults) > 0:
		return fmt.Errorf("the webhook has %s", terminal.Plural(len(r.Faults), "fault"))
	case r.Answered == 0:
		return fmt.Errorf("the webhook answered nothing, so nothing was verified: give it objects of its own kinds with -f (it said: %s)", r.firstRefusal)
	}
	return nil
}
