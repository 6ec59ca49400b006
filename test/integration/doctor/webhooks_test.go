package doctor_test

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/dragoman-io/dragoman/test/harness"
)

const (
	day       = 24 * time.Hour
	other     = "ResourceInterpreterWebhookConfiguration other"
	dragomans = "app.kubernetes.io/managed-by: dragoman, app.kubernetes.io/instance: second"
)

func urlOf(address string) string { return fmt.Sprintf("url: %q", address) }

func serveCA(t *testing.T) []byte {
	t.Helper()
	ca, err := os.ReadFile(filepath.Join(serve.CertDir, "ca.crt"))
	harness.Must(t, err)
	return ca
}

// validity is a certificate's life, around now.
type validity struct{ age, left time.Duration }

var fresh = validity{day, 365 * day}

// tlsServer serves 404 on loopback, with a certificate for one address.
func tlsServer(t *testing.T, ip string, leaf, ca validity) (url string, caPEM []byte) {
	t.Helper()
	public, key, err := ed25519.GenerateKey(nil)
	harness.Must(t, err)
	template := func(name string, v validity) *x509.Certificate {
		return &x509.Certificate{Subject: pkix.Name{CommonName: name}, NotBefore: time.Now().Add(-v.age), NotAfter: time.Now().Add(v.left), BasicConstraintsValid: true}
	}
	issuer, subject := template("test-ca", ca), template("server", leaf)
	issuer.IsCA, subject.IPAddresses = true, []net.IP{net.ParseIP(ip)}
	caDER, err := x509.CreateCertificate(rand.Reader, issuer, issuer, public, key)
	harness.Must(t, err)
	der, err := x509.CreateCertificate(rand.Reader, subject, issuer, public, key)
	harness.Must(t, err)

	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}}
	server.StartTLS()
	t.Cleanup(server.Close)
	return server.URL, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: caDER})
}

func TestCertificates(t *testing.T) {
	for name, c := range map[string]struct {
		ip         string
		leaf, ca   validity
		bundle     []byte
		want, says string
	}{
		"sound":            {ip: "127.0.0.1", leaf: fresh, ca: fresh},
		"short-lived":      {ip: "127.0.0.1", leaf: validity{day / 2, day / 2}, ca: fresh},
		"for another host": {"127.0.0.2", fresh, fresh, nil, "error certificate-invalid", "--cert-names"},
		"from another CA":  {"127.0.0.1", fresh, fresh, hub.Sandbox.CA.PEM, "error certificate-invalid", "unknown authority"},
		"garbled bundle":   {"127.0.0.1", fresh, fresh, []byte("no PEM"), "error certificate-invalid", "holds no certificate"},
		"expired":          {"127.0.0.1", validity{9 * day, -day}, fresh, nil, "error certificate-invalid", "Renew it"},
		"weeks left":       {"127.0.0.1", validity{340 * day, 20 * day}, fresh, nil, "warning certificate-expiring", "serving certificate expires in 19d"},
		"CA has days left": {"127.0.0.1", fresh, validity{900 * day, 2 * day}, nil, "error certificate-expiring", `CA "test-ca"`},
	} {
		t.Run(name, func(t *testing.T) {
			url, ca := tlsServer(t, c.ip, c.leaf, c.ca)
			if c.bundle != nil {
				ca = c.bundle
			}
			create(t, hub.Account, "", webhook{name: "other", address: urlOf(url), ca: ca}.String())
			if c.want == "" {
				finds(t)
			} else {
				finds(t, c.want+" "+other).says(t, c.says)
			}
		})
	}
}

func TestStoppedServer(t *testing.T) {
	finds(t)
	harness.Must(t, serve.Stop())
	t.Cleanup(func() { harness.Must(t, serve.Start(context.Background())) })
	const configuration = "WebhookConfiguration dragoman"
	got, err := examine(t, reader)
	harness.Must(t, err)
	got.says(t, "webhook-unreachable error ResourceInterpreter"+configuration, "webhook-unreachable error Validating"+configuration, "connection refused")

	_, err = hub.Kubectl(t.Context(), "", "delete", "resourceinterpreterwebhookconfiguration", "dragoman")
	harness.Must(t, err)
	const missing = " not-registered config.karmada.io/v1alpha1 ResourceInterpreterWebhookConfiguration"
	expect(t, reader, []string{"--ignore=webhook-unreachable"}, "warning"+missing)
	_, err = hub.Kubectl(t.Context(), "", "delete", "validatingwebhookconfigurations,mutatingwebhookconfigurations", "--all")
	harness.Must(t, err)
	finds(t, "error"+missing)
}

func TestWrongPath(t *testing.T) {
	create(t, hub.Account, "", webhook{name: "other", labels: dragomans, address: urlOf(serve.URL + "/elsewhere"), ca: serveCA(t)}.String())
	finds(t, "error webhook-bad-reply "+other).says(t, "/elsewhere", "404")
}

func TestAbandonedLease(t *testing.T) {
	create(t, hub.Account, "default", webhook{name: "other", labels: dragomans, address: urlOf(serve.URL + "/interpret"), ca: serveCA(t)}.String(),
		`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: second-serve},
  spec: {holderIdentity: gone, leaseDurationSeconds: 15, renewTime: "2020-01-01T00:00:00.000000Z"}}`)
	finds(t, "warning leader-missing Lease default/second-serve")
}

// The Services here lead to loopback, so no name is ever looked up.
func TestWebhookBehindAService(t *testing.T) {
	harness.Must(t, hub.Apply(t.Context(), "", `{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "test"}}`))
	behind := func(t *testing.T, name string, port harness.Port, spec string) {
		address := fmt.Sprintf("service: {namespace: test, name: %s, port: %d, path: /interpret}", name, port)
		create(t, hub.Account, "test", fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {%s}}`, name, spec),
			webhook{name: "other", labels: dragomans, address: address, ca: serveCA(t)}.String())
	}
	const loopback = "type: ExternalName, externalName: 127.0.0.1"
	t.Run("in reach", func(t *testing.T) {
		behind(t, "named", serve.Port, loopback)
		finds(t)
	})
	t.Run("not in the certificate", func(t *testing.T) {
		behind(t, "unnamed", serve.Port, loopback)
		finds(t, "error certificate-invalid "+other).says(t, "unnamed.test.svc")
	})
	t.Run("out of reach", func(t *testing.T) {
		behind(t, "named", harness.FreePort(), loopback)
		finds(t, "unchecked webhooks").says(t, "--connect-to named.test.svc=")
		expect(t, reader, []string{"--connect-to=named.test.svc=" + serve.Port.Address()})
		expect(t, reader, []string{"--connect-to=named.test.svc=" + harness.FreePort().Address()}, "error webhook-unreachable "+other)
	})
	t.Run("headless", func(t *testing.T) {
		behind(t, "named", serve.Port, "clusterIP: None")
		finds(t, "error webhook-unreachable "+other).says(t, "ClusterIP")
	})
}
