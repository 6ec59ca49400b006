package harness

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net/http"
	"os"
	"path/filepath"
)

// Daemon is a running `dragoman serve` or `dragoman agent`.
type Daemon struct {
	*Process
	// Port is its TLS port, and URL that port's address with no path.
	Port       Port
	URL        string
	HealthURL  string
	MetricsURL string
	CertDir    string
}

// StartDragoman runs `dragoman <command>` on free ports with an empty certificate
// directory, and waits until it is ready. Flags in args win over the harness's own.
// With an account, it gets that kubeconfig and advertises its own address.
func (s *Sandbox) StartDragoman(ctx context.Context, command string, account *Account, args ...string) (*Daemon, error) {
	path, err := DragomanBinary()
	if err != nil {
		return nil, err
	}
	certDir, err := s.NewDir(command + "-certs")
	if err != nil {
		return nil, err
	}
	port, health, metrics := FreePort(), FreePort(), FreePort()
	d := &Daemon{
		Port: port, URL: "https://" + port.Address(), CertDir: certDir,
		HealthURL: "http://" + health.Address(), MetricsURL: "http://" + metrics.Address() + "/metrics",
	}
	own := []string{
		command,
		"--bind-address=127.0.0.1",
		"--secure-port=" + port.String(),
		"--health-probe-bind-address=" + health.Address(),
		"--metrics-bind-address=" + metrics.Address(),
		"--cert-dir=" + certDir,
	}
	if account != nil {
		own = append(own, "--kubeconfig="+account.Kubeconfig, "--advertise-url="+d.URL)
	}
	d.Process, err = s.Start(ctx, Command{Name: "dragoman-" + command, Path: path, Args: append(own, args...), Ready: Probe(nil, d.HealthURL+"/readyz")})
	return d, err
}

// HTTPClient returns a client that trusts the ca.crt now in the daemon's certificate directory.
func (d *Daemon) HTTPClient() (*http.Client, error) {
	bundle, err := os.ReadFile(filepath.Join(d.CertDir, "ca.crt"))
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(bundle) {
		return nil, errors.New("ca.crt holds no certificate")
	}
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}, nil
}

// Dragoman runs a short command, such as `dragoman kinds`, and returns its standard output.
func Dragoman(ctx context.Context, args ...string) (string, error) {
	path, err := DragomanBinary()
	if err != nil {
		return "", err
	}
	return Output(ctx, "", path, args...)
}
