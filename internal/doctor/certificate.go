package doctor

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"
)

var (
	certificateInvalid  = newID("certificate-invalid")
	certificateExpiring = newID("certificate-expiring")
)

const (
	renewFix = "Renew it. Dragoman renews its own halfway, so its log says what stops that. For one in --cert-dir, look at its issuer."
	trustFix = "Put the CA that signed the server's certificate in the caBundle. Dragoman registers the ca.crt of its --cert-dir, or else its own CA; " +
		"all replicas must share it."
)

// checkCertificate reports whether a handshake failed over the certificate, and if so adds the finding.
func (e *exam) checkCertificate(object Object, to endpoint, err error) bool {
	if errors.Is(err, errBadBundle) {
		e.add(Error, certificateInvalid, object, sentence(err), trustFix)
		return true
	}
	refusal, refused := errors.AsType[*tls.CertificateVerificationError](err)
	if !refused {
		return false
	}
	fix := trustFix
	if _, wrongName := errors.AsType[x509.HostnameError](err); wrongName {
		fix = fmt.Sprintf("Serve a certificate that names %s. For one that Dragoman generates, add that to --cert-names.", to.host)
	} else if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok && invalid.Reason == x509.Expired {
		fix = renewFix
	}
	e.add(Error, certificateInvalid, object, fmt.Sprintf("Callers refuse the certificate of %s: %v.", to.address, refusal.Err), fix)
	return true
}

// checkExpiry judges the chain that lasts longest, since callers need only one.
func (e *exam) checkExpiry(object Object, chains [][]*x509.Certificate, now time.Time) {
	byExpiry := func(a, b *x509.Certificate) int { return a.NotAfter.Compare(b.NotAfter) }
	chain := slices.MaxFunc(chains, func(a, b []*x509.Certificate) int {
		return byExpiry(slices.MinFunc(a, byExpiry), slices.MinFunc(b, byExpiry))
	})
	for i, certificate := range chain {
		left := certificate.NotAfter.Sub(now)
		// Issuers renew with a third to a half of the lifetime left, so a short-lived certificate is not late by nature.
		if left > min(30*24*time.Hour, certificate.NotAfter.Sub(certificate.NotBefore)/5) {
			continue
		}
		which := "serving certificate"
		if i > 0 {
			which = fmt.Sprintf("CA %q", certificate.Subject.CommonName)
		}
		e.add(errorIf(left < 7*24*time.Hour), certificateExpiring, object,
			fmt.Sprintf("The %s expires in %s, at %s.", which, duration.HumanDuration(left), certificate.NotAfter.UTC().Format(time.RFC3339)), renewFix)
	}
}
