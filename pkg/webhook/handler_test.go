package webhook_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr/funcr"
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// server is the handler on loopback, with the catalog and a Widget whose health is the given function.
type server struct {
	*httptest.Server
	metrics *prometheus.Registry

	mu    sync.Mutex
	lines []string
}

type healthFunc = func(context.Context, document.Value) (interpreter.Verdict, error)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newServer(t *testing.T, options webhook.Options, health healthFunc) *server {
	registry, err := builtIn()
	check(t, err)
	registry = registry.Clone()
	check(t, registry.Register(schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}, interpreter.Interpreter{
		Health: health,
		Status: func(context.Context, document.Value) ([]byte, error) { return nil, nil },
	}))
	s := &server{metrics: prometheus.NewRegistry()}
	options.Registerer = s.metrics
	options.Logger = funcr.NewJSON(func(line string) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.lines = append(s.lines, line)
	}, funcr.Options{Verbosity: 9})
	handler, err := webhook.NewHandler(registry, options)
	check(t, err)
	s.Server = httptest.NewServer(handler)
	t.Cleanup(s.Close)
	return s
}

var builtIn = sync.OnceValues(catalog.Registry)

// log closes the server, so that every request has finished, and returns its lines.
func (s *server) log() []string {
	s.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.lines)
}

func (s *server) post(ctx context.Context, body io.Reader) (code int, text string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.URL, body)
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Content-Type", "application/json; charset=utf-8")
	response, err := s.Client().Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	return response.StatusCode, string(data), err
}

func (s *server) ask(t *testing.T, body string) (*protocol.Response, string) {
	t.Helper()
	code, text, err := s.post(t.Context(), strings.NewReader(body))
	check(t, err)
	var reply protocol.Context
	if err := json.Unmarshal([]byte(text), &reply); err != nil || code != http.StatusOK || reply.Response.UID != "u" {
		t.Fatalf("got %d %s", code, text)
	}
	return reply.Response, text
}

func request(kind, operation, fields string) string {
	kinds := map[string]string{"CloneSet": `"apps.kruise.io","version":"v1alpha1"`}
	group, known := kinds[kind]
	if !known {
		group = `"example.com","version":"v1"`
	}
	return fmt.Sprintf(`{"request":{"uid":"u","kind":{"group":%s,"kind":%q},"operation":%q,%s}}`, group, kind, operation, fields)
}

func TestUnanswerableRequestsFailWithTheirCause(t *testing.T) {
	s := newServer(t, webhook.Options{}, func(_ context.Context, object document.Value) (interpreter.Verdict, error) {
		if object.Get("panic").Exists() {
			panic(string(object.Raw()))
		}
		return interpreter.Verdict{}, errors.New(string(object.Raw()))
	})
	spec := func(fields string) string { return `"object":{"spec":{` + fields + `}}` }
	cases := map[string]string{
		request("Gadget", "InterpretHealth", spec(``)):                            "no rule for example.com/v1 Gadget",
		request("CloneSet", "Guess", spec(``)):                                    `unknown operation "Guess"`,
		request("CloneSet", "InterpretComponent", spec(``)):                       "InterpretComponent",
		request("CloneSet", "InterpretReplica", `"object":null`):                  "object: is required",
		request("CloneSet", "InterpretReplica", `"object":{"kind":"Other"}`):      "kind: must be CloneSet",
		request("CloneSet", "InterpretReplica", spec(`"replicas":"hunter2"`)):     "spec.replicas: must be a number",
		request("CloneSet", "InterpretReplica", spec(`"replicas":2147483648`)):    "spec.replicas: must fit in 32 bits",
		request("CloneSet", "InterpretReplica", spec(`"replicas":-1`)):            "spec.replicas: must not be negative",
		request("CloneSet", "InterpretDependency", `"object":{"spec":"hunter2"}`): "spec: must be an object",
		request("CloneSet", "ReviseReplica", spec(``)):                            "replicas: is required",
		request("CloneSet", "ReviseReplica", spec(``)+`,"replicas":-1`):           "request.replicas: must not be negative",
		request("CloneSet", "ReviseReplica", spec(``)+`,"replicas":2147483648`):   "request.replicas: must fit in 32 bits",
		request("CloneSet", "Retain", spec(``)):                                   "observedObject: is required",
		request("CloneSet", "AggregateStatus", spec(``)+`,"aggregatedStatus":7`):  "request.aggregatedStatus: must be a list",
		request("Widget", "InterpretStatus", spec(``)):                            "response.rawStatus",
		request("Widget", "InterpretHealth", `"object":{"a":"hunter2"}`):          "example.com/v1 Widget: ",
		request("Widget", "InterpretHealth", `"object":{"panic":"hunter2"}`):      "example.com/v1 Widget: the interpreter panicked",
	}
	for _, amount := range []string{"hunter2", "1e999999999"} {
		template := `"template":{"spec":{"containers":[{"resources":{"requests":{"cpu":"` + amount + `"}}}]}}`
		cases[request("CloneSet", "InterpretReplica", spec(template))] = "spec.template.spec.containers[0].resources.requests.cpu: must"
	}
	for body, want := range cases {
		if response, text := s.ask(t, body); response.Successful || !strings.Contains(response.Status.Message, want) {
			t.Errorf("%s\ngot %swant %s", body, text, want)
		}
	}
	log := s.log()
	if text := strings.Join(log, "\n"); len(log) != len(cases) || strings.Contains(text, "hunter2") {
		t.Errorf("want %d lines and no contents, got:\n%s", len(cases), text)
	}
}

