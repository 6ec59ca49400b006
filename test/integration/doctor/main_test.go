// Package doctor_test creates each fault on a real API server that has Karmada's CRDs and a running
// `dragoman serve`. The tests run one at a time and clean up, so each can demand its findings and no other.
package doctor_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/internal/doctor"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

var (
	hub, member *harness.Cluster
	serve       *harness.Daemon
	// reader has the manual's role, and may list the tests' own kinds.
	reader *harness.Account
	// unchecked is exempt from the admission hook, so it can store broken rules.
	unchecked *harness.Account
)

func TestMain(m *testing.M) {
	harness.Main(m, func(ctx context.Context, box *harness.Sandbox) error {
		source, err := harness.Karmada.Source(ctx)
		if err != nil {
			return err
		}
		crds := filepath.Join(source, "charts/karmada/_crds/bases")
		if hub, err = box.StartCluster(ctx, harness.ClusterOptions{Name: "hub", CRDs: []string{crds + "/config", crds + "/work"}}); err != nil {
			return err
		}
		if member, err = box.StartCluster(ctx, harness.ClusterOptions{Name: "member"}); err != nil {
			return err
		}
		if err := errors.Join(hub.InstallCRDs(ctx, sample.CRDs()...), member.InstallCRDs(ctx, sample.CRDs()...), addUsers(ctx)); err != nil {
			return err
		}
		serve, err = box.StartDragoman(ctx, "serve", hub.Account, "--shutdown-delay=0s", "--extend-native=StatefulSet",
			"--admission-hook=rules.exemptUser=unchecked", "--admission-hook=rules.timeout=30s", "--cert-names=named.test.svc")
		return err
	})
}

func addUsers(ctx context.Context) error {
	manual, err := os.ReadFile(harness.RepoPath("docs", "troubleshooting.md"))
	if err != nil {
		return err
	}
	_, role, _ := strings.Cut(string(manual), "```yaml\n")
	role, _, _ = strings.Cut(role, "```")
	if reader, err = hub.User("reader"); err != nil {
		return err
	}
	if unchecked, err = hub.User("unchecked", "system:masters"); err != nil {
		return err
	}
	return hub.Apply(ctx, "", role+roleBinding("dragoman-doctor", "reader")+
		grant("reader", `{apiGroups: [doctor.test], resources: ["*"], verbs: [list]}`))
}

func grant(user, rule string) string {
	return fmt.Sprintf("\n---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %s}, rules: [%s]}", user, rule) + roleBinding(user, user)
}

func roleBinding(role, user string) string {
	return fmt.Sprintf(`
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: %s-%s},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[1]s}, subjects: [{kind: User, name: %[2]s}]}`, role, user)
}

// create applies YAML documents until the test ends.
func create(t *testing.T, as *harness.Account, namespace string, documents ...string) {
	t.Helper()
	objects, err := harness.Objects("---\n" + strings.Join(documents, "\n---\n"))
	harness.Must(t, err)
	harness.Must(t, as.ApplyObjects(t.Context(), namespace, objects...))
	t.Cleanup(func() {
		for _, object := range objects {
			if object.GetNamespace() == "" {
				object.SetNamespace(namespace)
			}
			harness.Must(t, client.IgnoreNotFound(as.Client.Delete(context.Background(), object, client.PropagationPolicy("Background"))))
		}
	})
}

// newKind installs a kind in the group doctor.test.
func newKind(t *testing.T, name string, clusters ...*harness.Cluster) schema.GroupVersionKind {
	t.Helper()
	kind := schema.GroupVersionKind{Group: "doctor.test", Version: "v1", Kind: name}
	for _, cluster := range clusters {
		harness.Must(t, cluster.InstallCRDs(t.Context(), harness.OpenCRD(kind)))
	}
	return kind
}

// run returns what the binary prints, and how it exits.
func run(t *testing.T, as *harness.Account, args ...string) (string, error) {
	return harness.Dragoman(t.Context(), append([]string{"doctor", "--kubeconfig", as.Kubeconfig, "--request-timeout=1m"}, args...)...)
}

// outcome is a report, in short: "SEVERITY ID OBJECT" for a finding, and "unchecked CHECK".
type outcome struct {
	doctor.Report
	lines []string
	json  string
}

func examine(t *testing.T, as *harness.Account, args ...string) (outcome, error) {
	var o outcome
	var exit error
	o.json, exit = run(t, as, append(args, "-o", "json")...)
	if err := json.Unmarshal([]byte(o.json), &o.Report); err != nil {
		return o, errors.Join(exit, err)
	}
	for _, f := range o.Findings {
		if f.Problem == "" || f.Fix == "" {
			t.Errorf("%+v lacks a problem or a fix", f)
		}
		o.lines = append(o.lines, fmt.Sprint(f.Severity, " ", f.ID, " ", f.Object))
	}
	for _, gap := range o.Unchecked {
		o.lines = append(o.lines, "unchecked "+gap.Check)
	}
	mustFail := len(o.Checked) == 0 || slices.ContainsFunc(o.Findings, func(f doctor.Finding) bool { return f.Severity == doctor.Error })
	if mustFail != (exit != nil) {
		t.Errorf("it ended with %v after %q", exit, o.lines)
	}
	return o, nil
}

// expect waits until doctor reports exactly these lines, and checks that it tried to write nothing.
func expect(t *testing.T, as *harness.Account, args []string, want ...string) outcome {
	t.Helper()
	recorder := hub.Record(t)
	var got outcome
	harness.Eventually(t, "doctor's report", func() (err error) {
		if got, err = examine(t, as, args...); err != nil {
			return err
		}
		if err := harness.Equal(want, got.lines, cmpopts.EquateEmpty(), cmpopts.SortSlices(strings.Compare)); err != nil {
			return fmt.Errorf("%w\n%s", err, got.json)
		}
		return nil
	})
	harness.Eventually(t, "the audit log has doctor's reads", func() error {
		return harness.Equal(true, len(recorder.Requests().By(as.Username)) > 0)
	})
	harness.Must(t, recorder.Requests().By(as.Username).Where(func(r harness.Request) bool { return r.Verb != "get" && r.Verb != "list" }).None())
	return got
}

// finds is expect for the whole hub.
func finds(t *testing.T, want ...string) outcome {
	t.Helper()
	return expect(t, reader, nil, want...)
}

// says checks that the findings, or the reasons for not checking, mention each phrase.
func (o outcome) says(t *testing.T, phrases ...string) {
	t.Helper()
	text := fmt.Sprint(o.Findings, o.Unchecked)
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("the report does not mention %q:\n%s", phrase, o.json)
		}
	}
}
