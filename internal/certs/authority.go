package certs

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"slices"
	"time"
)

const (
	// organization marks our CAs, which is how we tell our files from a user's.
	organization = "dragoman.io self-signed"
	// backdate lets a caller whose clock is behind accept a fresh certificate.
	backdate = time.Hour
)

// policy says what the Keeper's own certificates look like. Each is renewed at half its lifetime.
type policy struct {
	names      []string
	lifetime   time.Duration
	caLifetime time.Duration
}

// advance returns the material as it should be now. A certificate is issued under
// a new CA only once trusted says so, or when the one in use is about to expire.
func (p policy) advance(m Material, now time.Time, trusted func(ca *x509.Certificate) bool) (Material, error) {
	if ca := keyPair(m.CA, m.CAKey); ca == nil || ca.Leaf.NotAfter.Sub(now) < p.caLifetime/2 {
		cert, key, err := sign(p.caTemplate(now), nil)
		if err != nil {
			return m, err
		}
		m.CA, m.CAKey = slices.Concat(cert, m.CA), key
	}
	m.CA = mergeBundles(now, m.CA)
	ca := keyPair(m.CA, m.CAKey)

	names := p.names
	if current := keyPair(m.Cert, m.Key); current != nil {
		if !p.due(current.Leaf, ca.Leaf, now, trusted) {
			return m, nil
		}
		// Replicas may disagree on names during an upgrade, and they share this certificate.
		names = slices.Concat(names, namesOf(current.Leaf))
	}
	var err error
	m.Cert, m.Key, err = sign(p.leafTemplate(names, ca.Leaf, now), ca)
	return m, err
}

func (p policy) due(leaf, ca *x509.Certificate, now time.Time, trusted func(*x509.Certificate) bool) bool {
	left := leaf.NotAfter.Sub(now)
	if leaf.CheckSignatureFrom(ca) != nil {
		// By the certificate's own lifetime too: a longer setting does not make it urgent.
		return left < min(p.lifetime, leaf.NotAfter.Sub(leaf.NotBefore)-backdate)/8 || trusted(ca)
	}
	return left < p.lifetime/2 || uncovered(leaf, p.names) != ""
}

func (p policy) caTemplate(now time.Time) *x509.Certificate {
	return &x509.Certificate{
		Subject:               pkix.Name{Organization: []string{organization}, CommonName: fmt.Sprintf("dragoman-ca@%d", now.UnixMilli())},
		NotBefore:             now.Add(-backdate),
		NotAfter:              now.Add(p.caLifetime),
		KeyUsage:              x509.KeyUsageCertSign,
		IsCA:                  true,
		BasicConstraintsValid: true,
		MaxPathLenZero:        true,
	}
}

func (p policy) leafTemplate(names []string, ca *x509.Certificate, now time.Time) *x509.Certificate {
	leaf := &x509.Certificate{
		Subject:     pkix.Name{CommonName: "dragoman"},
		NotBefore:   now.Add(-backdate),
		NotAfter:    now.Add(min(p.lifetime, ca.NotAfter.Sub(now))),
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if ip := net.ParseIP(name); ip != nil {
			leaf.IPAddresses = append(leaf.IPAddresses, ip)
		} else {
			leaf.DNSNames = append(leaf.DNSNames, name)
		}
	}
	return leaf
}

// sign makes a key and its certificate, self-signed when there is no issuer.
// P-256 keeps handshakes cheap, and Karmada makes many over HTTP/1.1.
func sign(template *x509.Certificate, issuer *tls.Certificate) (cert, key []byte, err error) {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	if issuer == nil {
		issuer = &tls.Certificate{Leaf: template, PrivateKey: private}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, issuer.Leaf, private.Public(), issuer.PrivateKey)
	if err != nil {
		return nil, nil, fmt.Errorf("issuing a certificate: %w", err)
	}
	keyDER, err := x509.MarshalPKCS8PrivateKey(private)
	if err != nil {
		return nil, nil, err
	}
	return encodeCert(der), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}), nil
}

func namesOf(cert *x509.Certificate) []string {
	names := slices.Clone(cert.DNSNames)
	for _, ip := range cert.IPAddresses {
		names = append(names, ip.String())
	}
	return names
}

// uncovered returns the first name for which the certificate is not valid, if any.
func uncovered(cert *x509.Certificate, names []string) string {
	for _, name := range names {
		if cert.VerifyHostname(name) != nil && !slices.Contains(cert.DNSNames, name) {
			return name
		}
	}
	return ""
}
