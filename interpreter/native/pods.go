package native

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/pod"
)

func servicePods(_ context.Context, object document.Value) ([]pod.Set, error) {
	return podsOf(object, object.Get("spec", "replicas"))
}

// jobPods counts the most pods that run at once.
func jobPods(_ context.Context, object document.Value) ([]pod.Set, error) {
	sets, err := podsOf(object, object.Get("spec", "parallelism"))
	if completions := object.Get("spec", "completions"); err == nil && completions.Exists() {
		var limit int32
		limit, err = completions.Count()
		sets[0].Count = min(sets[0].Count, limit)
	}
	return sets, err
}

func podsOf(object, replicas document.Value) (_ []pod.Set, err error) {
	set := pod.Set{Name: "main", Count: 1}
	if replicas.Exists() {
		if set.Count, err = replicas.Count(); err != nil {
			return nil, err
		}
	}
	set.Pod, err = pod.Read(object.Get("spec", "template", "spec"))
	return []pod.Set{set}, err
}

func jobFinished(_ context.Context, object document.Value) (finished bool, err error) {
	err = object.Get("status", "conditions").Items(func(_ int, condition document.Value) error {
		name := condition.Get("type")
		if name.Is(string(batchv1.JobComplete)) || name.Is(string(batchv1.JobFailed)) {
			finished = finished || condition.Get("status").Is("True")
		}
		return name.Err()
	})
	return finished, err
}
