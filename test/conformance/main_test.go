// Package conformance drives `dragoman serve` over TLS through Karmada's own
// caller, with Karmada's cases and with ours.
package conformance

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"

	"k8s.io/klog/v2"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/pkg/webhook"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/caller"
)

var (
	karmada *caller.Caller
	// bundled is the folder of Karmada's Lua and its cases, as group/version/Kind.
	bundled string
)

func TestMain(m *testing.M) {
	// Karmada's caller logs each failure, and many cases expect one.
	klog.LogToStderr(false)
	klog.SetOutput(io.Discard)

	harness.Main(m, func(ctx context.Context, box *harness.Sandbox) error {
		source, err := harness.Karmada.Source(ctx)
		if err != nil {
			return err
		}
		bundled = filepath.Join(source, "pkg/resourceinterpreter/default/thirdparty/resourcecustomizations")
		server, err := box.StartDragoman(ctx, "serve", nil)
		if err != nil {
			return err
		}
		bundle, err := os.ReadFile(filepath.Join(server.CertDir, "ca.crt"))
		if err != nil {
			return err
		}
		karmada, err = caller.New(ctx, server.URL+webhook.Path, bundle)
		return err
	})
}

// run asks the server through Karmada's caller, and returns nil if the case passes.
func run(ctx context.Context, c *casefile.Case, options casefile.Options) error {
	if len(c.Problems) > 0 {
		return c.Problems.ToAggregate()
	}
	result, err := karmada.Ask(ctx, c.Attributes)
	var output casefile.Output
	if err == nil {
		output, err = casefile.OutputOf(c.Attributes.Operation, result)
	}
	return c.Check(output, err, options)
}

func readCases(t *testing.T, path string) (cases []casefile.Case) {
	t.Helper()
	documents, err := manifest.Read([]string{path}, nil)
	harness.Must(t, err)
	for _, doc := range documents {
		if casefile.Is(doc) {
			cases = append(cases, casefile.Decode(doc))
		}
	}
	return cases
}

func glob(t *testing.T, elements ...string) []string {
	t.Helper()
	found, err := filepath.Glob(filepath.Join(elements...))
	harness.Must(t, err)
	return found
}