func TestUnreadableRequestsGetA4xx(t *testing.T) {
	s := newServer(t, webhook.Options{MaxRequestBytes: 1 << 20}, nil)
	large := request("CloneSet", "InterpretHealth", `"object":{"a":"`+strings.Repeat("x", 1<<20)+`"}`)
	for want, body := range map[string]io.Reader{
		"400 the body is not valid JSON: the document is empty": strings.NewReader(""),
		"400 the body is not valid JSON: jsontext: invalid":     strings.NewReader(`{"hunter2":hunter2}`),
		"400 the body is not valid JSON: jsontext: exceeded":    strings.NewReader(strings.Repeat("[", 20_000)),
		"400 the body must be a ResourceInterpreterContext":     strings.NewReader(`[]`),
		"400 request.uid: is required":                          strings.NewReader(`{"request":{}}`),
		"400 request: must be an object":                        strings.NewReader(`{"request":7}`),
		"400 apiVersion: must be config.karmada.io/v1alpha1":    strings.NewReader(`{"apiVersion":"hunter2","request":{"uid":"u"}}`),
		"413 the body is larger than the limit of 1048576":      strings.NewReader(large),
		"413 the body is larger":                                io.MultiReader(strings.NewReader(large)), // of unknown length
	} {
		if code, text, err := s.post(t.Context(), body); !strings.HasPrefix(fmt.Sprint(code, " ", text), want) {
			t.Errorf("got %d %.200s (%v), want %s", code, text, err, want)
		}
	}
	for want, method := range map[int]string{http.StatusMethodNotAllowed: http.MethodGet, http.StatusUnsupportedMediaType: http.MethodPost} {
		reply := httptest.NewRecorder()
		if s.Config.Handler.ServeHTTP(reply, httptest.NewRequest(method, "/", nil)); reply.Code != want {
			t.Errorf("a bare %s got %d, want %d", method, reply.Code, want)
		}
	}
	if text := strings.Join(s.log(), "\n"); strings.Contains(text, "hunter2") {
		t.Errorf("the log quotes a body:\n%s", text)
	}
}

func TestNothingToChangeHasNoPatch(t *testing.T) {
	s := newServer(t, webhook.Options{}, nil)
	if response, text := s.ask(t, request("CloneSet", "ReviseReplica", `"replicas":3,"object":{"spec":{"replicas":3}}`)); !response.Successful || strings.Contains(text, "patch") {
		t.Errorf("got %s", text)
	}
}

func TestMetricLabelsAreBounded(t *testing.T) {
	s := newServer(t, webhook.Options{}, nil)
	for i := range 50 {
		s.ask(t, request(fmt.Sprint("Kind", i), fmt.Sprint("Operation", i), `"object":{}`))
		s.ask(t, request(fmt.Sprint("Kind", i), "InterpretHealth", `"replicas":"malformed"`))
		s.ask(t, request("CloneSet", fmt.Sprint("Operation", i), `"object":{}`))
		s.ask(t, request("CloneSet", "InterpretHealth", `"object":{}`))
	}
	s.Close()
	families, err := s.metrics.Gather()
	check(t, err)
	var got []string
	for _, family := range families {
		for _, m := range family.GetMetric() {
			if labels := m.GetLabel(); m.GetCounter() != nil {
				got = append(got, fmt.Sprint(labels[1].GetValue(), " ", labels[2].GetValue(), " ", labels[3].GetValue(), " ", m.GetCounter().GetValue()))
			}
		}
	}
	want := []string{"CloneSet InterpretHealth success 50", "CloneSet unknown error 50", "unknown InterpretHealth error 50", "unknown unknown error 50"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
