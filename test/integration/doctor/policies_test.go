package doctor_test

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

var (
	configMap    = schema.FromAPIVersionAndKind("v1", "ConfigMap")
	job          = schema.FromAPIVersionAndKind("batch/v1", "Job")
	deployment   = schema.FromAPIVersionAndKind("apps/v1", "Deployment")
	statefulSet  = schema.FromAPIVersionAndKind("apps/v1", "StatefulSet")
	pool         = v1alpha1.GroupVersion.WithKind("CapacityPool")
	claim        = v1alpha1.GroupVersion.WithKind("CapacityClaim")
	capsulePool  = schema.FromAPIVersionAndKind("capsule.clastix.io/v1beta2", "ResourcePool")
	capsuleClaim = schema.FromAPIVersionAndKind("capsule.clastix.io/v1beta2", "ResourcePoolClaim")

	// anyKind is for tests with bindings for kinds that the hub has no CRD for.
	anyKind = []string{"--ignore=kind-uninterpreted"}
)

func TestDividedButNotRevised(t *testing.T) {
	namespace, kind := hub.Namespace(t, nil), newKind(t, "Counted", hub)
	const confined = `placement: {replicaScheduling: {replicaSchedulingType: Divided}, spreadConstraints: [{spreadByField: cluster, maxGroups: 1}]}`
	create(t, hub.Account, namespace, lua("counted", kind, "-- a script", "replicaResource"),
		binding(kind, namespace, "spread", divided+twoClusters+", replicas: 5"),
		binding(kind, namespace, "not-yet", divided+oneCluster+", replicas: 5"),
		binding(sample.PyTorchJob, namespace, "roles", divided+twoClusters+", components: [{name: master, replicas: 1}, {name: worker, replicas: 2}]"),
		// These are sound.
		binding(kind, namespace, "confined", confined+oneCluster+", replicas: 5"),
		binding(kind, namespace, "single", divided+oneCluster+", replicas: 1"),
		binding(kind, namespace, "copied", duplicated+twoClusters+", replicas: 5"),
		binding(sample.CloneSet, namespace, "revised", divided+twoClusters+", replicas: 5"),
		binding(deployment, namespace, "native", divided+twoClusters+", replicas: 5"),
		binding(configMap, namespace, "settings", divided+twoClusters))
	finds(t,
		"error divided-not-revised Counted "+namespace+"/spread",
		"warning divided-not-revised Counted "+namespace+"/not-yet",
		"error divided-not-revised PyTorchJob "+namespace+"/roles",
	).says(t, "PropagationPolicy "+namespace+"/spread", "each of east, west gets the whole", "Components cannot be divided")
}

func TestDividedAndNotEvenCounted(t *testing.T) {
	namespace, kind := hub.Namespace(t, nil), newKind(t, "Uncounted", hub)
	create(t, hub.Account, namespace,
		object(kind, "workload", "spec: {replicas: 5}"), binding(kind, namespace, "workload", divided+twoClusters),
		object(kind, "settings", "spec: {}"), binding(kind, namespace, "settings", divided+twoClusters))
	workload := "error divided-not-revised Uncounted " + namespace + "/workload"
	expect(t, reader, anyKind, workload, "warning divided-not-revised Uncounted "+namespace+"/settings")

	// Whoever describes a kind and gives it no replicas has said that it is configuration.
	create(t, hub.Account, "", lua("uncounted", kind, "-- a script", "healthInterpretation"))
	finds(t, workload)
}

func TestDuplicatedPools(t *testing.T) {
	create(t, hub.Account, "",
		binding(pool, "", "units", duplicated+twoClusters+", replicas: 16"),
		binding(capsulePool, "", "whole", duplicated+twoClusters+", replicas: 1"),
		binding(pool, "", "local", duplicated+oneCluster+", replicas: 16"))
	expect(t, reader, anyKind, "error pool-duplicated CapacityPool units", "warning pool-duplicated ResourcePool whole").
		says(t, "ClusterPropagationPolicy spread", "2 times")
}

