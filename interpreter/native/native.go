package native

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	karmada "github.com/karmada-io/karmada/pkg/resourceinterpreter/default/native"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/pod"
)

var kinds = map[string]schema.GroupVersionKind{
	"Deployment":  appsv1.SchemeGroupVersion.WithKind("Deployment"),
	"StatefulSet": appsv1.SchemeGroupVersion.WithKind("StatefulSet"),
	"Job":         batchv1.SchemeGroupVersion.WithKind("Job"),
}

// Kinds returns the names that Register accepts.
func Kinds() []string {
	return slices.Sorted(maps.Keys(kinds))
}

// Register adds the named kinds to a registry, to be the base of rule.Build.
// localQueue is nil when there is no hub.
func Register(registry *interpreter.Registry, localQueue interpreter.LocalQueueVersion, names ...string) error {
	builtIn := karmada.NewDefaultInterpreter()
	for _, name := range names {
		kind, ok := kinds[name]
		if !ok {
			return fmt.Errorf("cannot extend the native kind %q: choose among %s", name, strings.Join(Kinds(), ", "))
		}
		n := nativeKind{builtIn: builtIn, kind: kind}
		i := interpreter.Interpreter{Source: "Karmada", Dependencies: n.dependencies, Pods: servicePods}
		if builtIn.HookEnabled(kind, interpreter.Retain) {
			i.Retain = n.retain
		}
		queued := queuedService
		if name == "Job" {
			// Karmada calls every Job healthy, and so does an interpreter with no Health of its own.
			i.Pods, i.Finished, queued = jobPods, jobFinished, queuedJob
		}
		if err := registry.Register(kind, queued.Extend(i, localQueue)); err != nil {
			return err
		}
	}
	return nil
}

type nativeKind struct {
	builtIn *karmada.DefaultInterpreter
	kind    schema.GroupVersionKind
}

// decode gives Karmada's code the parts of an object that it reads, which
// spares it managedFields and status.
func (n nativeKind) decode(object document.Value) (*unstructured.Unstructured, error) {
	var (
		spec, labels map[string]any
		decoded      = &unstructured.Unstructured{}
	)
	if err := document.Decode(object.Get("spec"), &spec); err != nil {
		return nil, err
	}
	if err := document.Decode(object.Get("metadata", "labels"), &labels); err != nil {
		return nil, err
	}
	decoded.Object = map[string]any{"metadata": map[string]any{"labels": labels}, "spec": spec}
	if spec == nil {
		decoded.Object["spec"] = map[string]any{}
	}
	decoded.SetGroupVersionKind(n.kind)
	for field, set := range map[string]func(string){"name": decoded.SetName, "namespace": decoded.SetNamespace} {
		text, err := object.Get("metadata", field).Text()
		if err != nil {
			return nil, err
		}
		set(text)
	}
	return decoded, nil
}

func (n nativeKind) dependencies(_ context.Context, object document.Value) ([]interpreter.Dependency, error) {
	// Karmada's code decodes quantities without bounds, so they are checked first.
	if _, err := pod.Read(object.Get("spec", "template", "spec")); err != nil {
		return nil, err
	}
	if err := checkQuantities(object); err != nil {
		return nil, err
	}
	decoded, err := n.decode(object)
	if err != nil {
		return nil, err
	}
	return n.builtIn.GetDependencies(decoded)
}

func (n nativeKind) retain(_ context.Context, desired, observed document.Value, patch *document.Patch) error {
	hub, err := n.decode(desired)
	if err != nil {
		return err
	}
	member, err := n.decode(observed)
	if err != nil {
		return err
	}
	retained, err := n.builtIn.Retain(hub.DeepCopy(), member)
	if err != nil {
		return err
	}
	return setDifference(patch.Field("spec"), hub.Object["spec"], retained.Object["spec"])
}
