package verify_test

import (
	"bytes"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/dragoman-io/dragoman/internal/verify"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
	"github.com/dragoman-io/dragoman/test/harness"
)

const widgetYAML = `{apiVersion: example.io/v1, kind: Widget, metadata: {name: a, namespace: b}, spec: {size: 4}, status: {ready: 1}}`

type widget struct {
	Spec struct{ Size int32 }
}

// call is one request to a webhook for Widgets, with the right reply filled in.
type call struct {
	*protocol.Response
	operation        interpreter.Operation
	object, observed widget
	replicas         int32
	w                http.ResponseWriter
	r                *http.Request
	// written is set by a fault that has sent a reply of its own.
	written bool
}

func (c *call) setPatch(format string, args ...any) {
	c.Patch, c.PatchType = fmt.Appendf(nil, format, args...), new(configv1alpha1.PatchTypeJSONPatch)
}

func (c *call) setField(name string, value int32) {
	c.setPatch(`[{"op": "add", "path": "/spec/%s", "value": %d}]`, name, value)
}

func (c *call) decline() {
	c.Successful, c.Status = false, &configv1alpha1.RequestStatus{Code: 400, Message: "not mine"}
}

func (c *call) write(status int, body string) {
	c.w.WriteHeader(status)
	fmt.Fprint(c.w, body)
	c.written = true
}

func (c *call) answer() {
	switch c.operation {
	case interpreter.InterpretReplica:
		c.Replicas = new(c.object.Spec.Size)
	case interpreter.ReviseReplica:
		c.setField("size", c.replicas)
	case interpreter.Retain:
		c.setField("size", c.observed.Spec.Size)
	case interpreter.InterpretHealth:
		c.Healthy = new(true)
	case interpreter.InterpretStatus:
		c.RawStatus = &runtime.RawExtension{Raw: []byte("{}")}
	case interpreter.InterpretComponent:
		c.decline()
	}
}

// startWebhook serves Widgets, sharing no code with our server, and lets spoil change each reply.
func startWebhook(t *testing.T, spoil func(*call)) verify.Options {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var question protocol.Context
		body, _ := io.ReadAll(r.Body)
		if err := json.Unmarshal(body, &question); err != nil {
			t.Error(err)
			return
		}
		request := question.Request
		c := &call{Response: &protocol.Response{UID: request.UID, Successful: true}, operation: request.Operation, replicas: *request.DesiredReplicas, w: w, r: r}
		_ = json.Unmarshal(request.Object.Raw, &c.object)
		if request.ObservedObject != nil {
			_ = json.Unmarshal(request.ObservedObject.Raw, &c.observed)
		}
		if c.answer(); request.Kind.Kind != "Widget" {
			c.decline()
		}
		if spoil(c); !c.written {
			_ = json.NewEncoder(w).Encode(protocol.Context{Response: c.Response})
		}
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	ca := filepath.Join(t.TempDir(), "ca.crt")
	harness.Must(t, os.WriteFile(ca, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	return verify.Options{URL: server.URL + "/widgets", CAFile: ca, Timeout: time.Minute, Files: []string{"-"}, Stdin: strings.NewReader(widgetYAML)}
}

func run(t *testing.T, options verify.Options) (report verify.Report, _ error) {
	t.Helper()
	var out, notes bytes.Buffer
	options.Output = "json"
	err := verify.Run(t.Context(), options, &out, &notes)
	if out.Len() > 0 {
		harness.Must(t, json.Unmarshal(out.Bytes(), &report))
	}
	if notes.Len() > 0 || report.Passed != (err == nil) {
		t.Errorf("passed is %v with the error %v, and the notes %q", report.Passed, err, &notes)
	}
	return report, err
}
