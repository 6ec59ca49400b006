package webhook_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// A program serves an interpreter of its own beside the built-in catalog.
func Example() {
	registry, err := catalog.Registry()
	if err != nil {
		log.Fatal(err)
	}
	err = registry.Register(schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Cache"}, interpreter.Interpreter{
		Source: "example",
		Replicas: func(_ context.Context, object document.Value) (interpreter.Replicas, error) {
			shards, err := object.Get("spec", "shards").Count()
			return interpreter.Replicas{Count: shards}, err
		},
		Revise: func(_ context.Context, _ document.Value, replicas int32, patch *document.Patch) error {
			patch.Field("spec", "shards").SetInt(int64(replicas))
			return nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	handler, err := webhook.NewHandler(registry, webhook.Options{})
	if err != nil {
		log.Fatal(err)
	}
	server := httptest.NewTLSServer(handler)
	defer server.Close()

	reply, err := server.Client().Post(server.URL, "application/json", strings.NewReader(`{"request": {
		"uid": "1", "operation": "InterpretReplica",
		"kind": {"group": "example.com", "version": "v1", "kind": "Cache"},
		"object": {"spec": {"shards": 3}}
	}}`))
	if err != nil {
		log.Fatal(err)
	}
	defer reply.Body.Close()
	text, _ := io.ReadAll(reply.Body)
	fmt.Print(string(text))
	// Output: {"kind":"ResourceInterpreterContext","apiVersion":"config.karmada.io/v1alpha1","response":{"uid":"1","successful":true,"replicas":3}}
}
