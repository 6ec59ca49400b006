package daemon

import (
	"context"
	stdlog "log"
	"strings"
	"sync"

	logsapi "k8s.io/component-base/logs/api/v1"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
)

// logging is configured once, because its settings belong to the process.
var logging struct {
	once sync.Once
	err  error
}

func applyLogging(config *logsapi.LoggingConfiguration) error {
	logging.once.Do(func() {
		logging.err = logsapi.ValidateAndApply(config, nil)
		klog.EnableContextualLogging(true)
		ctrllog.SetLogger(klog.Background())
	})
	return logging.err
}

// serverLog turns net/http's complaints into structured entries.
func serverLog(ctx context.Context) *stdlog.Logger {
	return stdlog.New(serverLogWriter{klog.FromContext(ctx)}, "", 0)
}

type serverLogWriter struct{ log klog.Logger }

func (w serverLogWriter) Write(line []byte) (int, error) {
	log, text := w.log, strings.TrimSpace(string(line))
	if strings.HasSuffix(text, "EOF") || strings.HasSuffix(text, "connection reset by peer") {
		// Load balancers check the port by connecting and hanging up.
		log = log.V(2)
	}
	log.Info("Connection failed", "reason", text)
	return len(line), nil
}
