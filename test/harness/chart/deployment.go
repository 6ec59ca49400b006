package chart

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/dragoman-io/dragoman/test/harness"
)

// Deployment is the replicas of one release, as local processes.
type Deployment struct {
	// URL is the address that the replicas share and advertise.
	URL string
	// Account has exactly the rights that the chart grants.
	Account  *harness.Account
	Replicas []*harness.Daemon

	cluster  *harness.Cluster
	mode     string
	manifest Manifest
	service  *service
}

// Serve runs `dragoman serve` against a hub, and waits until every replica is
// ready. Each value is as for helm's --set: "replicas=1", "extraArgs={--v=2}".
func Serve(ctx context.Context, hub *harness.Cluster, values ...string) (*Deployment, error) {
	return deploy(ctx, hub, "serve", values)
}

// Agent is like Serve for `dragoman agent` in a member.
func Agent(ctx context.Context, member *harness.Cluster, values ...string) (*Deployment, error) {
	return deploy(ctx, member, "agent", values)
}

func deploy(ctx context.Context, cluster *harness.Cluster, mode string, values []string) (d *Deployment, err error) {
	d = &Deployment{cluster: cluster, mode: mode}
	if d.service, err = newService(); err != nil {
		return nil, err
	}
	d.URL = "https://" + d.service.listener.Addr().String()
	if d.Account, err = cluster.ServiceAccount(Namespace, Release+"-"+mode); err != nil {
		return nil, err
	}
	return d, d.Upgrade(ctx, values...)
}

// Upgrade renders the chart again, with only these values, and replaces the
// replicas as a rolling update does: an old one stops once a new one is ready.
func (d *Deployment) Upgrade(ctx context.Context, values ...string) (err error) {
	if d.manifest, err = Render(ctx, d.mode, values...); err != nil {
		return err
	}
	if err := d.grantAccess(ctx, values); err != nil {
		return err
	}
	deployment, err := One[appsv1.Deployment](d.manifest, "Deployment")
	if err != nil {
		return err
	}
	args, err := d.localArgs(deployment.Spec.Template.Spec.Containers[0].Args)
	if err != nil {
		return err
	}
	old := slices.Clone(d.Replicas)
	stopped := make(chan error, len(old))
	for i := range max(len(old), int(*deployment.Spec.Replicas)) {
		if i < int(*deployment.Spec.Replicas) {
			if err := d.addReplica(ctx, args); err != nil {
				return err
			}
		}
		if i < len(old) {
			d.terminate(old[i], stopped)
		}
	}
	return collect(stopped, len(old))
}

// Stop ends every replica gracefully. Upgrade starts new ones.
func (d *Deployment) Stop() error {
	all := slices.Clone(d.Replicas)
	stopped := make(chan error, len(all))
	for _, replica := range all {
		d.terminate(replica, stopped)
	}
	return collect(stopped, len(all))
}

// Kill ends one replica as a crash would, and takes it out of service.
func (d *Deployment) Kill(replica *harness.Daemon) {
	replica.Kill()
	d.service.remove(replica.Port)
	d.forget(replica)
}

func (d *Deployment) addReplica(ctx context.Context, args []string) error {
	replica, err := d.cluster.Sandbox.StartDragoman(ctx, args[0], d.Account, slices.Concat(args[1:], []string{"--advertise-url=" + d.URL})...)
	if err != nil {
		return err
	}
	d.Replicas = append(d.Replicas, replica)
	d.service.add(replica.Port)
	return nil
}

// endpointLag is how long new connections still reach a replica that was told
// to stop. In Kubernetes too, the signal and the Service's update race.
const endpointLag = time.Second

func (d *Deployment) terminate(replica *harness.Daemon, stopped chan<- error) {
	d.forget(replica)
	time.AfterFunc(endpointLag, func() { d.service.remove(replica.Port) })
	go func() {
		err := replica.Stop()
		d.service.remove(replica.Port)
		if err != nil {
			err = fmt.Errorf("stopping the replica that logs to %s: %w", replica.LogFile, err)
		}
		stopped <- err
	}()
}

func (d *Deployment) forget(replica *harness.Daemon) {
	d.Replicas = slices.DeleteFunc(slices.Clone(d.Replicas), func(r *harness.Daemon) bool { return r == replica })
}

func collect(results <-chan error, count int) (err error) {
	for range count {
		err = errors.Join(err, <-results)
	}
	return err
}
