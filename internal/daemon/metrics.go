package daemon

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
)

var admissionSeconds = prometheus.NewHistogramVec(prometheus.HistogramOpts{
	Name: "dragoman_admission_duration_seconds",
	Help: "Time taken to answer admission requests, by the hook's path.",
}, []string{"hook"})

func init() {
	metrics.Registry.MustRegister(admissionSeconds)
}

func instrumentHook(path string, handler http.Handler) http.Handler {
	return promhttp.InstrumentHandlerDuration(admissionSeconds.MustCurryWith(prometheus.Labels{"hook": path}), handler)
}

// metrics serves controller-runtime's registry, and the state of this daemon.
func (d *Daemon) metrics() http.Handler {
	own := prometheus.NewRegistry()
	gauge := func(name, help string, value func() float64) {
		own.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value))
	}
	gauge("dragoman_ready", "1 while this replica is ready for calls.", func() float64 { return oneIf(d.ready() == nil) })
	gauge("dragoman_leader", "1 while this replica is the leader.", func() float64 { return oneIf(d.Leading()) })
	gauge("dragoman_certificate_expiration_timestamp_seconds", "When the serving certificate expires; 0 while there is none.", func() float64 {
		pair, err := d.keeper.Certificate()
		if err != nil {
			return 0
		}
		return float64(pair.Leaf.NotAfter.Unix())
	})
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(prometheus.Gatherers{metrics.Registry, own}, promhttp.HandlerOpts{}))
	return mux
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
