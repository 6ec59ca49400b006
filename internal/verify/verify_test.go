package verify_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/internal/verify"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/test/harness"
)

func TestOurServerPasses(t *testing.T) {
	t.Parallel()
	server, err := harness.SandboxFor(t).StartDragoman(t.Context(), "serve", nil, "--extend-native=Deployment,StatefulSet,Job")
	harness.Must(t, err)
	for name, c := range map[string]struct {
		args  []string
		kinds int
	}{
		"built-in objects": {nil, 50},
		"given objects":    {[]string{"-f", harness.RepoPath("artifacts", "examples")}, 2},
	} {
		out, err := harness.Dragoman(t.Context(), append([]string{
			"verify", "--url", server.URL + "/interpret", "--ca-file", filepath.Join(server.CertDir, "ca.crt"), "--timeout=1m", "-o", "json",
		}, c.args...)...)
		harness.Must(t, err)
		var report verify.Report
		harness.Must(t, json.Unmarshal([]byte(out), &report))
		served, operations := 0, map[interpreter.Operation]bool{}
		for _, kind := range report.Kinds {
			served += min(len(kind.Answered), 1)
			for _, operation := range kind.Answered {
				operations[operation] = true
			}
		}
		if !report.Passed || served < c.kinds || len(operations) != 8 {
			t.Errorf("%s: passed is %v, with %d kinds and the operations %v", name, report.Passed, served, operations)
		}
	}
}

func TestAnotherWebhookPassesOnlyForWhatItAnswers(t *testing.T) {
	t.Parallel()
	options := startWebhook(t, func(*call) {})
	report, err := run(t, options)
	harness.Must(t, err)
	harness.Must(t, harness.Equal(7, len(report.Kinds[0].Answered)))
	harness.Must(t, harness.Equal(map[interpreter.Operation]string{interpreter.InterpretComponent: "not mine (code 400)"}, report.Kinds[0].Declined))

	options.Files = nil
	report, err = run(t, options)
	if err == nil || !strings.Contains(err.Error(), "answered nothing") || len(report.Faults) > 0 || report.Declined != report.Requests {
		t.Errorf("with the built-in objects: got %v, the faults %v, and %d of %d declined", err, checksOf(report), report.Declined, report.Requests)
	}
}

func TestACaseIsAskedItsOwnQuestion(t *testing.T) {
	t.Parallel()
	options := startWebhook(t, func(*call) {})
	options.Stdin = strings.NewReader("{operation: InterpretHealth, output: {healthy: false}, observedObj: " + widgetYAML + "}")
	report, err := run(t, options)
	harness.Must(t, err)
	harness.Must(t, harness.Equal(1, report.Requests))
}

func TestBadOptionsNameTheCause(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(*verify.Options){
		"expected https://":   func(o *verify.Options) { o.URL = strings.Replace(o.URL, "https", "http", 1) },
		"with --ca-file":      func(o *verify.Options) { o.CAFile = "" },
		"--tls-server-name":   func(o *verify.Options) { o.ServerName = "widgets.invalid" },
		"no PEM certificate":  func(o *verify.Options) { o.CAFile = "verify.go" },
		"no such file":        func(o *verify.Options) { o.Files = append(o.Files, "missing.yaml") },
		"--timeout":           func(o *verify.Options) { o.Timeout = 0 },
		"nothing to send":     func(o *verify.Options) { o.Stdin = strings.NewReader("") },
		"stdin:1: the object": func(o *verify.Options) { o.Stdin = strings.NewReader("kind: Widget") },
		"cannot reach":        func(o *verify.Options) { o.URL = "https://" + harness.FreePort().Address() },
	} {
		options := startWebhook(t, func(*call) { t.Errorf("%s: a request was sent", want) })
		spoil(&options)
		if _, err := run(t, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
