// Package daemon_test runs daemons in this process against a real API server.
package daemon_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/klog/v2"
	"k8s.io/klog/v2/textlogger"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
	"github.com/dragoman-io/dragoman/test/harness"
)

var (
	cluster *harness.Cluster
	// admin knows Karmada's config kinds.
	admin client.Client
)

func TestMain(m *testing.M) {
	harness.Main(m, func(ctx context.Context, box *harness.Sandbox) error {
		source, err := harness.Karmada.Source(ctx)
		if err != nil {
			return err
		}
		cluster, err = box.StartCluster(ctx, harness.ClusterOptions{CRDs: []string{filepath.Join(source, "charts/karmada/_crds/bases/config")}})
		if err != nil {
			return err
		}
		scheme, err := daemon.NewScheme()
		if err == nil {
			admin, err = client.New(cluster.Config, client.Options{Scheme: scheme})
		}
		return err
	})
}

// replica is one daemon. Its instance, namespace and user are named after the test.
type replica struct {
	*daemon.Options
	config daemon.Config
	setup  func(*daemon.Daemon) error

	t       *testing.T
	running *daemon.Daemon
	cancel  context.CancelFunc
	wait    func() error
}

func nameOf(t *testing.T) string {
	name := strings.ToLower(strings.TrimPrefix(t.Name(), "Test"))
	return name[:min(len(name), 40)]
}

func newLoneReplica(t *testing.T) *replica {
	o := daemon.NewOptions()
	o.SecurePort, o.ProbeAddress, o.MetricsAddress, o.ShutdownDelay = 0, harness.FreePort().Address(), "0", 0
	o.Instance, o.Namespace = nameOf(t), nameOf(t)
	return &replica{Options: o, config: daemon.Config{Component: daemon.Serve}, t: t, setup: func(*daemon.Daemon) error { return nil }}
}

func newReplica(t *testing.T, hooks ...registration.AdmissionHook) *replica {
	r := newLoneReplica(t)
	account, err := cluster.User(nameOf(t), "system:masters")
	harness.Must(t, err)
	r.Kubeconfig = account.Kubeconfig
	r.setup = func(d *daemon.Daemon) error {
		for _, hook := range hooks {
			d.AddAdmissionHook(hook, admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
				return admission.Denied("refused by " + hook.Name)
			}))
		}
		return nil
	}
	return r
}

// launch returns once the daemon has started or failed.
func (r *replica) launch() error {
	logger := textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(logFile(r.t))))
	ctx, cancel := context.WithCancel(klog.NewContext(context.Background(), logger))
	started, done := make(chan *daemon.Daemon, 1), make(chan error, 1)
	go func() {
		done <- daemon.Run(ctx, r.Options, r.config, func(_ context.Context, d *daemon.Daemon) error {
			d.Handle("/echo", http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) { _, _ = io.Copy(w, request.Body) }))
			d.OnStarted(func() { started <- d })
			return r.setup(d)
		})
		close(started)
	}()
	wait := sync.OnceValue(func() error { return <-done })
	r.cancel, r.wait = cancel, wait
	r.t.Cleanup(func() { cancel(); _ = wait() })
	if r.running = <-started; r.running == nil {
		return wait()
	}
	return nil
}

// logFile returns a file that is shown if the test fails. Goroutines may outlive a test, so they cannot use its log.
func logFile(t *testing.T) io.Writer {
	file, err := os.CreateTemp(cluster.Sandbox.Dir, nameOf(t)+"-*.log")
	harness.Must(t, err)
	t.Cleanup(func() {
		if content, _ := os.ReadFile(file.Name()); t.Failed() {
			t.Logf("a daemon's log:\n%s", content)
		}
	})
	return file
}

func (r *replica) start() *replica {
	r.t.Helper()
	harness.Must(r.t, r.launch())
	harness.Eventually(r.t, "the daemon is ready", r.ready)
	return r
}

func (r *replica) ready() error {
	return harness.Probe(nil, "http://"+r.ProbeAddress+"/readyz")(r.t.Context())
}

func (r *replica) stop() {
	r.t.Helper()
	r.cancel()
	harness.Must(r.t, r.wait())
}

// hookFor watches ConfigMaps in the test's own namespace, so that tests do not refuse each other's objects.
func hookFor(t *testing.T, name string, mutating bool) registration.AdmissionHook {
	hook := registration.AdmissionHook{Name: name, Mutating: mutating, Timeout: 30 * time.Second, Rules: []admissionv1.RuleWithOperations{{
		Operations: []admissionv1.OperationType{admissionv1.Create},
		Rule:       admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"configmaps"}},
	}}}
	setting, err := registration.ParseSetting(name + ".namespaceSelector=kubernetes.io/metadata.name=" + nameOf(t))
	harness.Must(t, err)
	setting.Apply(&hook)
	return hook
}

func clientTrusting(bundle []byte, http2 bool) *http.Client {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(bundle)
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: http2, MaxIdleConnsPerHost: 25}}
}

// echo makes one call, as a POST so that the client does not repeat it.
func echo(c *http.Client, url string) (*http.Response, error) {
	response, err := c.Post(url+"/echo", "text/plain", strings.NewReader("hello"))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	return response, harness.Equal("hello", string(body))
}

func call(c *http.Client, url string) error {
	_, err := echo(c, url) //nolint:bodyclose // echo closes it
	return err
}

func validating(t *testing.T, name string) (*admissionv1.ValidatingWebhookConfiguration, error) {
	config := &admissionv1.ValidatingWebhookConfiguration{}
	return config, admin.Get(t.Context(), client.ObjectKey{Name: name}, config)
}

// registered waits for the test's validating configuration.
func registered(t *testing.T) (config *admissionv1.ValidatingWebhookConfiguration) {
	t.Helper()
	harness.Eventually(t, "the hooks are registered", func() (err error) {
		config, err = validating(t, nameOf(t))
		return err
	})
	return config
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v; want an error that contains %q", err, part)
		}
	}
}
