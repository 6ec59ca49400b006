package doctor_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

func TestHealthyHub(t *testing.T) {
	namespace := hub.Namespace(t, nil)
	create(t, hub.Account, namespace, binding(sample.CloneSet, namespace, "web", divided+twoClusters+", replicas: 5"))
	finds(t)
	text, err := run(t, reader, "--strict")
	harness.Must(t, err)
	harness.Must(t, harness.Equal("No problem found in 11 checks.\n", text))
}

func TestMissingPermissionIsNotAPass(t *testing.T) {
	limited, err := hub.User("limited")
	harness.Must(t, err)
	got, err := examine(t, limited)
	harness.Must(t, err)
	harness.Must(t, harness.Equal([]string{}, got.Checked))

	create(t, hub.Account, "", grant("limited", `{apiGroups: [config.karmada.io, dragoman.io, admissionregistration.k8s.io, coordination.k8s.io], resources: ["*"], verbs: [list]}`))
	expect(t, limited, nil, "unchecked kinds", "unchecked status", "unchecked division", "unchecked pools", "unchecked native-kinds", "unchecked claims").
		says(t, `cannot list resource "resourcebindings"`)
	text, err := run(t, limited, "--strict")
	if err == nil || strings.Contains(text, "No problem") || !strings.Contains(text, "6 more could not run") {
		t.Errorf("got %v after:\n%s", err, text)
	}
}

func TestTextIsEscaped(t *testing.T) {
	namespace, document := hub.Namespace(t, nil), object(claim, "a", "spec: {claim: {requests.cpu: 4}}")
	create(t, hub.Account, namespace, document)
	setStatus(t, namespace, document, `{clusters: [{name: west, state: Reported, reason: PoolExhausted, message: "\e[2J\nerror forged"}]}`)
	text, err := run(t, reader)
	// The error holds standard error too, where progress would show.
	if err == nil || strings.ContainsAny(err.Error(), "\x1b\r") || !strings.Contains(text, `\x1b[2J\nerror forged`) {
		t.Errorf("got %q after %q", err, text)
	}
}

func TestBadInput(t *testing.T) {
	unreachable := t.TempDir() + "/kubeconfig"
	content, err := os.ReadFile(reader.Kubeconfig)
	harness.Must(t, err)
	harness.Must(t, os.WriteFile(unreachable, []byte(strings.ReplaceAll(string(content), hub.URL, "https://"+harness.FreePort().Address())), 0o600))
	direct := "--cluster-kubeconfig=" + member.Kubeconfig
	for want, args := range map[string][]string{
		"--kubeconfig must name":            {"--kubeconfig="},
		"no such file":                      {"--kubeconfig=/nowhere"},
		"selects no cluster":                {"--kubeconfig=" + os.DevNull},
		"cannot read the API server":        {"--kubeconfig=" + unreachable},
		"is not a Karmada control plane":    {"--kubeconfig=" + member.Kubeconfig},
		"absent":                            {"--context=absent"},
		"unknown output format":             {"-o", "xml"},
		`"typo" is not a finding`:           {"--ignore=typo"},
		"REGISTERED_HOST=HOST:PORT":         {"--connect-to=a=b"},
		"not the name of a namespace":       {"-n", "a/b"},
		"must look like TYPE/NAME":          {"--promote=web", direct},
		"needs --cluster":                   {"--promote=deploy/web"},
		"go with --promote":                 {"--cluster=east"},
		"cannot read east":                  {"--promote=deploy/web", "--cluster=east"},
		`has no resource type "nonesuch"`:   {"--promote=nonesuch/web", direct},
		`deployments.apps "gone" not found`: {"--promote=deploy/gone", direct},
	} {
		_, err := run(t, reader, args...)
		if _, message, _ := strings.Cut(fmt.Sprint(err), "\nerror: "); !strings.Contains(message, want) {
			t.Errorf("%q: got %v; want an error that mentions %q", args, err, want)
		}
	}
}
