//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook/request"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

func TestRenewalAndRollingRestartLoseNoCall(t *testing.T) {
	checkRBAC(t)
	// Both the CA and the certificate are renewed halfway through.
	shortLived := append(slices.Clone(serveValues), "extraArgs={--cert-lifetime=48s,--ca-lifetime=48s}")
	defer restartWithNewCA(t, serveValues)
	restartWithNewCA(t, shortLived)
	first, err := handshake(t, serve.URL)
	harness.Must(t, err)

	s := runShop(t)
	recorders := []*harness.Recorder{member1.Record(t), member2.Record(t)}
	stopCalls := steadily(t, 10*time.Millisecond, askForDependencies(t, s.cloneSet))
	// Open connections survive any certificate, so new ones are tried as well.
	stopHandshakes := steadily(t, 100*time.Millisecond, func() error {
		_, err := handshake(t, serve.URL)
		return err
	})
	// Each edit makes Karmada's controllers ask for the dependencies again.
	edit := 0
	stopEdits := steadily(t, 500*time.Millisecond, func() error {
		edit++
		patch := fmt.Appendf(nil, `{"spec": {"revisionHistoryLimit": %d}}`, edit)
		return hub.Client.Patch(t.Context(), s.cloneSet.empty(), client.RawPatch(types.MergePatchType, patch))
	})

	harness.Must(t, serve.Upgrade(t.Context(), shortLived...))
	for _, replica := range serve.Replicas {
		harness.Eventually(t, "every replica serves a certificate from a new CA", func() error {
			current, err := handshake(t, replica.URL)
			if err == nil && current.Issuer.String() == first.Issuer.String() {
				return errors.New("the issuer is still the first one")
			}
			return err
		})
	}
	t.Logf("%d calls, %d handshakes and %d edits", stopCalls(), stopHandshakes(), stopEdits())

	for i, member := range theFleet.Members {
		s.cloneSet.await(t, member, fields{"spec.revisionHistoryLimit": edit})
		harness.Must(t, deletions(recorders[i], s.cloneSet.namespace).None())
	}
	var events corev1.EventList
	harness.Must(t, hub.Client.List(t.Context(), &events, client.InNamespace(s.cloneSet.namespace)))
	for _, event := range events.Items {
		if event.Type == corev1.EventTypeWarning && strings.Contains(event.Message, "webhook") {
			t.Errorf("Karmada lost a call: %s: %s", event.Reason, event.Message)
		}
	}
}

// restartWithNewCA starts serve afresh, since a long-lived certificate would not come up for renewal.
func restartWithNewCA(t *testing.T, values []string) {
	t.Helper()
	harness.Must(t, serve.Stop())
	harness.Must(t, hub.Client.Delete(t.Context(), ref{secretKind, chart.Namespace, chart.Release + "-serve-tls"}.empty()))
	harness.Must(t, serve.Upgrade(t.Context(), values...))
	harness.Eventually(t, "the new CA is registered", func() error {
		_, err := handshake(t, serve.URL)
		return err
	})
}

// steadily repeats a call, and fails the test at its first error. The result stops it and counts the calls.
func steadily(t *testing.T, pause time.Duration, call func() error) (stop func() int) {
	ctx, cancel := context.WithCancel(t.Context())
	var loop sync.WaitGroup
	calls := 0
	loop.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(pause) {
			if err := call(); err != nil {
				t.Errorf("after %d good calls: %v", calls, err)
				return
			}
			calls++
		}
	})
	stop = func() int {
		cancel()
		loop.Wait()
		return calls
	}
	t.Cleanup(func() { stop() })
	return stop
}

// askForDependencies returns a call, through Karmada's own caller, that checks the whole answer.
func askForDependencies(t *testing.T, cloneSet ref) func() error {
	object, err := cloneSet.get(t, hub)
	harness.Must(t, err)
	caller, informers := newCaller(t)
	informers.Start()
	informers.WaitForCacheSync()
	return func() error {
		dependencies, _, err := caller.GetDependencies(t.Context(), &request.Attributes{Operation: configv1alpha1.InterpreterOperationInterpretDependency, Object: object})
		var names []string
		for _, dependency := range dependencies {
			names = append(names, dependency.Name)
		}
		return errors.Join(err, harness.Equal([]string{"shop-settings", "shop-login"}, names))
	}
}

// handshake connects anew, trusting only the registered bundle, and returns the server's certificate.
func handshake(t *testing.T, url string) (*x509.Certificate, error) {
	configuration, err := registration(t)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(configuration.Webhooks[0].ClientConfig.CABundle)
	connection, err := tls.Dial("tcp", strings.TrimPrefix(url, "https://"), &tls.Config{RootCAs: roots})
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	return connection.ConnectionState().PeerCertificates[0], nil
}
