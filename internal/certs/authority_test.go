package certs

import (
	"bytes"
	"crypto/x509"
	"testing"
	"time"
)

func TestALongerLifetimeWaitsUntilTheNewCAIsTrusted(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	advance := func(m Material, lifetime time.Duration, trusted bool) Material {
		next, err := policy{[]string{"127.0.0.1"}, lifetime, 10 * lifetime}.advance(m, now, func(*x509.Certificate) bool { return trusted })
		if err != nil {
			t.Fatal(err)
		}
		return next
	}
	short := advance(Material{}, time.Hour, false)
	waiting := advance(short, 1000*time.Hour, false)
	if len(parseBundle(waiting.CA)) != 2 || !bytes.Equal(waiting.Cert, short.Cert) {
		t.Fatal("want a second CA in the bundle, and the old certificate still in service")
	}
	if renewed := advance(waiting, 1000*time.Hour, true); bytes.Equal(renewed.Cert, short.Cert) {
		t.Error("the certificate was not renewed once the CA was trusted")
	}
}
