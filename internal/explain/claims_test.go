package explain_test

import (
	"io"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/internal/explain"
	"github.com/dragoman-io/dragoman/internal/rulebook"
)

func TestSelectorPicksFromTheClaimsInTheInput(t *testing.T) {
	const input = `
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata: {name: web, namespace: vision, annotations: {dragoman.io/claim-selector: for=web}}
spec: {replicas: 2, template: {spec: {containers: [{name: web, resources: {requests: {cpu: 1}}}]}}}
---
apiVersion: dragoman.io/v1alpha1
kind: CapacityClaim
metadata: {name: foreign, namespace: speech, labels: {for: web}}
spec: {claim: {cpu: 2}}
---
apiVersion: dragoman.io/v1alpha1
kind: CapacityClaim
metadata: {name: needed, labels: {for: web}}
spec: {claim: {cpu: 2}}
`
	var out strings.Builder
	options := explain.Options{Files: []string{"-"}, Operation: "InterpretDependency", Output: "json", Rules: rulebook.Options{Stdin: strings.NewReader(input)}}
	if err := explain.Run(t.Context(), options, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	// Each claim is named once as an object of the input.
	if strings.Count(out.String(), `"needed"`) != 2 || strings.Count(out.String(), `"foreign"`) != 1 {
		t.Errorf("only the claim named needed should be a dependency:\n%s", out.String())
	}
}
