package daemon

import (
	"context"
	"os"
	"time"

	"github.com/google/uuid"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/klog/v2"

	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// LeaseName returns the name of the Lease that an installation's leader holds.
func LeaseName(installation registration.Installation) string {
	return installation.Instance + "-" + installation.Component
}

func (d *Daemon) newLock() (resourcelock.Interface, error) {
	config := rest.CopyConfig(d.rest)
	// One hanging request must leave time for another before the lease is lost.
	config.Timeout = d.options.LeaseDuration / 3
	leases, err := coordinationclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	host, _ := os.Hostname()
	return &resourcelock.LeaseLock{
		LeaseMeta:  metav1.ObjectMeta{Namespace: d.options.Namespace, Name: LeaseName(d.Installation())},
		Labels:     d.Installation().Labels(),
		Client:     leases,
		LockConfig: resourcelock.ResourceLockConfig{Identity: host + "_" + uuid.NewString()},
	}, nil
}

// campaign leads whenever it can, until the context ends.
func (d *Daemon) campaign(ctx context.Context, lock resourcelock.Interface) {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		var err error
		if d.options.LeaderElect {
			err = d.leadUnder(ctx, lock)
		} else {
			err = d.lead(ctx)
		}
		if err != nil && ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "The leader's controllers stopped; starting again")
		}
	}, d.options.LeaseDuration/3)
}

// leadUnder waits for the lease and leads for one term. The lease is renewed
// until the controllers have stopped, and only then handed back.
func (d *Daemon) leadUnder(ctx context.Context, lock resourcelock.Interface) error {
	elected := make(chan context.Context, 1)
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock:          lock,
		LeaseDuration: d.options.LeaseDuration,
		RenewDeadline: d.options.LeaseDuration * 2 / 3,
		RetryPeriod:   d.options.LeaseDuration / 8,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(held context.Context) { elected <- held },
			OnStoppedLeading: func() {},
		},
	})
	if err != nil {
		return err
	}
	electing, resign := context.WithCancel(context.WithoutCancel(ctx))
	done := make(chan struct{})
	go func() {
		defer close(done)
		elector.Run(electing)
	}()
	defer func() {
		resign()
		<-done
		if elector.IsLeader() {
			release(context.WithoutCancel(ctx), lock)
		}
	}()

	select {
	case <-ctx.Done():
		return nil
	case held := <-elected:
		term, end := context.WithCancel(held)
		defer end()
		defer context.AfterFunc(ctx, end)()
		return d.lead(term)
	}
}

// release saves the next leader from waiting for the lease to run out, so a failure costs only time.
func release(ctx context.Context, lock resourcelock.Interface) {
	record, _, err := lock.Get(ctx)
	if err == nil && record.HolderIdentity == lock.Identity() {
		record.HolderIdentity, record.RenewTime = "", metav1.NewTime(time.Now())
		err = lock.Update(ctx, *record)
	}
	if err != nil {
		klog.FromContext(ctx).Error(err, "Cannot hand back the lease")
	}
}

// lead runs one term, until the context ends or the term's manager fails.
func (d *Daemon) lead(ctx context.Context) error {
	log := klog.FromContext(ctx)
	log.Info("Leading")
	defer log.Info("No longer leading")
	d.leading.Store(true)
	defer d.leading.Store(false)
	for _, f := range d.onElected {
		f()
	}
	if len(d.leaders) == 0 {
		<-ctx.Done()
		return nil
	}
	mgr, err := d.newManager(ctx)
	if err != nil {
		return err
	}
	for _, setup := range d.leaders {
		if err := setup(ctx, mgr); err != nil {
			return err
		}
	}
	return mgr.Start(ctx)
}
