package speed

import (
	"bytes"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook/request"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/default/thirdparty"
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
	"github.com/dragoman-io/dragoman/pkg/webhook"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/caller"
	"github.com/dragoman-io/dragoman/test/harness/load"
)

// call is one measured unit of work.
type call func() error

// ourHandler has the shipped rules, and metrics on.
func ourHandler(t testing.TB) http.Handler {
	registry, err := rulebook.Registry(rulebook.Options{})
	harness.Must(t, err)
	handler, err := webhook.NewHandler(registry, webhook.Options{Registerer: prometheus.NewRegistry()})
	harness.Must(t, err)
	return handler
}

// recorder is a ResponseWriter that allocates nothing once it is warm.
type recorder struct {
	bytes.Buffer
	header http.Header
}

func (r *recorder) Header() http.Header { return r.header }
func (*recorder) WriteHeader(int)       {}

// SetReadDeadline is here because a server's writer has it. Without it, each call would build an error.
func (*recorder) SetReadDeadline(time.Time) error { return nil }

// handle calls a handler directly, with no network.
func handle(handler http.Handler, body []byte) (call, *recorder) {
	reader, reply := bytes.NewReader(body), &recorder{header: http.Header{}}
	r := httptest.NewRequest(http.MethodPost, webhook.Path, reader)
	r.Header.Set("Content-Type", "application/json")
	return func() error {
		reader.Reset(body)
		reply.Reset()
		if handler.ServeHTTP(reply, r); !bytes.Contains(reply.Bytes(), []byte(`"successful":true`)) {
			return errors.New(reply.String())
		}
		return nil
	}, reply
}

// floorHandler does the least that a webhook can: it reads the body, and
// replays our answer with the request's UID.
func floorHandler(t testing.TB, ours http.Handler, question protocol.Attributes) http.Handler {
	const uidKey, uidLength = `"uid":"`, 36
	run, reply := handle(ours, load.Body(question))
	harness.Must(t, run())
	before, after, _ := bytes.Cut(reply.Bytes(), []byte(uidKey))
	buffers := sync.Pool{New: func() any { return new(bytes.Buffer) }}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := buffers.Get().(*bytes.Buffer)
		defer buffers.Put(body)
		body.Reset()
		if _, err := io.Copy(body, r.Body); err != nil {
			return
		}
		_, uid, _ := bytes.Cut(body.Bytes(), []byte(uidKey))
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(reply.Len()))
		_, _ = w.Write(bytes.Join([][]byte{before, []byte(uidKey), uid[:uidLength], after[uidLength:]}, nil))
	})
}

// serve starts a TLS server on loopback, and returns Karmada's caller for it.
func serve(t testing.TB, handler http.Handler, http2 bool) *caller.Caller {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if (r.ProtoMajor == 2) != http2 {
			http.Error(w, "unexpected protocol "+r.Proto, http.StatusHTTPVersionNotSupported)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	server.EnableHTTP2, server.Config.HTTP2 = http2, webhook.HTTP2Config()
	server.StartTLS()
	t.Cleanup(server.Close)
	c, err := caller.New(t.Context(), server.URL+webhook.Path, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	harness.Must(t, err)
	return c
}

// roundTrip is all that Karmada does to ask a webhook, applying the patch included.
func roundTrip(t testing.TB, c *caller.Caller, question protocol.Attributes) call {
	shared, err := caller.AttributesOf(question)
	harness.Must(t, err)
	return func() (err error) {
		// Applying a patch replaces the object's content, so each call gets its own handle on it.
		attributes := *shared
		attributes.Object = &unstructured.Unstructured{Object: shared.Object.Object}
		switch question.Operation {
		case interpreter.InterpretReplica:
			_, _, _, err = c.GetReplicas(t.Context(), &attributes)
		case interpreter.InterpretHealth:
			_, _, err = c.InterpretHealth(t.Context(), &attributes)
		default:
			_, _, err = c.Patch(t.Context(), &attributes)
		}
		return err
	}
}

var bundledLua = sync.OnceValue(thirdparty.NewConfigurableInterpreter)

// luaCall runs Karmada's bundled script in this process.
func luaCall(t testing.TB, question protocol.Attributes) call {
	attributes, err := caller.AttributesOf(question)
	harness.Must(t, err)
	return func() error {
		enabled, err := runLua(attributes)
		if err == nil && !enabled {
			return fmt.Errorf("no Lua for %s", question.Operation)
		}
		return err
	}
}

func runLua(a *request.Attributes) (enabled bool, err error) {
	switch a.Operation {
	case interpreter.InterpretReplica:
		_, _, enabled, err = bundledLua().GetReplicas(a.Object)
	case interpreter.InterpretHealth:
		_, enabled, err = bundledLua().InterpretHealth(a.Object)
	case interpreter.ReviseReplica:
		_, enabled, err = bundledLua().ReviseReplica(a.Object, int64(a.ReplicasSet))
	default:
		_, enabled, err = bundledLua().AggregateStatus(a.Object, a.AggregatedStatus)
	}
	return enabled, err
}

// A ratio means something only between contenders that do the same job.
func TestTheContendersAgree(t *testing.T) {
	ours := ourHandler(t)
	ourCaller, typedCaller := serve(t, ours, true), serve(t, typedHandler(), false)
	for _, s := range handlerScenarios {
		want := outputOf(t, ourCaller, s.question())
		for name, rival := range map[string]*caller.Caller{"typed": typedCaller, "floor": serve(t, floorHandler(t, ours, s.question()), false)} {
			for key, got := range outputOf(t, rival, s.question()) {
				if differences := casefile.Compare(key, document.MustParse(string(want[key])), document.MustParse(string(got)), false, casefile.Options{}); differences != nil {
					t.Errorf("%s, %s:\n%v", s, name, casefile.Mismatch(differences))
				}
			}
		}
	}
}

func outputOf(t *testing.T, c *caller.Caller, question protocol.Attributes) casefile.Output {
	result, err := c.Ask(t.Context(), question)
	harness.Must(t, err)
	output, err := casefile.OutputOf(question.Operation, result)
	harness.Must(t, err)
	return output
}
