package daemon

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// The commands that run a daemon, for Config.Component.
const (
	Serve = "serve"
	Agent = "agent"
)

// UninstallOptions name an installation. An empty Component stands for both.
type UninstallOptions struct {
	Kubeconfig, Namespace, Instance, Component string
}

// Uninstall waits until the installation has no leader, then removes its
// webhook configurations and returns them as KIND/NAME.
func Uninstall(ctx context.Context, options UninstallOptions, progress io.Writer) ([]string, error) {
	components := []string{Serve, Agent}
	if slices.Contains(components, options.Component) {
		components = []string{options.Component}
	} else if options.Component != "" {
		return nil, fmt.Errorf("--component: %q is neither %s nor %s", options.Component, Serve, Agent)
	}
	config, err := LoadRESTConfig(options.Kubeconfig)
	if err != nil {
		return nil, err
	}
	c, err := newDirectClient(config)
	if err != nil {
		return nil, err
	}
	for _, component := range components {
		name := LeaseName(registration.Installation{Instance: options.Instance, Component: component})
		if err := awaitNoLeader(ctx, c, client.ObjectKey{Namespace: options.Namespace, Name: name}, progress); err != nil {
			return nil, err
		}
	}
	installation := registration.Installation{Instance: options.Instance, Component: options.Component}
	return registration.Unregister(ctx, c, installation, slices.Contains(components, Serve))
}

// awaitNoLeader returns once the lease is free, or has gone unrenewed for its duration by our own clock.
func awaitNoLeader(ctx context.Context, c client.Client, key client.ObjectKey, progress io.Writer) error {
	var version string
	var renewed time.Time
	for {
		var lease coordinationv1.Lease
		err := c.Get(ctx, key, &lease)
		holder := ptr.Deref(lease.Spec.HolderIdentity, "")
		if ctx.Err() != nil && version != "" {
			return fmt.Errorf("a replica still holds the lease %s, and would register again: stop every replica first", key)
		}
		if err != nil || holder == "" {
			return client.IgnoreNotFound(err)
		}
		if version == "" {
			fmt.Fprintf(progress, "waiting for %q to give up the lease %s\n", holder, key)
		}
		if lease.ResourceVersion != version {
			version, renewed = lease.ResourceVersion, time.Now()
		}
		if time.Since(renewed) > time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0))*time.Second {
			return nil
		}
		time.Sleep(250 * time.Millisecond)
	}
}
