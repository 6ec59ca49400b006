package certs

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"slices"
	"time"
)

// The names of the files in a certificate folder, and of the keys in a Secret.
const (
	CAFile    = "ca.crt"
	CAKeyFile = "ca.key"
	CertFile  = "tls.crt"
	KeyFile   = "tls.key"
)

// Material is a serving certificate and its CAs, each part in PEM and any of them possibly absent.
type Material struct {
	// CA is the bundle that callers must trust, newest first.
	CA []byte
	// CAKey belongs to the first certificate in CA.
	CAKey []byte
	Cert  []byte
	Key   []byte
}

func (m Material) equal(other Material) bool {
	return bytes.Equal(m.CA, other.CA) && bytes.Equal(m.CAKey, other.CAKey) &&
		bytes.Equal(m.Cert, other.Cert) && bytes.Equal(m.Key, other.Key)
}

// foreign reports whether someone else supplied the files. Anything
// unreadable counts as theirs, so that it is reported rather than overwritten.
func (m Material) foreign() bool {
	if len(m.Cert) == 0 {
		return len(m.Key)+len(m.CA)+len(m.CAKey) > 0 && !issuedByUs(m.CA)
	}
	return !issuedByUs(m.Cert)
}

func issuedByUs(data []byte) bool {
	certs := parseBundle(data)
	return len(certs) > 0 && slices.Equal(certs[0].Issuer.Organization, []string{organization})
}

// keyPair returns nil unless the key belongs to the first certificate.
func keyPair(cert, key []byte) *tls.Certificate {
	pair, err := tls.X509KeyPair(cert, key)
	if err != nil {
		return nil
	}
	return &pair
}

// parseBundle returns the certificates that can be read, as a TLS client would.
func parseBundle(data []byte) []*x509.Certificate {
	var certs []*x509.Certificate
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		if cert, err := x509.ParseCertificate(block.Bytes); err == nil {
			certs = append(certs, cert)
		}
	}
	return certs
}

func encodeCert(der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
}

// mergeBundles returns each certificate that has not expired once, in the order given.
func mergeBundles(now time.Time, bundles ...[]byte) []byte {
	var merged []byte
	for _, cert := range parseBundle(bytes.Join(bundles, []byte("\n"))) {
		if encoded := encodeCert(cert.Raw); now.Before(cert.NotAfter) && !bytes.Contains(merged, encoded) {
			merged = append(merged, encoded...)
		}
	}
	return merged
}

// Trusts reports whether a caller that holds the PEM bundle accepts the chain, whatever name it dials.
func Trusts(bundle []byte, chain []*x509.Certificate, now time.Time) bool {
	if len(chain) == 0 {
		return false
	}
	options := x509.VerifyOptions{Roots: x509.NewCertPool(), Intermediates: x509.NewCertPool(), CurrentTime: now}
	options.Roots.AppendCertsFromPEM(bundle)
	for _, cert := range chain[1:] {
		options.Intermediates.AddCert(cert)
	}
	_, err := chain[0].Verify(options)
	return err == nil
}
