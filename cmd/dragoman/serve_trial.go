package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/dragoman-io/dragoman/internal/certs"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

const trialRequest = `{
  "apiVersion": "config.karmada.io/v1alpha1", "kind": "ResourceInterpreterContext",
  "request": {
    "uid": "1", "operation": "InterpretReplica", "name": "web", "namespace": "default",
    "kind": {"group": "apps.kruise.io", "version": "v1alpha1", "kind": "CloneSet"},
    "object": {
      "apiVersion": "apps.kruise.io/v1alpha1", "kind": "CloneSet", "metadata": {"name": "web", "namespace": "default"},
      "spec": {"replicas": 3, "template": {"spec": {"containers": [{"name": "web", "resources": {"requests": {"cpu": "500m"}}}]}}}
    }
  }
}`

// printTrial prints a command that asks the running server what a CloneSet needs.
func printTrial(w io.Writer, url, certDir string) {
	var trust string
	if ca, err := filepath.Abs(filepath.Join(certDir, certs.CAFile)); err == nil {
		if _, err := os.Stat(ca); err == nil {
			trust = " --cacert " + shellQuote(ca)
		}
	}
	fmt.Fprintf(w, "\nServing without a cluster. In another terminal, try:\n\ncurl -sS%s %s -H 'Content-Type: application/json' -d %s\n\n",
		trust, shellQuote(url+webhook.Path), shellQuote(trialRequest))
}

func shellQuote(text string) string {
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
