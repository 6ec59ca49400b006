package doctor

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	karmadawebhook "github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

var (
	// errUnroutable is wrapped when Karmada itself could make no address of a registration.
	errUnroutable = errors.New("the registered address is unusable")
	errBadBundle  = errors.New("the registered caBundle holds no certificate")
)

// endpoint is where a webhook is called, and whom its caller trusts.
type endpoint struct {
	// host is the name that the certificate must have, and address the HOST:PORT to dial.
	host, address, path string
	caBundle            string
	// private says that only callers inside a cluster can be expected to reach the address.
	private bool
}

// resolve finds the endpoint as Karmada would, unless --connect-to names its host.
func (e *exam) resolve(ctx context.Context, config admissionv1.WebhookClientConfig) (endpoint, error) {
	to := endpoint{caBundle: string(config.CABundle)}
	if service := config.Service; service != nil {
		to.host, to.path, to.private = service.Name+"."+service.Namespace+".svc", ptr.Deref(service.Path, ""), true
	} else if u, err := url.Parse(ptr.Deref(config.URL, "")); err != nil || u.Scheme != "https" || u.Hostname() == "" {
		return to, fmt.Errorf("%w: %q is not an https URL", errUnroutable, ptr.Deref(config.URL, ""))
	} else {
		to.host, to.path, to.private = u.Hostname(), u.Path, isServiceName(u.Hostname())
		to.address = net.JoinHostPort(to.host, cmp.Or(u.Port(), "443"))
	}
	var err error
	if address, redirected := e.options.ConnectTo[to.host]; redirected {
		to.address, to.private = address, false
	} else if config.Service != nil {
		to.address, err = e.serviceAddress(ctx, config.Service)
	}
	return to, err
}

func isServiceName(host string) bool {
	labels := strings.Split(host, ".")
	return len(labels) >= 3 && labels[2] == "svc"
}

func (e *exam) serviceAddress(ctx context.Context, reference *admissionv1.ServiceReference) (string, error) {
	service, known := &corev1.Service{}, cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil)
	err := e.hub.Get(ctx, client.ObjectKey{Namespace: reference.Namespace, Name: reference.Name}, service)
	if err == nil {
		err = known.Add(service)
	}
	if client.IgnoreNotFound(err) != nil {
		return "", err
	}
	resolver := karmadawebhook.NewServiceResolver(listers.NewServiceLister(known))
	u, err := resolver.ResolveEndpoint(reference.Namespace, reference.Name, ptr.Deref(reference.Port, 443))
	if err != nil {
		return "", fmt.Errorf("%w: %s", errUnroutable, err.Error())
	}
	return u.Host, nil
}

// dialError is a failure to connect at all, as opposed to a failed handshake.
type dialError struct{ error }

// dial returns a connection whose certificate has been verified.
func (to endpoint) dial(ctx context.Context) (*tls.Conn, error) {
	config := &tls.Config{ServerName: to.host, MinVersion: tls.VersionTLS12}
	if to.caBundle != "" {
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM([]byte(to.caBundle)) {
			return nil, errBadBundle
		}
	}
	plain, err := (&net.Dialer{}).DialContext(ctx, "tcp", to.address)
	if err != nil {
		return nil, dialError{err}
	}
	connection := tls.Client(plain, config)
	if err := connection.HandshakeContext(ctx); err != nil {
		plain.Close()
		return nil, fmt.Errorf("TLS handshake with %s: %w", to.address, err)
	}
	return connection, nil
}

func checkConnectTo(addresses map[string]string) error {
	for host, address := range addresses {
		if _, _, err := net.SplitHostPort(address); err != nil || host == "" {
			return fmt.Errorf("--connect-to: %q must look like REGISTERED_HOST=HOST:PORT", host+"="+address)
		}
	}
	return nil
}
