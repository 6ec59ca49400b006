package daemon

import (
	"cmp"
	"context"
	"crypto/x509"
	"slices"
	"time"

	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/dragoman-io/dragoman/internal/certs"
)

func (d *Daemon) newKeeper(ctx context.Context) (*certs.Keeper, error) {
	o := d.options
	options := certs.Options{
		Dir:           d.certDir,
		Names:         slices.Concat(o.CertNames, []string{d.endpoint.Host(), "localhost", "127.0.0.1", "::1"}),
		Lifetime:      o.CertLifetime,
		CALifetime:    cmp.Or(o.CALifetime, 10*o.CertLifetime),
		BundleChanged: d.RefreshRegistration,
	}
	if d.rest == nil {
		if !o.bindsEverywhere() {
			// Replicas in a cluster leave this out: they share a certificate, and each has its own address.
			options.Names = append(options.Names, o.BindAddress)
		}
		return certs.NewKeeper(options), nil
	}
	core, err := corev1client.NewForConfig(d.rest)
	if err != nil {
		return nil, err
	}
	installation := d.Installation()
	options.Secret = &certs.Secret{Client: core.Secrets(o.Namespace), Name: LeaseName(installation) + "-tls", Labels: installation.Labels()}
	options.Published = func(chain []*x509.Certificate) bool { return d.published(ctx, chain) }
	return certs.NewKeeper(options), nil
}

func (d *Daemon) published(ctx context.Context, chain []*x509.Certificate) bool {
	registrar := d.registrar.Load()
	if registrar == nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	published, err := registrar.Published(ctx, func(bundle []byte) bool { return certs.Trusts(bundle, chain, time.Now()) })
	return published && err == nil
}
