package harness

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// Patience is how long the harness waits for anything. It suits a loaded machine.
const Patience = 3 * time.Minute

const pollInterval = 200 * time.Millisecond

// Poll calls check until it returns nil. When Patience runs out or ctx ends, it returns check's last error.
func Poll(ctx context.Context, check func() error) error {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	for {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(pollInterval):
		}
	}
}

// Eventually ends the test unless check returns nil within Patience.
func Eventually(t testing.TB, what string, check func() error) {
	t.Helper()
	if err := Poll(t.Context(), check); err != nil {
		t.Fatalf("gave up waiting until %s: %v", what, err)
	}
}

// Consistently ends the test if check returns an error at any time during period.
func Consistently(t testing.TB, period time.Duration, what string, check func() error) {
	t.Helper()
	for end := time.Now().Add(period); ; time.Sleep(pollInterval) {
		last := time.Now().After(end)
		if err := check(); err != nil {
			t.Fatalf("it did not stay true that %s: %v", what, err)
		}
		if last {
			return
		}
	}
}

// Equal returns an error that shows the difference, if there is one.
func Equal[T any](want, got T, options ...cmp.Option) error {
	if diff := cmp.Diff(want, got, options...); diff != "" {
		return fmt.Errorf("(-want +got)\n%s", diff)
	}
	return nil
}

// Must ends the test if err is not nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Probe returns a check that passes when a GET of url answers 200. A nil client means plain HTTP.
func Probe(client *http.Client, url string) func(context.Context) error {
	if client == nil {
		client = &http.Client{}
	}
	return func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
		defer cancel()
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		if err != nil {
			return err
		}
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(io.LimitReader(response.Body, 4096))
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("%s: %s: %s", url, response.Status, body)
		}
		return nil
	}
}
