package webhook

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
)

// The defaults for Options.
const (
	DefaultMaxRequestBytes  = 16 << 20
	DefaultMaxInFlightBytes = 64 << 20
	DefaultTimeout          = 10 * time.Second
	DefaultQueueWait        = 2 * time.Second
)

// Options configure a Handler. The zero value is usable.
type Options struct {
	// MaxRequestBytes is the largest body. A larger one gets 413.
	MaxRequestBytes int64
	// MaxInFlightBytes bounds the large bodies that are held at once. It is
	// never less than MaxRequestBytes.
	MaxInFlightBytes int64
	// QueueWait is how long a request waits for room before it gets 429.
	QueueWait time.Duration
	// Timeout bounds reading and answering one request.
	Timeout time.Duration
	// Logger gets a line for each failure, and at V(2) for each answer.
	Logger logr.Logger
	// Registerer, if set, gets the handler's metrics.
	Registerer prometheus.Registerer
}

// HTTP2Config returns the HTTP/2 settings for a server of the handler.
//
// A request that waits for room leaves its body unread, and those bytes count
// against its connection's window. Karmada sends everything over one connection,
// so the window has room for every stream: waiting requests cannot stall the rest.
func HTTP2Config() *http.HTTP2Config {
	const streams, perStream = 250, 256 << 10
	return &http.HTTP2Config{MaxConcurrentStreams: streams, MaxReceiveBufferPerStream: perStream, MaxReceiveBufferPerConnection: streams * perStream}
}

func (o Options) withDefaults() Options {
	o.MaxRequestBytes = cmp.Or(o.MaxRequestBytes, DefaultMaxRequestBytes)
	o.MaxInFlightBytes = max(cmp.Or(o.MaxInFlightBytes, DefaultMaxInFlightBytes), o.MaxRequestBytes)
	o.QueueWait = cmp.Or(o.QueueWait, DefaultQueueWait)
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	return o
}
