package daemon

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// quietPeriod is how long no call must have arrived before idle connections are closed.
const quietPeriod = 250 * time.Millisecond

// secureServer is the TLS listener, for HTTP/1.1 and HTTP/2.
type secureServer struct {
	server   *http.Server
	listener net.Listener
	// lateCall is set by each call that arrives while the daemon is stopping.
	lateCall atomic.Bool
}

func (d *Daemon) newSecureServer(ctx context.Context, listener net.Listener) *secureServer {
	s := &secureServer{listener: listener}
	s.server = newServer(ctx, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !d.started.Load() {
			http.Error(w, "the server is starting", http.StatusServiceUnavailable)
			return
		}
		if d.stopping.Load() {
			// Closing a connection races with its next call, and clients do not repeat a POST.
			// So each client is asked to close its own. HTTP/2 sends this as GOAWAY.
			w.Header().Set("Connection", "close")
			s.lateCall.Store(true)
		}
		d.mux.ServeHTTP(w, r)
	}))
	timeouts := s.server.HTTP2
	s.server.HTTP2 = webhook.HTTP2Config()
	s.server.HTTP2.SendPingTimeout, s.server.HTTP2.WriteByteTimeout = timeouts.SendPingTimeout, timeouts.WriteByteTimeout
	s.server.TLSConfig = &tls.Config{
		MinVersion:     tls.VersionTLS12,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return d.keeper.Certificate() },
	}
	return s
}

// drain refuses new connections, lets the open ones make their last call, and waits for the answers.
func (s *secureServer) drain(ctx context.Context, timeout time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	s.listener.Close()
	for quiet := false; !quiet && ctx.Err() == nil; quiet = !s.lateCall.Swap(false) {
		time.Sleep(quietPeriod)
	}
	if err := s.server.Shutdown(ctx); err != nil && !errors.Is(err, net.ErrClosed) {
		return fmt.Errorf("calls were still in progress after --shutdown-timeout: %w", err)
	}
	return nil
}
