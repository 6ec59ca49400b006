package daemon

import (
	"errors"
	"fmt"
	"net/http"
)

type readyCheck struct {
	name  string
	check func() error
}

func (d *Daemon) probes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if err := d.ready(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}

// ready gives every reason why calls should go to another replica.
func (d *Daemon) ready() error {
	if !d.started.Load() {
		return errors.New("starting")
	}
	if d.stopping.Load() {
		return errors.New("stopping")
	}
	problems := []error{d.keeper.Ready()}
	for _, c := range d.checks {
		if err := c.check(); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", c.name, err))
		}
	}
	return errors.Join(problems...)
}
