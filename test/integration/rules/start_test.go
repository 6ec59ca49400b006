package rules_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/dragoman-io/dragoman/test/harness"
)

// The replica may do everything but read rules, until the test lets it.
const allButRules = `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: blind}
rules:
- apiGroups: ["", coordination.k8s.io, apiextensions.k8s.io, admissionregistration.k8s.io, config.karmada.io%s]
  resources: ["*"]
  verbs: ["*"]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: blind}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: blind}
subjects: [{kind: User, name: blind}]
`

func TestAReplicaGivesErrorsUntilItsRulesAreLoaded(t *testing.T) {
	t.Parallel()
	w := newWidget(t, "early")
	harness.Must(t, w.apply(hub.Account, "a", "[v1]", "replicas: spec.a"))
	harness.Must(t, hub.Apply(t.Context(), "", fmt.Sprintf(allButRules, "")))
	blind, err := hub.User("blind")
	harness.Must(t, err)
	harness.Eventually(t, "the role is in effect", func() error {
		_, err := blind.Kubectl(t.Context(), "", "get", "namespace", "default")
		return err
	})
	binary, err := harness.DragomanBinary()
	harness.Must(t, err)
	port, health := harness.FreePort(), harness.FreePort()
	replica := &harness.Daemon{URL: "https://" + port.Address(), CertDir: t.TempDir()}
	replica.Process, err = hub.Sandbox.Start(t.Context(), harness.Command{
		Name: "blind", Path: binary,
		Args: []string{
			"serve", "--kubeconfig=" + blind.Kubeconfig, "--cert-dir=" + replica.CertDir, "--secure-port=" + port.String(),
			"--health-probe-bind-address=" + health.Address(), "--metrics-bind-address=0", "--shutdown-delay=0s",
			// Should it come to lead, it registers what the others do.
			"--advertise-url=" + replicas[0].URL, "--admission-hook=rules.exemptUser=unchecked", "--admission-hook=rules.timeout=30s", "--extend-native=Job",
		},
		Ready: func(context.Context) error { _, err := w.ask(replica); return err },
	})
	harness.Must(t, err)

	ready := harness.Probe(nil, "http://"+health.Address()+"/readyz")
	harness.Consistently(t, time.Second, "it is unready and gives errors", func() error {
		answer, err := w.ask(replica)
		if unready := ready(t.Context()); !strings.HasPrefix(answer, "error: ") || !strings.Contains(answer, "not loaded") || unready == nil {
			return fmt.Errorf("it answers %q (%w) and its readiness is %w", answer, err, unready)
		}
		return nil
	})
	harness.Must(t, hub.Apply(t.Context(), "", fmt.Sprintf(allButRules, ", dragoman.io")))
	harness.Eventually(t, "it is ready", func() error { return ready(t.Context()) })
	answer, err := w.ask(replica)
	harness.Must(t, err)
	harness.Must(t, harness.Equal("replicas: 1", answer))
	harness.Must(t, replica.Stop())
}

func TestServeWithoutAClusterPrintsARequestThatWorks(t *testing.T) {
	t.Parallel()
	replica, err := harness.SandboxFor(t).StartDragoman(t.Context(), "serve", nil, "--logging-format=json")
	harness.Must(t, err)
	var command string
	harness.Eventually(t, "it prints a request", func() error {
		_, rest, _ := strings.Cut(replica.Log(), "curl ")
		rest, _, found := strings.Cut(rest, "}'\n")
		command = "curl " + rest + "}'"
		return harness.Equal(true, found)
	})
	answer, err := harness.Output(t.Context(), "", "sh", "-c", command)
	harness.Must(t, err)
	for _, want := range []string{`"successful":true`, `"replicas":3`} {
		if !strings.Contains(answer, want) {
			t.Errorf("%s\nanswers %s; want %s", command, answer, want)
		}
	}
	harness.Must(t, replica.Stop())
	if !strings.Contains(replica.Log(), `"msg":"Stopping"`) {
		t.Errorf("the log is not JSON:\n%s", replica.Log())
	}
}
