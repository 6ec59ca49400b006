package daemon

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	"k8s.io/klog/v2"
)

// Slow or vanished clients are dropped after these.
const (
	// headerTimeout also bounds the TLS handshake.
	headerTimeout = 5 * time.Second
	// callTimeout is the longest that Karmada or an API server waits for a webhook.
	callTimeout = 30 * time.Second
	// idleTimeout is longer than that of Go's clients. If the server closed first, a call sent at that moment would be lost.
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 32 << 10
)

// listen opens every port, and serves each until the context ends.
func (d *Daemon) listen(ctx context.Context, fail context.CancelCauseFunc) (*secureServer, error) {
	o := d.options
	listener, err := net.Listen("tcp", net.JoinHostPort(o.BindAddress, strconv.Itoa(o.SecurePort)))
	if err != nil {
		return nil, fmt.Errorf("--bind-address and --secure-port: %w", err)
	}
	context.AfterFunc(ctx, func() { listener.Close() })
	host := o.BindAddress
	if o.bindsEverywhere() {
		host = "localhost"
	}
	d.url = "https://" + net.JoinHostPort(host, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	if d.endpoint, err = o.endpoint(d.url, d.rest != nil); err != nil {
		return nil, err
	}
	if d.keeper, err = d.newKeeper(ctx); err != nil {
		return nil, err
	}
	secure := d.newSecureServer(ctx, listener)
	d.serve(ctx, fail, secure.server, func() error { return secure.server.ServeTLS(listener, "", "") })

	return secure, errors.Join(
		d.listenPlain(ctx, fail, "health-probe-bind-address", o.ProbeAddress, d.probes()),
		d.listenPlain(ctx, fail, "metrics-bind-address", o.MetricsAddress, d.metrics()),
	)
}

func (d *Daemon) listenPlain(ctx context.Context, fail context.CancelCauseFunc, flag, address string, handler http.Handler) error {
	if address == "0" || address == "" {
		return nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return flagError(flag, err)
	}
	klog.FromContext(ctx).Info("Listening", flag, listener.Addr().String())
	server := newServer(ctx, handler)
	d.serve(ctx, fail, server, func() error { return server.Serve(listener) })
	return nil
}

func (d *Daemon) serve(ctx context.Context, fail context.CancelCauseFunc, server *http.Server, serve func() error) {
	d.workers.Go(func() {
		<-ctx.Done()
		server.Close()
	})
	d.workers.Go(func() {
		if err := serve(); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
			fail(err)
		}
	})
}

func newServer(ctx context.Context, handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ErrorLog:          serverLog(ctx),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       callTimeout,
		WriteTimeout:      callTimeout + headerTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		HTTP2:             &http.HTTP2Config{SendPingTimeout: callTimeout, WriteByteTimeout: callTimeout},
	}
}
