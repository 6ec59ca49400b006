package doctor

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/native"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	queuedNotExtended = newID("queued-not-extended")
	annotationIgnored = newID("annotation-ignored")
)

const (
	kueueGroup = "kueue.x-k8s.io"
	queueLabel = kueueGroup + "/queue-name"
)

// checkNativeKinds finds objects of Kubernetes' own kinds that need --extend-native.
func (e *exam) checkNativeKinds(ctx context.Context) error {
	kinds, answerers, err := e.hub.propagated()
	if err != nil {
		return err
	}
	var gaps []error
	for _, name := range native.Kinds() {
		kind := schema.FromAPIVersionAndKind(interpreter.APIVersionOf(name), name)
		if len(kinds[kind]) == 0 || answerers.registeredByUs(kind) {
			continue
		}
		objects, err := e.propagatedMetadata(ctx, kind, kinds[kind])
		gaps = append(gaps, err)
		e.checkAnnotations(kind, objects)
		// Whoever else retains fields of the kind may be keeping Kueue's.
		if retainer := answerers.who(kind, interpreter.Retain).origin; retainer != userLua && retainer != webhook {
			e.checkQueued(kind, objects, defaultQueues(kinds))
		}
	}
	return errors.Join(gaps...)
}

func (a *answerers) registeredByUs(kind schema.GroupVersionKind) bool {
	for _, candidate := range a.all {
		if h := candidate.hook; h != nil && h.isOurs && h.HookEnabled(kind, interpreter.InterpretDependency) {
			return true
		}
	}
	return false
}

func (e *exam) propagatedMetadata(ctx context.Context, kind schema.GroupVersionKind, bindings []binding) ([]*metav1.PartialObjectMetadata, error) {
	empty := &metav1.PartialObjectMetadataList{}
	empty.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	all, err := list[metav1.PartialObjectMetadata](ctx, e.hub, empty, client.InNamespace(e.options.Namespace))
	bound := map[Object]bool{}
	for _, b := range bindings {
		bound[b.object] = true
	}
	var objects []*metav1.PartialObjectMetadata
	for _, object := range all {
		if bound[objectOf(kind, object.Namespace, object.Name)] {
			objects = append(objects, object)
		}
	}
	return objects, err
}

// defaultQueues returns the namespaces in which Kueue queues objects that name no queue.
func defaultQueues(kinds map[schema.GroupVersionKind][]binding) map[string]bool {
	namespaces := map[string]bool{}
	for kind, bindings := range kinds {
		for _, b := range bindings {
			if kind.Group == kueueGroup && kind.Kind == "LocalQueue" && b.object.Name == "default" {
				namespaces[b.object.Namespace] = true
			}
		}
	}
	return namespaces
}

func (e *exam) checkQueued(kind schema.GroupVersionKind, objects []*metav1.PartialObjectMetadata, defaultQueues map[string]bool) {
	isJob := kind.Kind == "Job"
	harm := "Karmada keeps undoing the labels that Kueue puts on its pod template"
	if isJob {
		harm = "Karmada and Kueue fight over it: pods start without admission, and the hub may never see it finish"
	}
	for _, object := range objects {
		queue := object.Labels[queueLabel]
		if queue == "" && isJob && defaultQueues[object.Namespace] {
			queue = "default"
		}
		if queue != "" {
			e.add(errorIf(isJob), queuedNotExtended, objectOf(kind, object.Namespace, object.Name),
				fmt.Sprintf("It belongs to the Kueue queue %q, and Dragoman is not registered for %s. So %s.", queue, kind.Kind, harm), extendFix(kind))
		}
	}
}

func (e *exam) checkAnnotations(kind schema.GroupVersionKind, objects []*metav1.PartialObjectMetadata) {
	for _, object := range objects {
		for _, annotation := range []string{v1alpha1.DependenciesAnnotation, v1alpha1.ClaimSelectorAnnotation} {
			if object.Annotations[annotation] != "" {
				e.add(Error, annotationIgnored, objectOf(kind, object.Namespace, object.Name),
					fmt.Sprintf("Its annotation %s does nothing, because Dragoman is not registered for %s.", annotation, kind.Kind), extendFix(kind))
			}
		}
	}
}

func extendFix(kind schema.GroupVersionKind) string {
	return fmt.Sprintf("Add --extend-native=%s to `dragoman serve`.", kind.Kind)
}
