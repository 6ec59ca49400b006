package daemon_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/test/harness"
)

func readCA(t *testing.T, dir string) []byte {
	t.Helper()
	ca, err := os.ReadFile(filepath.Join(dir, "ca.crt"))
	harness.Must(t, err)
	return ca
}

func TestServesWithoutACluster(t *testing.T) {
	t.Parallel()
	var loaded atomic.Bool
	r := newLoneReplica(t)
	r.MetricsAddress = harness.FreePort().Address()
	r.setup = func(d *daemon.Daemon) error {
		d.AddReadyCheck("rules", func() error { return harness.Equal(true, loaded.Load()) })
		return nil
	}
	harness.Must(t, r.launch())
	wantError(t, r.ready(), "503", "rules")
	harness.Must(t, harness.Probe(nil, "http://"+r.ProbeAddress+"/healthz")(t.Context()))
	loaded.Store(true)
	harness.Must(t, r.ready())

	for major, http2 := range map[int]bool{1: false, 2: true} {
		response, err := echo(clientTrusting(readCA(t, r.running.CertDir()), http2), r.running.URL()) //nolint:bodyclose // echo closes it
		harness.Must(t, err)
		harness.Must(t, harness.Equal(major, response.ProtoMajor))
	}

	response, err := http.Get("http://" + r.MetricsAddress + "/metrics")
	harness.Must(t, err)
	defer response.Body.Close()
	metrics, _ := io.ReadAll(response.Body)
	for _, want := range []string{"dragoman_ready 1", "dragoman_certificate_expiration_timestamp_seconds 1", "go_goroutines"} {
		if !strings.Contains(string(metrics), want) {
			t.Errorf("the metrics lack %q", want)
		}
	}

	r.stop()
	if _, err := os.Stat(r.running.CertDir()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the temporary certificates remain: %v", err)
	}
}

func TestASilentClientIsDropped(t *testing.T) {
	t.Parallel()
	r := newLoneReplica(t).start()
	conn, err := net.Dial("tcp", strings.TrimPrefix(r.running.URL(), "https://"))
	harness.Must(t, err)
	defer conn.Close()
	harness.Must(t, conn.SetDeadline(time.Now().Add(harness.Patience)))
	if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("got %v; want the server to hang up", err)
	}
}

func TestStopWaitsForCallsInProgress(t *testing.T) {
	t.Parallel()
	entered, finish := make(chan struct{}), make(chan struct{})
	r := newLoneReplica(t)
	r.setup = func(d *daemon.Daemon) error {
		d.Handle("/slow/echo", http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			close(entered)
			<-finish
			if request.Context().Err() == nil {
				_, _ = io.Copy(w, request.Body)
			}
		}))
		return nil
	}
	r.ShutdownTimeout = harness.Patience
	r.start()
	c := clientTrusting(readCA(t, r.running.CertDir()), false)
	answered := make(chan error)
	go func() { answered <- call(c, r.running.URL()+"/slow") }()
	<-entered
	r.cancel()
	harness.Eventually(t, "new connections are refused", func() error { return harness.Equal(true, call(c, r.running.URL()) != nil) })
	wantError(t, r.ready(), "stopping")
	close(finish)
	harness.Must(t, <-answered)
	r.stop()
}

func TestBadFlagsAreNamed(t *testing.T) {
	t.Parallel()
	empty := filepath.Join(t.TempDir(), "empty")
	harness.Must(t, os.WriteFile(empty, nil, 0o600))
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	defer taken.Close()
	for want, change := range map[string]func(*replica){
		"--advertise-url":         func(r *replica) { r.AdvertiseURL = "http://127.0.0.1" },
		"NAMESPACE/NAME":          func(r *replica) { r.AdvertiseService = "dragoman" },
		"cannot be combined":      func(r *replica) { r.AdvertiseService, r.AdvertiseURL = "a/b", "https://127.0.0.1" },
		"--ca-lifetime":           func(r *replica) { r.CALifetime = time.Hour },
		"--instance":              func(r *replica) { r.Instance = "Not a name" },
		"--registration-labels":   func(r *replica) { r.RegistrationLabels = map[string]string{"a b": "c"} },
		"neither Fail nor Ignore": func(r *replica) { r.HookSettings = []string{"a.failurePolicy=Maybe"} },
		"not between 1s and 30s":  func(r *replica) { r.HookSettings = []string{"a.timeout=1m"} },
		`there is no hook "typo"`: func(r *replica) { r.HookSettings = []string{"typo.timeout=1s"} },
		"--metrics-bind-address":  func(r *replica) { r.MetricsAddress = taken.Addr().String() },
		"has no current context":  func(r *replica) { r.Kubeconfig = empty },
		"is namespaced":           func(r *replica) { r.Kubeconfig, r.RegistrationOwner = cluster.Kubeconfig, "deployments.apps/x" },
		"leave --install-crds on": func(r *replica) {
			r.Kubeconfig, r.InstallCRDs, r.config.CRDs = cluster.Kubeconfig, false, []string{"capacityclaims"}
		},
	} {
		r := newLoneReplica(t)
		change(r)
		wantError(t, r.launch(), want)
	}
}
