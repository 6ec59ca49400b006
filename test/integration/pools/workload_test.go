package pools_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
)

func deploymentYAML(metadata string, replicas int, resources string) string {
	return fmt.Sprintf(`---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, %s}, spec: {replicas: %d, selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: web, resources: {%s}}]}}}}`, metadata, replicas, resources)
}

// holds checks each claim in the namespace, as in "gpu: cpu=4" for its pool and its grant.
func (n team) holds(want ...string) func() error {
	return func() error {
		var claims v1alpha1.CapacityClaimList
		err := cluster.Client.List(n.t.Context(), &claims, client.InNamespace(n.name))
		var got []string
		for _, claim := range claims.Items {
			got = append(got, claim.Status.Pool+": "+capacity.ReadStatus(claim.Status.Granted).String())
		}
		return errors.Join(err, harness.Equal(want, got))
	}
}

func (n team) awaitWarning(reason string) {
	n.t.Helper()
	harness.Eventually(n.t, "the workload has an Event", func() error {
		var events corev1.EventList
		err := cluster.Client.List(n.t.Context(), &events, client.InNamespace(n.name), client.MatchingFields{"reason": reason})
		return errors.Join(err, harness.Equal(true, len(events.Items) > 0))
	})
}

func TestWorkloadClaimFollowsItsLabelAndItsPool(t *testing.T) {
	t.Parallel()
	n, _ := newPool(t, "made", "cpu: 99, limits.memory: 99Gi, nvidia.com/gpu: 99, pods: 99")
	addPool(t, "made-too", "made", "cpu: 99")
	const resources = "requests: {cpu: 1}, limits: {memory: 1Gi, nvidia.com/gpu: 2}"

	n.apply(deploymentYAML("labels: {dragoman.io/pool: auto}", 5, resources))
	harness.Eventually(t, "it has all that the pools count", n.holds("made: limits.memory=7Gi,pods=7,cpu=7,nvidia.com/gpu=14"))
	n.apply(deploymentYAML("labels: {dragoman.io/pool: made-too}, annotations: {dragoman.io/headroom: '1'}", 5, resources))
	harness.Eventually(t, "it has moved", n.holds("made-too: cpu=6"))
	addPool(t, "made-too", "made", "cpu: 99, pods: 99")
	harness.Eventually(t, "it has what the pool now counts", n.holds("made-too: pods=6,cpu=6"))

	n.apply(deploymentYAML("labels: {dragoman.io/pool: made-too}, annotations: {dragoman.io/headroom: lots}", 1, resources))
	n.awaitWarning("CannotSize")
	harness.Must(t, n.holds("made-too: pods=6,cpu=6")())

	n.apply(deploymentYAML("", 5, resources))
	harness.Eventually(t, "the claim goes with the label", n.holds())
}

func TestWorkloadClaimStaysLargeWhileOldPodsRun(t *testing.T) {
	t.Parallel()
	n, _ := newPool(t, "rolling", "cpu: 99")
	roll := func(cpu string) {
		n.apply(deploymentYAML("labels: {dragoman.io/pool: rolling}", 4, "requests: {cpu: "+cpu+"}"))
	}
	run := func(name, cpu string) {
		harness.Eventually(t, "the quota admits a pod", func() error {
			return cluster.Apply(t.Context(), n.name, strings.Replace(podYAML(name, cpu), "name: "+name, "labels: {app: web}, name: "+name, 1))
		})
	}
	roll("4")
	harness.Eventually(t, "it has a claim", n.holds("rolling: cpu=20"))
	run("first", "4")
	roll("2")
	run("second", "2")
	harness.Eventually(t, "the agent has seen the second template", func() error {
		return harness.Equal(true, strings.Contains(n.kubectl("get", "capacityclaim", "deployment-web", "-o", "jsonpath={.metadata.annotations}"), `requests.cpu\":\"2`))
	})
	roll("1")
	run("third", "1100m") // As if admission had added a sidecar.
	harness.Consistently(t, time.Second, "the claim has room for the first pods", n.holds("rolling: cpu=20"))
	n.kubectl("delete", "pod", "first")
	harness.Eventually(t, "the claim has room for the second pods", n.holds("rolling: cpu=10"))
	n.kubectl("delete", "pod", "second")
	harness.Eventually(t, "the claim has its new size", n.holds("rolling: cpu=5"))
}

func TestWorkloadLeavesAClaimOfItsNameAlone(t *testing.T) {
	t.Parallel()
	n, _ := newPool(t, "taken", "cpu: 99")
	n.claim("deployment-web", "taken", "cpu: 1")
	harness.Eventually(t, "the team's claim is granted", n.holds("taken: cpu=1"))
	n.apply(deploymentYAML("labels: {dragoman.io/pool: taken}", 4, "requests: {cpu: 1}"))
	n.awaitWarning("ClaimNameTaken")
	harness.Must(t, n.holds("taken: cpu=1")())
}

func TestCustomWorkloadsAreSizedByRules(t *testing.T) {
	t.Parallel()
	n, _ := newPool(t, "custom", "cpu: 99")
	harness.Must(t, cluster.InstallCRDs(t.Context(), harness.OpenCRD(schema.GroupVersionKind{Group: "kubeflow.org", Version: "v1", Kind: "PyTorchJob"})))
	n.apply(`---
{apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: train, labels: {dragoman.io/pool: custom}}, spec: {gang: 9, pytorchReplicaSpecs: {
  Master: {replicas: 1, template: {spec: {containers: [{name: pytorch, resources: {requests: {cpu: 1}}}]}}},
  Worker: {replicas: 3, template: {spec: {containers: [{name: pytorch, resources: {requests: {cpu: 2}}}]}}}}}}`)
	harness.Eventually(t, "the claim covers both roles", n.holds("custom: cpu=7"))

	uid := n.kubectl("get", "pytorchjob", "train", "-o", "jsonpath={.metadata.uid}")
	n.apply(deploymentYAML("labels: {dragoman.io/pool: custom}, ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, controller: true, uid: "+uid+"}]", 4, "requests: {cpu: 1}"))
	n.apply(`---
{apiVersion: dragoman.io/v1alpha1, kind: InterpreterRule, metadata: {name: gang}, spec: {target: {group: kubeflow.org, kind: PyTorchJob},
  components: [{name: all, replicas: spec.gang, template: spec.pytorchReplicaSpecs.Worker.template}]}}`)
	harness.Eventually(t, "the cluster's rule counts, and the child has no claim", n.holds("custom: cpu=18"))

	n.kubectl("patch", "pytorchjob", "train", "--subresource=status", "--type=merge", "-p", `{"status": {"conditions": [{"type": "Succeeded", "status": "True"}]}}`)
	harness.Eventually(t, "the claim is returned", n.holds())
}
