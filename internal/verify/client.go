package verify

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"os"
	"sync/atomic"
	"time"

	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/dragoman-io/dragoman/pkg/protocol"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// maxReplyBytes is well above what etcd would store.
const maxReplyBytes = 16 << 20

// client calls a webhook as Karmada does: over TLS, with no credentials.
type client struct {
	http    *http.Client
	url     *url.URL
	timeout time.Duration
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
	return &client{url: target, timeout: options.Timeout, http: &http.Client{
		Transport: &http.Transport{TLSClientConfig: config, Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true},
		// The objects go to the address that was given, and nowhere else.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// call returns the reply, or a *violation, or any other error if the webhook cannot be reached at all.
func (c *client) call(ctx context.Context, question *protocol.Context) (*protocol.Context, error) {
	var connected atomic.Bool
	limited, cancel := context.WithTimeout(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	}), c.timeout)
	defer cancel()

	status, body, err := c.post(limited, question)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && !connected.Load():
		return nil, fmt.Errorf("cannot reach the webhook: %w%s", err, connectionHint(err))
	case err != nil && limited.Err() != nil:
		return nil, violated(CheckTimeout, "no reply within %s, so this operation was not asked again", c.timeout)
	case err != nil:
		return nil, violated(CheckHTTP, "the connection broke: %v", err)
	case status < http.StatusOK || status > http.StatusPartialContent:
		return nil, violated(CheckHTTP, "the status is %d, with the body %.120q: %s", status, bytes.TrimSpace(body), c.statusHint(status))
	}
	return decode(body, question)
}

func (c *client) post(ctx context.Context, question *protocol.Context) (status int, body []byte, _ error) {
	body, err := json.Marshal(question)
	if err != nil {
		return 0, nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url.String(), bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, */*")
	response, err := c.http.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	return response.StatusCode, body, err
}

// decode is as strict as Karmada: names are case-sensitive, and apiVersion and kind may be left out.
func decode(body []byte, question *protocol.Context) (*protocol.Context, error) {
	if len(body) > maxReplyBytes {
		return nil, violated(CheckBody, "the reply is longer than %d MiB", maxReplyBytes>>20)
	}
	reply := &protocol.Context{}
	if err := kubejson.Unmarshal(body, reply); err != nil {
		return nil, violated(CheckBody, "the reply is not a %s: %v; it starts %.80q", question.Kind, err, body)
	}
	if reply.APIVersion != "" && reply.APIVersion != question.APIVersion || reply.Kind != "" && reply.Kind != question.Kind {
		return nil, violated(CheckBody, "the reply has the apiVersion %.80q and the kind %.80q, and not the request's", reply.APIVersion, reply.Kind)
	}
	return reply, nil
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