func workload(kind schema.GroupVersionKind, name, metadata string) string {
	spec := `selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a}]}}`
	if kind == job {
		spec = `template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}`
	}
	return object(kind, name+", "+metadata, "spec: {"+spec+"}")
}

func TestNativeKindsThatAreNotExtended(t *testing.T) {
	namespace := hub.Namespace(t, nil)
	const queued, annotated = "labels: {kueue.x-k8s.io/queue-name: gpu}", "annotations: {dragoman.io/dependencies: Service/web}"
	propagate := func(kind schema.GroupVersionKind, name, metadata string) {
		create(t, hub.Account, namespace, workload(kind, name, metadata), binding(kind, namespace, name, duplicated+oneCluster))
	}
	propagate(job, "queued", queued)
	propagate(job, "plain", "labels: {}")
	propagate(deployment, "web", queued+", "+annotated)
	propagate(statefulSet, "extended", queued+", "+annotated)
	create(t, hub.Account, namespace, workload(job, "not-propagated", queued))
	want := []string{
		"error queued-not-extended Job " + namespace + "/queued",
		"warning queued-not-extended Deployment " + namespace + "/web",
		"error annotation-ignored Deployment " + namespace + "/web",
	}
	finds(t, want...).says(t, "--extend-native=Job", "--extend-native=Deployment")

	create(t, hub.Account, namespace, binding(schema.FromAPIVersionAndKind("kueue.x-k8s.io/v1beta2", "LocalQueue"), namespace, "default", duplicated))
	expect(t, reader, anyKind, append(want, "error queued-not-extended Job "+namespace+"/plain")...)
}

func TestClaimThatIsDividedAndADependency(t *testing.T) {
	namespace := hub.Namespace(t, nil)
	required := fmt.Sprintf("requiredBy: [{namespace: %s, name: train-job}]", namespace)
	create(t, hub.Account, namespace,
		binding(claim, namespace, "both", divided+twoClusters+", replicas: 4, "+required),
		binding(claim, namespace, "divided", divided+twoClusters+", replicas: 4"),
		binding(claim, namespace, "follows", required))
	expect(t, reader, []string{"--ignore=kind-uninterpreted,divided-not-revised"}, "error claim-divided-dependency CapacityClaim "+namespace+"/both").says(t, "train-job")
}

func TestStarvedClaims(t *testing.T) {
	namespace := hub.Namespace(t, nil)
	for name, share := range map[string]string{
		"starved":  `state: Reported, reason: PoolExhausted, message: "the pool has 1 free"`,
		"homeless": `state: Reported, reason: NoPool`,
		"growing":  `state: Reported, reason: PoolExhausted, granted: {requests.cpu: 1}`,
		"silent":   `state: Unknown`,
		"granted":  `state: Reported, reason: Granted, granted: {requests.cpu: 2}`,
		"released": `state: Reported, reason: Released`,
	} {
		document := object(claim, name, "spec: {claim: {requests.cpu: 4}}")
		create(t, hub.Account, namespace, document)
		setStatus(t, namespace, document, "{clusters: [{name: east, state: Reported, reason: Granted}, {name: west, "+share+"}]}")
	}
	capsule := binding(capsuleClaim, namespace, "capsule", duplicated+twoClusters)
	create(t, hub.Account, namespace, capsule)
	setStatus(t, namespace, capsule, "{aggregatedStatus: [{clusterName: east, health: Healthy}, {clusterName: west, health: Unhealthy}]}")

	in := " claim-starved CapacityClaim " + namespace
	expect(t, reader, anyKind, "error"+in+"/starved", "error"+in+"/homeless", "warning"+in+"/growing", "warning"+in+"/silent",
		"error claim-starved ResourcePoolClaim "+namespace+"/capsule").says(t, "nothing in west. PoolExhausted: the pool has 1 free", "dragoman agent")
	expect(t, reader, []string{"--namespace=default"})
}
