package harness

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// MarkPodsReady plays the kubelet: the matching pods that are pending, and
// not held by a scheduling gate, become Running and Ready.
func (a *Account) MarkPodsReady(ctx context.Context, which ...client.ListOption) error {
	return a.markPods(ctx, corev1.PodRunning, corev1.ConditionTrue, which)
}

// MarkPodsSucceeded ends the matching pods that are pending or running.
func (a *Account) MarkPodsSucceeded(ctx context.Context, which ...client.ListOption) error {
	return a.markPods(ctx, corev1.PodSucceeded, corev1.ConditionFalse, which)
}

// KeepPodsReady calls MarkPodsReady in the background until ctx ends.
func (a *Account) KeepPodsReady(ctx context.Context, which ...client.ListOption) {
	go func() {
		for ctx.Err() == nil {
			// The next round makes up for an error, as after an API server's restart.
			_ = a.MarkPodsReady(ctx, which...)
			time.Sleep(2 * pollInterval)
		}
	}()
}

func (a *Account) markPods(ctx context.Context, phase corev1.PodPhase, ready corev1.ConditionStatus, which []client.ListOption) error {
	var pods corev1.PodList
	if err := a.Client.List(ctx, &pods, which...); err != nil {
		return err
	}
	var errs []error
	for _, pod := range pods.Items {
		ended := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
		if ended || pod.Status.Phase == phase || len(pod.Spec.SchedulingGates) > 0 {
			continue
		}
		// The lock keeps a slow "Running" from undoing a "Succeeded".
		patch := client.MergeFromWithOptions(pod.DeepCopy(), client.MergeFromWithOptimisticLock{})
		pod.Status.Phase = phase
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: ready, LastTransitionTime: metav1.Now()}}
		err := a.Client.Status().Patch(ctx, &pod, patch)
		if apierrors.IsConflict(err) {
			return a.markPods(ctx, phase, ready, which)
		}
		errs = append(errs, client.IgnoreNotFound(err))
	}
	return errors.Join(errs...)
}
