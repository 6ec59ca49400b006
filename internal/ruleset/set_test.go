package ruleset_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

func live(t *testing.T, name, kind, versions, fields string) v1alpha1.InterpreterRule {
	t.Helper()
	var r v1alpha1.InterpreterRule
	text := fmt.Sprintf(`{"metadata": {"name": %q}, "spec": {"target": {"group": "a.test", "kind": %q, "versions": %s}, %s}}`, name, kind, versions, fields)
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// server answers for a Widget and a Gadget, whose spec.a is 1, spec.b 2 and spec.c 3.
type server struct {
	ruleset.Set
	base    *ruleset.Base
	handler http.Handler
}

func newServer(t *testing.T) *server {
	var rules []rule.Rule
	for _, kind := range []string{"Gadget", "Widget"} {
		rules = append(rules, rule.Rule{Source: "file", Spec: live(t, "", kind, `["v1"]`, `"replicas": {"cel": "spec.a"}`).Spec})
	}
	s := &server{}
	var err error
	if s.base, err = ruleset.NewBase(rules, rule.Options{}); err != nil {
		t.Fatal(err)
	}
	if s.handler, err = webhook.NewHandler(&s.Set, webhook.Options{}); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *server) ask(kind string) string {
	request := httptest.NewRequest(http.MethodPost, webhook.Path, strings.NewReader(fmt.Sprintf(`{
  "apiVersion": "config.karmada.io/v1alpha1", "kind": "ResourceInterpreterContext", "request": {
  "uid": "1", "operation": "InterpretReplica", "kind": {"group": "a.test", "version": "v1", "kind": %q},
  "object": {"apiVersion": "a.test/v1", "kind": %[1]q, "spec": {"a": 1, "b": 2, "c": 3}}}}`, kind)))
	request.Header.Set("Content-Type", "application/json")
	recorder := httptest.NewRecorder()
	s.handler.ServeHTTP(recorder, request)
	return recorder.Body.String()
}

func TestLayering(t *testing.T) {
	type rules = []v1alpha1.InterpreterRule
	b, c, broken := `"replicas": "spec.b"`, `"replicas": "spec.c"`, `"replicas": [1]`
	for name, test := range map[string]struct {
		rules rules
		want  string
	}{
		"no live rules":                    {nil, `"replicas":1`},
		"the later name wins":              {rules{live(t, "z", "Widget", `["v1"]`, c), live(t, "a", "Widget", `["v1"]`, b)}, `"replicas":3`},
		"a rule without versions is later": {rules{live(t, "z", "Widget", `["v1"]`, c), live(t, "a", "Widget", `[]`, b)}, `"replicas":2`},
		"another version is not touched":   {rules{live(t, "a", "Widget", `["v2"]`, broken)}, `"replicas":1`},
		"a broken rule is never skipped":   {rules{live(t, "a", "Widget", `["v1"]`, broken), live(t, "z", "Widget", `[]`, b)}, "InterpreterRule a: spec.replicas"},
	} {
		s := newServer(t)
		s.Store(s.base.With(test.rules))
		if got := s.ask("Widget"); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s; want %s", name, got, test.want)
		}
		if got := s.ask("Gadget"); !strings.Contains(got, `"replicas":1`) {
			t.Errorf("%s: another kind got %s", name, got)
		}
	}
}

func TestAnEarlyCallGetsAnError(t *testing.T) {
	s := newServer(t)
	if got := s.ask("Widget"); s.Ready() == nil || !strings.Contains(got, `"successful":false`) || !strings.Contains(got, "not loaded") {
		t.Errorf("got %s, and readiness %v", got, s.Ready())
	}
}

// This is the test to run with -race.
func TestReloadUnderLoad(t *testing.T) {
	s := newServer(t)
	s.Store(s.base.With(nil))
	layer := []v1alpha1.InterpreterRule{live(t, "a", "Widget", `[]`, `"replicas": {"cel": "spec.b"}`)}
	var old, layered atomic.Int64
	more := func() bool { return min(old.Load(), layered.Load()) < 500 && !t.Failed() }
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for more() {
				switch got := s.ask("Widget"); {
				case strings.Contains(got, `"replicas":1`):
					old.Add(1)
				case strings.Contains(got, `"replicas":2`):
					layered.Add(1)
				default:
					t.Errorf("got %s", got)
				}
			}
		})
	}
	// The admission hook compiles while the controller does.
	workers.Go(func() {
		for more() {
			s.base.With(layer)
		}
	})
	for i := 0; more(); i++ {
		s.Store(s.base.With(layer[:i%2]))
		s.ask("Gadget")
	}
	workers.Wait()
}
