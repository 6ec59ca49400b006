//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

var errUnadmittedPods = errors.New("pods were created without admission")

// Neither test is parallel: one restarts Karmada, and the other changes the answers for every Job.

func TestQueuedJobLivesItsWholeLife(t *testing.T) {
	checkRBAC(t)
	harness.Must(t, newJobLife(t).live())
}

func TestQueuedJobFailsWithoutOurRetain(t *testing.T) {
	off := &v1alpha1.InterpreterRule{Spec: v1alpha1.RuleSpec{Target: v1alpha1.Target{Group: "batch", Kind: "Job"}, Disable: []string{"Retain"}}}
	off.Name = "no-retain.jobs.batch"
	harness.Must(t, hub.Client.Create(t.Context(), off))
	defer func() {
		harness.Must(t, hub.Client.Delete(t.Context(), off))
		harness.Must(t, theFleet.AwaitRegistered(t.Context(), queuedJobKind, configv1alpha1.InterpreterOperationRetain))
	}()
	harness.Eventually(t, "Retain is left to Karmada", func() error {
		operations, err := theFleet.Registered(t.Context(), queuedJobKind)
		return errors.Join(err, harness.Equal(false, slices.Contains(operations, configv1alpha1.InterpreterOperationRetain)))
	})

	life := newJobLife(t)
	// However slow the machine, the fight gets its time. It is over with the first pod.
	life.rest = harness.Patience
	err := life.live()
	harness.Must(t, hub.Client.Delete(t.Context(), life.job.empty(), client.PropagationPolicy("Background")))
	if !errors.Is(err, errUnadmittedPods) {
		t.Fatalf("got %v, want %v", err, errUnadmittedPods)
	}
	t.Log(err)
}

// jobLife follows a Job of two pods in member1.
type jobLife struct {
	team
	t        *testing.T
	job      ref
	recorder *harness.Recorder
	// rest is how long the Job is watched after each step.
	rest time.Duration
	// admissions counts those so far, and edits the hub's.
	admissions, edits int
}

func newJobLife(t *testing.T) *jobLife {
	l := &jobLife{team: newTeam(t, queueDrained), t: t, recorder: member1.Record(t), rest: 2 * time.Second}
	l.job = l.submit(t, "train", 2, "", fleet.Member1)
	l.job.await(t, member1, fields{"spec.suspend": true})
	l.localQueue.await(t, member1, nil)
	return l
}

func (l *jobLife) live() error {
	for _, step := range []struct {
		name string
		do   func() error
	}{
		{"edited while queued", l.edit},
		{"Karmada restarted", l.restartKarmada},
		{"admitted", l.admit},
		{"edited while admitted", l.edit},
		{"evicted", l.evict},
		{"admitted again", l.admit},
		{"finished", l.finish},
	} {
		err := step.do()
		if err == nil {
			err = l.staysAtRest()
		}
		if err != nil {
			return fmt.Errorf("%s: %w", step.name, err)
		}
		l.t.Logf("%s: at rest, with %d requests by Karmada so far", step.name, len(l.karmadasWrites()))
	}
	// A conflict is a lost race, which Karmada retries. Anything else would stop its status collection.
	return l.karmadasWrites().Where(func(r harness.Request) bool { return r.Code >= 400 && r.Code != http.StatusConflict }).None()
}

func (l *jobLife) writes() harness.Requests {
	return l.recorder.Requests().In(l.namespace).Writes()
}

func (l *jobLife) karmadasWrites() harness.Requests {
	return l.writes().To("jobs").By(fleet.KarmadaUser(member1))
}

// await polls a check, but gives up at once when there are pods that no admission accounts for.
func (l *jobLife) await(check func() error) error {
	ctx, cancel := context.WithCancel(l.t.Context())
	defer cancel()
	return harness.Poll(ctx, func() error {
		created := l.writes().To("pods").Where(func(r harness.Request) bool { return r.Verb == "create" && r.Code == http.StatusCreated })
		if len(created) > 2*l.admissions {
			cancel()
			return fmt.Errorf("%w: %d pods after %d admissions, and %d writes by Karmada", errUnadmittedPods, len(created), l.admissions, len(l.karmadasWrites()))
		}
		return check()
	})
}

// staysAtRest waits until nobody has written to the Job or its pods for the length of a rest.
func (l *jobLife) staysAtRest() error {
	count, since := -1, time.Now()
	return l.await(func() error {
		if now := len(l.writes().To("jobs", "pods")); now != count {
			count, since = now, time.Now()
		}
		if time.Since(since) < l.rest {
			return fmt.Errorf("still not at rest after %d writes", count)
		}
		return nil
	})
}

func (l *jobLife) edit() error {
	l.edits++
	l.job.patch(l.t, hub, fmt.Sprintf(`{"metadata": {"labels": {"edit": "%d"}}}`, l.edits))
	return l.await(func() error { return l.job.has(l.t, member1, fields{"metadata.labels.edit": fmt.Sprint(l.edits)}) })
}

// restartKarmada waits for the replay, in which Karmada sends every Job again.
func (l *jobLife) restartKarmada() error {
	before := len(l.karmadasWrites())
	harness.Must(l.t, theFleet.ControllerManager.Restart(l.t.Context()))
	return l.await(func() error { return harness.Equal(true, len(l.karmadasWrites()) > before) })
}

func (l *jobLife) admit() error {
	l.admissions++
	l.setQueue(l.t, queueOpen)
	l.awaitPodsOnSpot(l.t, 2)
	return l.await(func() error { return l.job.has(l.t, hub, fields{"status.active": 2}) })
}

func (l *jobLife) evict() error {
	if err := l.keepsItsFlavor(); err != nil {
		return err
	}
	l.setQueue(l.t, queueDrained)
	l.awaitPodsOnSpot(l.t, 0)
	return l.await(func() error {
		return errors.Join(
			l.job.has(l.t, member1, fields{"spec.suspend": true, "spec.template.spec.nodeSelector": nil, "spec.template.spec.tolerations": nil}),
			l.job.has(l.t, hub, fields{"status.active": nil}))
	})
}

func (l *jobLife) finish() error {
	harness.Must(l.t, member1.MarkPodsSucceeded(l.t.Context(), client.InNamespace(l.namespace)))
	return errors.Join(l.await(func() error { return completeOnHub(l.t, l.job) }), l.keepsItsFlavor())
}

// keepsItsFlavor checks the template, and by the generation that only Kueue has ever changed
// the spec: once for each admission, and twice for each eviction.
func (l *jobLife) keepsItsFlavor() error {
	var job batchv1.Job
	if err := member1.Client.Get(l.t.Context(), client.ObjectKeyFromObject(l.job.empty()), &job); err != nil {
		return err
	}
	if want := int64(1 + l.admissions + 2*(l.admissions-1)); !onSpot(job.Spec.Template.Spec) || job.Generation != want {
		return fmt.Errorf("at generation %d, want %d, the pod is %v", job.Generation, want, job.Spec.Template.Spec)
	}
	return nil
}

func completeOnHub(t *testing.T, r ref) error {
	var job batchv1.Job
	if err := hub.Client.Get(t.Context(), client.ObjectKeyFromObject(r.empty()), &job); err != nil {
		return err
	}
	for _, condition := range job.Status.Conditions {
		if condition.Type == batchv1.JobComplete && condition.Status == corev1.ConditionTrue {
			return nil
		}
	}
	return fmt.Errorf("the hub's status is %v", job.Status)
}
