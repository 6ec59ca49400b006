//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/doctor"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

// strangerKind has no rule.
var strangerKind = schema.GroupVersionKind{Group: "doctor.test", Version: "v1", Kind: "Stranger"}

func init() {
	extend(extension{crds: func(context.Context) ([]*harness.CRD, error) {
		return []*harness.CRD{harness.OpenCRD(strangerKind)}, nil
	}})
}

func runDoctor(t *testing.T, args ...string) (string, error) {
	return harness.Dragoman(t.Context(), append([]string{"doctor", "--kubeconfig", hub.Kubeconfig, "--request-timeout=1m"}, args...)...)
}

// doctorFinds waits for exactly these findings, each as "SEVERITY ID NAME", about the namespace's objects.
func doctorFinds(t *testing.T, namespace string, args []string, want ...string) {
	t.Helper()
	harness.Eventually(t, "doctor's report", func() error {
		out, exit := runDoctor(t, append(args, "--namespace", namespace, "-o", "json")...)
		var report doctor.Report
		if err := json.Unmarshal([]byte(out), &report); err != nil || len(report.Unchecked) > 0 {
			return errors.Join(exit, err, errors.New(out))
		}
		var got []string
		for _, finding := range report.Findings {
			if finding.Object.Namespace == namespace {
				got = append(got, fmt.Sprint(finding.Severity, " ", finding.ID, " ", finding.Object.Name))
			}
		}
		return harness.Equal(want, got)
	})
}

// It is not parallel, so no other test's rules or webhooks come and go. Their objects stay, in other namespaces.
func TestDoctorFindsNothingOnAHealthyFleet(t *testing.T) {
	namespace := runShop(t).cloneSet.namespace
	harness.Must(t, sample.Apply(t.Context(), hub, namespace, "pytorchjob.yaml"))
	awaitClusters(t, ref{sample.PyTorchJob, namespace, "train"}, 1)
	harness.Eventually(t, "doctor finds nothing", func() error {
		out, err := runDoctor(t, "--namespace", namespace, "--strict")
		return errors.Join(err, harness.Equal(true, strings.HasPrefix(out, "No problem found")))
	})
}

func awaitClusters(t *testing.T, r ref, want int) {
	t.Helper()
	harness.Eventually(t, r.name+" is scheduled", func() error {
		binding, err := r.binding(t)
		return errors.Join(err, harness.Equal(want, len(binding.Spec.Clusters)))
	})
}

func TestDoctorSeesMembersGetTheWhole(t *testing.T) {
	t.Parallel()
	namespace := newNamespace(t, nil)
	stranger, job := ref{strangerKind, namespace, "stranger"}, ref{sample.PyTorchJob, namespace, "roles"}
	harness.Must(t, hub.Apply(t.Context(), namespace, `---
{apiVersion: doctor.test/v1, kind: Stranger, metadata: {name: stranger}, spec: {replicas: 5}}
---
{apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: roles}, spec: {pytorchReplicaSpecs: {
  Master: {replicas: 1, template: {spec: {containers: [{name: pytorch, image: a}]}}},
  Worker: {replicas: 2, template: {spec: {containers: [{name: pytorch, image: a}]}}}}}}`))
	for _, r := range []ref{stranger, job} {
		r.propagate(t, fleet.Propagate(r.kind, r.name, fleet.Divided(fleet.Weights{member1.Name: 1, member2.Name: 1})))
	}
	for _, member := range theFleet.Members {
		stranger.await(t, member, fields{"spec.replicas": 5})
		job.await(t, member, fields{"spec.pytorchReplicaSpecs.Worker.replicas": 2})
	}
	doctorFinds(t, namespace, nil, "error divided-not-revised roles", "error divided-not-revised stranger")
	out, _ := runDoctor(t, "--namespace", namespace)
	if policy := "Divided by PropagationPolicy " + namespace + "/" + job.bindingName(); !strings.Contains(out, policy) {
		t.Errorf("the report does not say %q:\n%s", policy, out)
	}
}

// Each of doctor's warnings is followed by the real karmadactl, to show that it comes true.
func TestDoctorForeseesPromote(t *testing.T) {
	t.Parallel()
	namespace := newNamespace(t, nil)
	s, check := shopIn(namespace), []string{"--promote", "cloneset/shop", "--cluster", member1.Name}
	promote := func(args ...string) error {
		_, err := theFleet.Karmadactl(t.Context(), append([]string{"promote", "--namespace", namespace, "--cluster", member1.Name}, args...)...)
		return err
	}
	manifest, err := sample.Read("cloneset.yaml")
	harness.Must(t, err)
	objects, err := harness.Objects(manifest)
	harness.Must(t, err)
	copyTo := func(cluster *harness.Cluster, r ref) {
		for _, object := range objects {
			if object.GetKind() == r.kind.Kind {
				harness.Must(t, cluster.ApplyObjects(t.Context(), namespace, object))
			}
		}
	}

	copyTo(member1, s.cloneSet)
	copyTo(member1, s.login)
	doctorFinds(t, namespace, check, "error promote-dependency-missing shop-settings")
	if err := promote("cloneset", "shop", "--dependencies"); err == nil || !strings.Contains(err.Error(), "shop-settings") {
		t.Fatalf("promote gave %v; want it to miss shop-settings", err)
	}

	copyTo(member1, s.settings)
	doctorFinds(t, namespace, check)

	copyTo(hub, s.login)
	doctorFinds(t, namespace, check, "error promote-dependency-on-hub shop-login")
	harness.Must(t, promote("cloneset", "shop", "--dependencies"))
	harness.Must(t, s.cloneSet.has(t, hub, nil))
	harness.Must(t, s.settings.absent(t, hub))

	// The manual's way to copy a dependency.
	harness.Must(t, promote("configmap", s.settings.name, "--auto-create-policy=false"))
	harness.Eventually(t, "Karmada adopts the member's copy", func() error {
		adopted, err := s.settings.get(t, member1)
		if err != nil {
			return err
		}
		return harness.Equal("true", adopted.GetLabels()["karmada.io/managed"])
	})
}
