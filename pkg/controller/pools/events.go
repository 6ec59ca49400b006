package pools

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const eventSource = "dragoman-agent"

// announce emits one Event for each condition that a stored write has changed. It creates them
// itself, because client-go's recorders drop and merge Events in a burst.
func (s *store) announce(ctx context.Context, object client.Object, kind string, old, current []metav1.Condition) {
	for _, c := range current {
		if !newsworthy(meta.FindStatusCondition(old, c.Type), c) {
			continue
		}
		if err := s.client.Create(ctx, eventFor(object, kind, c)); err != nil && !overtaken(err) {
			log.FromContext(ctx).Error(err, "Could not emit an Event", "kind", kind, "object", client.ObjectKeyFromObject(object))
		}
	}
}

func newsworthy(old *metav1.Condition, c metav1.Condition) bool {
	if old == nil {
		// Objects start out idle and within their size.
		return c.Reason != v1alpha1.ReasonIdle && c.Reason != v1alpha1.ReasonWithinSize
	}
	return old.Status != c.Status || old.Reason != c.Reason || old.Message != c.Message
}

func eventFor(object client.Object, kind string, c metav1.Condition) *corev1.Event {
	namespace := object.GetNamespace()
	if namespace == "" {
		namespace = metav1.NamespaceDefault
	}
	now := metav1.Now()
	return &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, GenerateName: string(object.GetUID()) + "-"},
		InvolvedObject: corev1.ObjectReference{
			APIVersion: v1alpha1.GroupVersion.String(), Kind: kind,
			Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID(),
		},
		Type: eventType(c.Reason), Reason: c.Reason, Message: c.Message,
		Source: corev1.EventSource{Component: eventSource}, FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}
}

func eventType(reason string) string {
	switch reason {
	case v1alpha1.ReasonGranted, v1alpha1.ReasonPending, v1alpha1.ReasonReleased, v1alpha1.ReasonTerminating,
		v1alpha1.ReasonInUse, v1alpha1.ReasonIdle, v1alpha1.ReasonActive, v1alpha1.ReasonWithinSize:
		return corev1.EventTypeNormal
	}
	return corev1.EventTypeWarning
}
