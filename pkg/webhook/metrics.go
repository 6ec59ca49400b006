package webhook

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

const (
	// unknownLabel stands for whatever callers send that no interpreter knows.
	unknownLabel = "unknown"
	// maxKinds bounds the labels even under an Interpreter that takes any kind.
	maxKinds = 512
)

var operations = interpreter.Operations()

type metrics struct {
	requests *prometheus.CounterVec
	duration *prometheus.HistogramVec

	mu     sync.RWMutex
	series map[seriesKey]series
	kinds  map[schema.GroupKind]bool
}

type seriesKey struct {
	operation interpreter.Operation
	kind      schema.GroupKind
	outcome   outcome
}

type series struct {
	requests prometheus.Counter
	duration prometheus.Observer
}

func newMetrics(registerer prometheus.Registerer) (*metrics, error) {
	m := &metrics{
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "dragoman_interpreter_requests_total",
			Help: "Interpreter requests, by operation, kind and outcome: success, error, panic, canceled or refused.",
		}, []string{"operation", "group", "kind", "outcome"}),
		duration: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "dragoman_interpreter_request_duration_seconds",
			Help:    "Time from the first byte of an interpreter request to the end of its reply.",
			Buckets: prometheus.ExponentialBuckets(0.0001, 4, 9),
		}, []string{"operation", "group", "kind"}),
		series: map[seriesKey]series{},
		kinds:  map[schema.GroupKind]bool{},
	}
	if registerer == nil {
		return m, nil
	}
	return m, errors.Join(registerer.Register(m.requests), registerer.Register(m.duration))
}

// observe counts a request, which is nil if it could not be read.
func (m *metrics) observe(request *protocol.Request, knownKind bool, result outcome, elapsed time.Duration) {
	key := seriesKey{operation: unknownLabel, kind: schema.GroupKind{Group: unknownLabel, Kind: unknownLabel}, outcome: result}
	if request != nil && slices.Contains(operations, request.Operation) {
		key.operation = request.Operation
	}
	m.mu.RLock()
	if knownKind && (len(m.kinds) < maxKinds || m.kinds[request.Kind.GroupKind()]) {
		key.kind = request.Kind.GroupKind()
	}
	s, ok := m.series[key]
	m.mu.RUnlock()
	if !ok {
		s = m.add(key)
	}
	s.requests.Inc()
	s.duration.Observe(elapsed.Seconds())
}

func (m *metrics) add(key seriesKey) series {
	s := series{
		requests: m.requests.WithLabelValues(string(key.operation), key.kind.Group, key.kind.Kind, string(key.outcome)),
		duration: m.duration.WithLabelValues(string(key.operation), key.kind.Group, key.kind.Kind),
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.series[key], m.kinds[key.kind] = s, true
	return s
}
