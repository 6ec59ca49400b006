package daemon_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/test/harness"
)

// steadily repeats each check until the returned function is called, which fails the test if any did.
func steadily(t *testing.T, checks ...func() error) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var workers sync.WaitGroup
	var calls atomic.Int64
	for _, check := range checks {
		workers.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
				if err := check(); err != nil && ctx.Err() == nil {
					t.Errorf("call %d was lost: %v", calls.Load(), err)
					return
				}
				calls.Add(1)
			}
		})
	}
	t.Cleanup(workers.Wait)
	return func() {
		cancel()
		workers.Wait()
		t.Logf("%d calls were answered", calls.Load())
	}
}

func TestRollingRestartLosesNoCall(t *testing.T) {
	t.Parallel()
	// As with a Service, only new connections are balanced; open ones stay with their replica.
	var mu sync.Mutex
	var backends [2]string
	var turn int
	dial := func(ctx context.Context, network, _ string) (net.Conn, error) {
		mu.Lock()
		defer mu.Unlock()
		turn++
		return (&net.Dialer{}).DialContext(ctx, network, backends[turn%2])
	}
	start := func(slot int) *replica {
		r := newReplica(t, hookFor(t, "a", false))
		r.AdvertiseService, r.ShutdownDelay = "ns/dragoman", 2*time.Second
		r.start()
		mu.Lock()
		defer mu.Unlock()
		backends[slot] = strings.TrimPrefix(r.running.URL(), "https://")
		return r
	}
	replicas := []*replica{start(0), start(1)}
	var checks []func() error
	for _, http2 := range []bool{false, false, true, true} {
		c := clientTrusting(registered(t).Webhooks[0].ClientConfig.CABundle, http2)
		c.Transport.(*http.Transport).DialContext = dial
		check := func() error { return call(c, "https://dragoman.ns.svc") }
		harness.Must(t, check())
		checks = append(checks, check)
	}
	version := registered(t).ResourceVersion

	stop := steadily(t, checks...)
	for slot, old := range replicas {
		replicas[slot] = start(slot)
		old.stop()
	}
	harness.Eventually(t, "a new replica leads", func() error {
		return harness.Equal(true, replicas[0].running.Leading() != replicas[1].running.Leading())
	})
	stop()
	harness.Must(t, harness.Equal(version, registered(t).ResourceVersion))
}

func TestRenewalLosesNoCall(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	issuers := sets.New[string]()
	var checks []func() error
	for range 2 {
		r := newReplica(t, hookFor(t, "a", false))
		r.AdvertiseService, r.CertLifetime, r.CALifetime = "ns/dragoman", 32*time.Second, 32*time.Second
		url := r.start().running.URL()
		// Each call reads the registration and makes a new connection, as a caller that has just started would.
		checks = append(checks, func() error {
			time.Sleep(50 * time.Millisecond)
			config, err := validating(t, nameOf(t))
			if err != nil {
				return err
			}
			c := clientTrusting(config.Webhooks[0].ClientConfig.CABundle, false)
			defer c.CloseIdleConnections()
			response, err := echo(c, url) //nolint:bodyclose // echo closes it
			if err == nil {
				mu.Lock()
				defer mu.Unlock()
				leaf := response.TLS.PeerCertificates[0]
				issuers.Insert(url + leaf.Issuer.CommonName)
			}
			return err
		})
	}
	registered(t)
	stop := steadily(t, checks...)
	harness.Eventually(t, "both replicas have changed CA", func() error {
		mu.Lock()
		defer mu.Unlock()
		return harness.Equal(true, len(issuers) >= 4 || t.Failed())
	})
	stop()
}

func TestProvidedCertificates(t *testing.T) {
	t.Parallel()
	r := newReplica(t, hookFor(t, "a", false))
	r.CertDir = t.TempDir()
	_, err := cluster.Sandbox.CA.IssueServer(r.CertDir)
	harness.Must(t, err)
	r.start()
	config := registered(t)
	harness.Must(t, call(clientTrusting(config.Webhooks[0].ClientConfig.CABundle, false), r.running.URL()))

	// An injector writes its own bundle, and someone else breaks the hook.
	injected := append([]byte("\n"), readCA(t, r.CertDir)...)
	config.Webhooks[0].ClientConfig.CABundle, config.Webhooks[0].TimeoutSeconds = injected, new(int32(1))
	harness.Must(t, admin.Update(t.Context(), config))
	harness.Eventually(t, "the hook is repaired", func() error { return harness.Equal(30, *registered(t).Webhooks[0].TimeoutSeconds) })
	if !bytes.Equal(registered(t).Webhooks[0].ClientConfig.CABundle, injected) {
		t.Error("the injected bundle was replaced")
	}

	_, err = cluster.Sandbox.CA.IssueServer(r.CertDir, "renewed.test")
	harness.Must(t, err)
	c := clientTrusting(injected, false)
	c.Transport.(*http.Transport).TLSClientConfig.ServerName = "renewed.test"
	harness.Eventually(t, "the new files are served", func() error { return call(c, r.running.URL()) })
	harness.Must(t, cluster.History(t).By(nameOf(t)).To("secrets").None())
}

// This test is not parallel, because it takes the shared API server away.
func TestRidesOutAnAPIServerRestart(t *testing.T) {
	var terms, working atomic.Int32
	r := newReplica(t, hookFor(t, "a", false))
	r.LeaseDuration = 4 * time.Second
	addHooks := r.setup
	r.setup = func(d *daemon.Daemon) error {
		d.WhileLeading(func(_ context.Context, mgr manager.Manager) error {
			return mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
				terms.Add(1)
				if working.Add(1) > 1 {
					t.Error("two terms overlap")
				}
				defer working.Add(-1)
				<-ctx.Done()
				return nil
			}))
		})
		return addHooks(d)
	}
	r.start()
	isWorking := func(want int32) func() error { return func() error { return harness.Equal(want, working.Load()) } }
	harness.Eventually(t, "it leads", isWorking(1))
	config := registered(t)
	c := clientTrusting(config.Webhooks[0].ClientConfig.CABundle, true)
	stop := steadily(t, r.ready, func() error { return call(c, r.running.URL()) })

	cluster.APIServer.Kill()
	harness.Eventually(t, "the leader's work stops", isWorking(0))
	late, lateStarted := newReplica(t), make(chan error)
	late.Instance = "late"
	go func() { lateStarted <- late.launch() }()
	before := terms.Load()
	harness.Must(t, cluster.APIServer.Start(t.Context()))

	harness.Eventually(t, "it leads again", func() error {
		if terms.Load() == before {
			return fmt.Errorf("still %d terms", before)
		}
		return nil
	})
	harness.Must(t, errors.Join(<-lateStarted, client.IgnoreNotFound(admin.Delete(t.Context(), config))))
	registered(t)
	stop()
}
