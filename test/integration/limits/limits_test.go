//go:build linux

// Package limits checks the memory of the real binary under large requests.
// It needs Linux, whose /proc gives a process's peak.
package limits

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
	"github.com/dragoman-io/dragoman/pkg/webhook"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/load"
)

const megabyte = 1_000_000

type server struct {
	*harness.Daemon
	client *http.Client
}

func start(t *testing.T, http2 bool) *server {
	// The long timeout keeps a busy machine from being taken for a slow client.
	daemon, err := harness.SandboxFor(t).StartDragoman(t.Context(), "serve", nil, "--interpreter-timeout=30s")
	harness.Must(t, err)
	client, err := daemon.HTTPClient()
	harness.Must(t, err)
	roots := client.Transport.(*http.Transport).TLSClientConfig.RootCAs
	client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: http2}
	t.Cleanup(client.CloseIdleConnections)
	return &server{Daemon: daemon, client: client}
}

// post returns "answered", "failed", an HTTP status, or an error.
func (s *server) post(body []byte) string {
	response, err := s.client.Post(s.URL+webhook.Path, "application/json", bytes.NewReader(body))
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	switch {
	case response.StatusCode != http.StatusOK:
		return response.Status
	case err != nil:
		return err.Error()
	case bytes.Contains(reply, []byte(`"successful":true`)):
		return "answered"
	default:
		return "failed"
	}
}

func (s *server) checkPeak(t *testing.T, limit int64) {
	peak, err := s.PeakMemory()
	harness.Must(t, err)
	t.Logf("peak memory: %d MB", peak/megabyte)
	if peak >= limit {
		t.Errorf("want less than %d MB", limit/megabyte)
	}
}

// with returns a question about a CloneSet that has JSON at a path.
func with(t *testing.T, operation interpreter.Operation, value string, path ...string) []byte {
	patch := document.NewPatch(document.MustParse(string(load.CloneSet(load.Small, 6))))
	patch.Field(path...).SetJSON([]byte(value))
	object, err := patch.Result()
	harness.Must(t, err)
	return load.Body(protocol.Attributes{Operation: operation, Object: object.Raw(), Replicas: 2})
}

func repeated(item string, size int) string {
	return "[" + strings.Repeat(item+",", size/(len(item)+1)) + item + "]"
}

// manyRoles reports a PyTorchJob with more roles than any merge should keep.
func manyRoles(size int) []byte {
	status := bytes.NewBufferString(`{"replicaStatuses":{"a":{}`)
	for i := 0; status.Len() < size; i++ {
		fmt.Fprintf(status, `,"%d":{}`, i)
	}
	status.WriteString("}}")
	report := workv1alpha2.AggregatedStatusItem{ClusterName: "a", Status: &runtime.RawExtension{Raw: status.Bytes()}}
	return load.Body(protocol.Attributes{
		Operation: interpreter.AggregateStatus, Object: load.PyTorchJob(load.Small), AggregatedStatus: []workv1alpha2.AggregatedStatusItem{report},
	})
}

func TestMemoryAtRestAndLargeAnswers(t *testing.T) {
	s := start(t, true)
	s.checkPeak(t, 100*megabyte)
	for name, body := range map[string][]byte{
		"a 1.4 MB object":         with(t, interpreter.ReviseReplica, repeated(`"padding"`, 1_400_000), "spec", "padding"),
		"a 10,000-cluster status": load.Body(load.Question(interpreter.AggregateStatus, load.Small, 10_000)),
	} {
		if got := s.post(body); got != "answered" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

// All but the first body are floods of tiny items, which take far more memory decoded than as bytes.
func TestFortyEightLargeRequestsAtOnce(t *testing.T) {
	const size = 8 * megabyte
	bodies := [][]byte{
		with(t, interpreter.ReviseReplica, repeated(`"padding"`, size), "spec", "padding"),
		with(t, interpreter.InterpretReplica, repeated(`{}`, size), "spec", "template", "spec", "tolerations"),
		bytes.Replace(load.Body(load.Question(interpreter.AggregateStatus, load.Small, 0)), []byte(`"replicas":0`), []byte(`"aggregatedStatus":`+repeated(`{}`, size)), 1),
		manyRoles(size),
	}
	for _, http2 := range []bool{false, true} {
		t.Run(fmt.Sprint("HTTP2=", http2), func(t *testing.T) {
			s := start(t, http2)
			results := make([]string, 48)
			var wg sync.WaitGroup
			for i := range results {
				wg.Go(func() { results[i] = s.post(bodies[i%len(bodies)]) })
			}
			if got := s.post(load.Body(load.Question(interpreter.InterpretHealth, load.Small, 0))); got != "answered" {
				t.Errorf("a small request meanwhile: %s", got)
			}
			wg.Wait()
			counts := map[string]int{}
			for _, result := range results {
				// An HTTP/1.1 client that is still sending may see the close before the 429.
				if !http2 && (strings.Contains(result, "broken pipe") || strings.Contains(result, "reset by peer") || strings.Contains(result, "closed network")) {
					result = "429 Too Many Requests"
				}
				counts[result]++
			}
			t.Log(counts)
			if counts["answered"]+counts["failed"]+counts["429 Too Many Requests"] != len(results) {
				t.Errorf("want each answered, failed or told to retry: %v", counts)
			}
			if got := s.post(bodies[0]); got != "answered" {
				t.Errorf("a large request afterwards: %s", got)
			}
			s.checkPeak(t, 512*megabyte)
		})
	}
}
