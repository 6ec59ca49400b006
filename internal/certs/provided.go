package certs

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"time"
)

const (
	// providedSettle is how long a provided CA is published before its certificate is served.
	providedSettle = 5 * time.Second
	// providedOverlap is how long a replaced CA stays in the bundle, for replicas whose files change later.
	providedOverlap = time.Hour
)

// providedFiles remembers the CAs of files that someone else writes.
type providedFiles struct {
	// servingCA is the bundle that came with the certificate in service.
	servingCA   []byte
	ca          []byte
	retired     []byte
	retiredTill time.Time
}

// syncProvided follows certificates from cert-manager or the user.
func (k *Keeper) syncProvided(ctx context.Context, m Material) error {
	pair, err := tls.X509KeyPair(m.Cert, m.Key)
	if err != nil {
		return fmt.Errorf("loading %s and %s from %s: %w", CertFile, KeyFile, k.options.Dir, err)
	}
	now := k.now()
	if len(k.files.ca) == 0 {
		k.files.ca = k.material.CA
	}
	bundle := Bundle{PEM: k.files.bundle(m.CA, now), External: true}

	serving, chain := k.current.Load().pair, parseBundle(m.Cert)
	awaitsCA := serving != nil && k.options.Published != nil && !bytes.Equal(m.Cert, k.material.Cert) &&
		Trusts(m.CA, chain, now) && !Trusts(k.files.servingCA, chain, now)
	if awaitsCA && now.Add(providedSettle).Before(serving.Leaf.NotAfter) && !k.settled(chain, providedSettle) {
		k.serve(ctx, serving, bundle)
		return nil
	}
	if Trusts(m.CA, chain, now) && !bytes.Equal(m.Cert, k.material.Cert) {
		k.files.servingCA = m.CA
	}
	k.material = m
	k.serve(ctx, &pair, bundle)
	return nil
}

// bundle returns the CAs on disk, followed by those that they lately replaced.
func (f *providedFiles) bundle(ca []byte, now time.Time) []byte {
	if now.After(f.retiredTill) {
		f.retired = nil
	}
	if len(ca) > 0 && !bytes.Equal(ca, f.ca) {
		f.ca, f.retired, f.retiredTill = ca, mergeBundles(now, f.ca, f.retired), now.Add(providedOverlap)
	}
	return mergeBundles(now, f.ca, f.retired)
}
