package kueue

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"github.com/dragoman-io/dragoman/test/harness"
)

// seedCertificates fills Kueue's Secret and dir, and returns the CA. Kueue would
// make a certificate without 127.0.0.1, and keeps one only if it looks like its own.
func seedCertificates(ctx context.Context, cluster *harness.Cluster, dir string) ([]byte, error) {
	files, err := newCertificates()
	if err != nil {
		return nil, err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return nil, err
		}
	}
	if err := cluster.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: home}}); err != nil {
		return nil, err
	}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: home, Name: "kueue-webhook-server-cert"}, Data: files}
	return files["ca.crt"], cluster.Client.Create(ctx, secret)
}

// newCertificates uses one key for the CA and the server, since RSA keys are slow to make.
func newCertificates() (map[string][]byte, error) {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		return nil, err
	}
	ca, err := cert.NewSelfSignedCACert(cert.Config{CommonName: "kueue-ca"}, key)
	if err != nil {
		return nil, err
	}
	server, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{
		NotBefore: ca.NotBefore, NotAfter: ca.NotAfter,
		DNSNames:    []string{"kueue-webhook-service." + home + ".svc"},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, ca, key.Public(), key)
	if err != nil {
		return nil, err
	}
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	return map[string][]byte{
		"ca.crt": pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: ca.Raw}), "ca.key": keyPEM,
		"tls.crt": pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: server}), "tls.key": keyPEM,
	}, err
}
