package daemon

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// connectTimeout is how long a starting daemon waits for an API server that is down.
const connectTimeout = 2 * time.Minute

// connect prepares the cluster, loads the certificate and builds the manager.
func (d *Daemon) connect(stop, life context.Context) error {
	ctx, cancel := context.WithTimeout(stop, connectTimeout)
	defer cancel()
	for {
		err := d.prepare(ctx)
		if err == nil {
			d.manager, err = d.newManager(life)
		}
		if err == nil || !transient(err) {
			return err
		}
		klog.FromContext(ctx).Error(err, "Waiting for the API server", "host", d.rest.Host)
		select {
		case <-ctx.Done():
			return fmt.Errorf("cannot reach the API server at %s: %w", d.rest.Host, err)
		case <-time.After(2 * time.Second):
		}
	}
}

// transient reports whether an error is of the sort that a restarting API server gives.
func transient(err error) bool {
	_, network := errors.AsType[*net.OpError](err)
	return network || utilnet.IsProbableEOF(err) || utilnet.IsTimeout(err) ||
		apierrors.IsServiceUnavailable(err) || apierrors.IsInternalError(err) || apierrors.IsTooManyRequests(err) ||
		apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err) || apierrors.IsConflict(err)
}

func (d *Daemon) prepare(ctx context.Context) error {
	direct, err := newDirectClient(d.rest)
	if err != nil {
		return err
	}
	if err := d.ensureNamespace(ctx, direct); err != nil {
		return err
	}
	for _, plural := range d.config.CRDs {
		if err := ensureCRD(ctx, direct, plural, d.options.InstallCRDs); err != nil {
			return err
		}
	}
	return d.keeper.Sync(ctx)
}

func (d *Daemon) ensureNamespace(ctx context.Context, c client.Client) error {
	name := d.options.Namespace
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
	err := c.Get(ctx, client.ObjectKeyFromObject(namespace), namespace)
	if apierrors.IsForbidden(err) {
		// It may exist all the same, and if not, the Secret or the Lease will say so.
		return nil
	}
	if apierrors.IsNotFound(err) {
		if d.config.Component == Serve {
			// Karmada would copy it to every member, and deleting it later would take their agents with it.
			namespace.Labels = map[string]string{policyv1alpha1.NamespaceSkipAutoPropagationLabel: "true"}
		}
		err = client.IgnoreAlreadyExists(c.Create(ctx, namespace))
	}
	if err != nil {
		return fmt.Errorf("preparing namespace %s: %w", name, err)
	}
	return nil
}

func newDirectClient(config *rest.Config) (client.Client, error) {
	scheme, err := NewScheme()
	if err != nil {
		return nil, err
	}
	return client.New(config, client.Options{Scheme: scheme})
}
