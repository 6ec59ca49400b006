package certs

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
)

// Options configure a Keeper.
type Options struct {
	// Dir is followed if it holds someone else's tls.crt. Otherwise it receives ours. It may be empty.
	Dir string
	// Secret, if set, is where our own certificates live; Dir then gets a copy without the CA's key.
	Secret *Secret
	// Names are the hosts and addresses that our own certificates are valid for.
	Names []string
	// Lifetime and CALifetime apply to our own certificates.
	Lifetime, CALifetime time.Duration
	// Published reports whether callers have been given a bundle that trusts the chain.
	// Without it they are taken to read Dir.
	Published func(chain []*x509.Certificate) bool
	// BundleChanged is told when Bundle has something new to publish.
	BundleChanged func()
}

// Bundle is what callers must trust.
type Bundle struct {
	PEM []byte
	// External says that the certificates are not ours, so someone else may be publishing the bundle.
	External bool
}

// Keeper holds the current certificate. Sync and Run must not overlap; the rest is safe at any time.
type Keeper struct {
	options Options
	now     func() time.Time
	current atomic.Pointer[state]

	// material is what was last put in service.
	material Material
	// nextRead is when the Secret is next worth reading.
	nextRead time.Time
	files    providedFiles
	// awaited is the certificate whose publication was first seen at publishedAt.
	awaited     *x509.Certificate
	publishedAt time.Time
}

type state struct {
	pair   *tls.Certificate
	bundle Bundle
}

// NewKeeper returns a Keeper that has no certificate until Sync succeeds.
func NewKeeper(options Options) *Keeper {
	k := &Keeper{options: options, now: time.Now}
	k.current.Store(&state{})
	return k
}

// Certificate returns the certificate to serve.
func (k *Keeper) Certificate() (*tls.Certificate, error) {
	if pair := k.current.Load().pair; pair != nil {
		return pair, nil
	}
	return nil, errors.New("no certificate is loaded yet")
}

// Bundle returns the CAs to publish.
func (k *Keeper) Bundle() Bundle {
	return k.current.Load().bundle
}

// Ready fails while no caller could accept the certificate.
func (k *Keeper) Ready() error {
	pair, err := k.Certificate()
	if err == nil && k.now().After(pair.Leaf.NotAfter) {
		return fmt.Errorf("the certificate expired at %s", pair.Leaf.NotAfter.Format(time.RFC3339))
	}
	return err
}

// Run syncs until the context ends. A failure leaves the last good certificate in service.
func (k *Keeper) Run(ctx context.Context) {
	var last string
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		err := k.Sync(ctx)
		if err != nil && ctx.Err() == nil && err.Error() != last {
			klog.FromContext(ctx).Error(err, "Cannot refresh the certificate; keeping the current one")
		}
		last = fmt.Sprint(err)
	}, min(k.options.Lifetime/40, 2*time.Second))
}

// Sync loads, issues or renews whatever is due.
func (k *Keeper) Sync(ctx context.Context) error {
	onDisk, err := folder(k.options.Dir).read()
	if err != nil {
		return err
	}
	// Once the files are someone else's they stay so, even if they vanish while being replaced.
	if k.Bundle().External || onDisk.foreign() {
		return k.syncProvided(ctx, onDisk)
	}
	return k.syncOwn(ctx, onDisk)
}

// settled reports whether the chain's CA has been published for long enough to have reached every caller.
func (k *Keeper) settled(chain []*x509.Certificate, wait time.Duration) bool {
	if k.options.Published != nil && !k.options.Published(chain) {
		k.awaited = nil
		return false
	}
	if !chain[0].Equal(k.awaited) {
		k.awaited, k.publishedAt = chain[0], k.now()
	}
	return k.now().Sub(k.publishedAt) >= wait
}

func (k *Keeper) serve(ctx context.Context, pair *tls.Certificate, bundle Bundle) {
	old := k.current.Swap(&state{pair, bundle})
	if old.pair == nil || !old.pair.Leaf.Equal(pair.Leaf) {
		klog.FromContext(ctx).Info("Serving a new certificate", "expires", pair.Leaf.NotAfter, "names", namesOf(pair.Leaf), "provided", bundle.External)
	}
	if k.options.BundleChanged != nil && !bytes.Equal(old.bundle.PEM, bundle.PEM) {
		k.options.BundleChanged()
	}
}
