package verify

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"os"
	"sync/atomic"
	"time"

	"github.com/dragoman-io/dragoman/internal/hookclient"
	"github.com/dragoman-io/dragoman/pkg/protocol"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// client calls a webhook as Karmada does: over TLS, with no credentials.
type client struct {
	transport *http.Transport
	url       *url.URL
	timeout   time.Duration
}

func newClient(options Options) (*client, error) {
	target, err := url.Parse(options.URL)
	if err != nil || target.Scheme != "https" || target.Host == "" || target.User != nil || target.RawQuery != "" {
		return nil, errors.New("--url: expected https://HOST[:PORT]/PATH, with no user and no query, as Karmada requires")
	}
	if options.Timeout <= 0 {
		return nil, errors.New("--timeout must be positive")
	}
	target.RawQuery = "timeout=" + (options.Timeout + time.Second - 1).Truncate(time.Second).String()
	config := &tls.Config{ServerName: options.ServerName}
	if options.CAFile != "" {
		bundle, err := os.ReadFile(options.CAFile)
		if err != nil {
			return nil, fmt.Errorf("--ca-file: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(bundle) {
			return nil, fmt.Errorf("--ca-file: %s holds no PEM certificate", options.CAFile)
		}
	}
	transport := &http.Transport{TLSClientConfig: config, Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true}
	return &client{transport: transport, url: target, timeout: options.Timeout}, nil
}

// call returns the reply, or a *violation, or any other error if the webhook cannot be reached at all.
func (c *client) call(ctx context.Context, question *protocol.Context) (*protocol.Context, error) {
	var connected atomic.Bool
	limited, cancel := context.WithTimeout(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	}), c.timeout)
	defer cancel()

	reply, err := hookclient.Post(limited, c.transport, c.url.String(), question)
	status, badStatus := errors.AsType[*hookclient.StatusError](err)
	_, badBody := errors.AsType[hookclient.BodyError](err)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err == nil:
		return reply, nil
	case badStatus:
		return nil, violated(CheckHTTP, "%v: %s", err, c.statusHint(status.Code))
	case badBody:
		return nil, violated(CheckBody, "%v", err)
	case !connected.Load():
		return nil, fmt.Errorf("cannot reach the webhook: %w%s", err, connectionHint(err))
	case limited.Err() != nil:
		return nil, violated(CheckTimeout, "no reply within %s, so this operation was not asked again", c.timeout)
	default:
		return nil, violated(CheckHTTP, "the connection broke: %v", err)
	}
}

func connectionHint(err error) string {
	if _, ok := errors.AsType[x509.UnknownAuthorityError](err); ok {
		return "\ngive the authority that signed its certificate with --ca-file"
	}
	if _, ok := errors.AsType[x509.HostnameError](err); ok {
		return "\nif Karmada calls it by another name, give that with --tls-server-name"
	}
	return ""
}

func (c *client) statusHint(status int) string {
	if status == http.StatusNotFound && c.url.Path != webhook.Path {
		return "check the path in --url (Dragoman's is " + webhook.Path + ")"
	}
	return "a failure is a 200 with successful: false"
}
