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

// awaitNoLeader returns once the lease has stood untouched for so long that any running replica would have taken it.
func awaitNoLeader(ctx context.Context, c client.Client, key client.ObjectKey, progress io.Writer) error {
	var version string
	var changed time.Time
	for ; ; time.Sleep(250 * time.Millisecond) {
		var lease coordinationv1.Lease
		if err := c.Get(ctx, key, &lease); ctx.Err() != nil && version != "" {
			return fmt.Errorf("the lease %s is still in use, and its holder would register again: stop every replica first", key)
		} else if err != nil {
			return client.IgnoreNotFound(err)
		}
		if version == "" {
			fmt.Fprintf(progress, "waiting until no replica wants the lease %s\n", key)
		}
		if lease.ResourceVersion != version {
			version, changed = lease.ResourceVersion, time.Now()
		}
		duration := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second
		// A replica on standby tries at least this often.
		patience := duration / 3
		if ptr.Deref(lease.Spec.HolderIdentity, "") != "" {
			patience += duration
		}
		if time.Since(changed) > patience {
			return nil
		}
	}
}
