package sample

import (
	"context"
	"reflect"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/dragoman-io/dragoman/test/harness"
)

// BrokenAnnotation, on a member's CloneSet, makes all of its replicas unavailable.
const BrokenAnnotation = "example.io/broken"

// Status works out what an operator would report for an object. Numbers must be int64.
type Status func(*unstructured.Unstructured) map[string]any

// RunOperators reports status for the sample kinds in a member, until ctx ends. It creates no pods.
func RunOperators(ctx context.Context, member *harness.Cluster) {
	RunOperator(ctx, member, CloneSet, cloneSetStatus)
	RunOperator(ctx, member, PyTorchJob, pyTorchJobStatus)
}

// RunOperator keeps the status of every object of a kind, in the background until ctx ends.
func RunOperator(ctx context.Context, member *harness.Cluster, kind schema.GroupVersionKind, status Status) {
	go wait.UntilWithContext(ctx, func(ctx context.Context) {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		// The next round makes up for any error.
		_ = member.Client.List(ctx, list)
		for _, object := range list.Items {
			if want := status(&object); !reflect.DeepEqual(want, object.Object["status"]) {
				object.Object["status"] = want
				_ = member.Client.Status().Update(ctx, &object)
			}
		}
	}, 300*time.Millisecond)
}

func cloneSetStatus(object *unstructured.Unstructured) map[string]any {
	replicas, _, _ := unstructured.NestedInt64(object.Object, "spec", "replicas")
	ready := replicas
	if object.GetAnnotations()[BrokenAnnotation] != "" {
		ready = 0
	}
	return map[string]any{
		"observedGeneration": object.GetGeneration(),
		"replicas":           replicas, "updatedReplicas": replicas, "expectedUpdatedReplicas": replicas,
		"readyReplicas": ready, "availableReplicas": ready, "updatedReadyReplicas": ready,
	}
}

func pyTorchJobStatus(object *unstructured.Unstructured) map[string]any {
	roles, _, _ := unstructured.NestedMap(object.Object, "spec", "pytorchReplicaSpecs")
	statuses := map[string]any{}
	for role := range roles {
		replicas, _, _ := unstructured.NestedInt64(roles, role, "replicas")
		statuses[role] = map[string]any{"active": replicas}
	}
	started := object.GetCreationTimestamp().UTC().Format(time.RFC3339)
	return map[string]any{
		"startTime":       started,
		"replicaStatuses": statuses,
		"conditions":      []any{map[string]any{"type": "Running", "status": "True", "reason": "PyTorchJobRunning", "lastTransitionTime": started}},
	}
}
