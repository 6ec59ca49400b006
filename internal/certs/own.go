package certs

import (
	"context"
	"crypto/x509"
	"errors"
	"time"
)

// secretTimeout keeps a silent API server from stalling the Keeper.
const secretTimeout = 10 * time.Second

// syncOwn renews the certificates that the Keeper issues itself.
func (k *Keeper) syncOwn(ctx context.Context, onDisk Material) error {
	o := k.options
	if o.Secret != nil && k.now().Before(k.nextRead) {
		return nil
	}
	if len(k.material.Cert) == 0 {
		k.material = onDisk
	}
	advance := func(stored Material) (Material, error) {
		if len(parseBundle(stored.Cert)) > 0 && stored.foreign() {
			return stored, errors.New("it holds someone else's certificate: mount that at --cert-dir, or delete it")
		}
		// What was deleted or damaged is restored from memory, since callers still trust that.
		if keyPair(stored.CA, stored.CAKey) == nil || keyPair(stored.Cert, stored.Key) == nil {
			stored = k.material
		}
		return policy{o.Names, o.Lifetime, o.CALifetime}.advance(stored, k.now(), func(ca *x509.Certificate) bool {
			return k.settled([]*x509.Certificate{ca}, min(o.Lifetime/8, 5*time.Minute))
		})
	}

	var next Material
	var err error
	if o.Secret != nil {
		bounded, cancel := context.WithTimeout(ctx, secretTimeout)
		defer cancel()
		next, err = o.Secret.update(bounded, advance)
	} else {
		next, err = advance(onDisk)
	}
	if err != nil {
		return err
	}

	k.material = next
	if o.Secret != nil {
		next.CAKey = nil
	}
	// A full disk must not keep a renewed certificate out of service.
	err = folder(o.Dir).write(next)
	k.serve(ctx, keyPair(next.Cert, next.Key), Bundle{PEM: next.CA})
	if err == nil {
		k.nextRead = k.now().Add(min(o.Lifetime/40, 10*time.Second))
	}
	return err
}
