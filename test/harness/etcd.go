package harness

import (
	"context"
	"path/filepath"

	"github.com/dragoman-io/dragoman/test/harness/internal/program"
)

// Etcd returns the URL of the sandbox's one etcd, starting it on first use.
// Servers share it by using a key prefix each.
func (s *Sandbox) Etcd(ctx context.Context) (string, error) {
	s.etcdOnce.Do(func() { s.etcdURL, s.etcdErr = s.startEtcd(ctx) })
	return s.etcdURL, s.etcdErr
}

func (s *Sandbox) startEtcd(ctx context.Context) (string, error) {
	path, err := program.Etcd.Path(ctx)
	if err != nil {
		return "", err
	}
	clients, peers := "http://"+FreePort().Address(), "http://"+FreePort().Address()
	_, err = s.Start(ctx, Command{
		Name: "etcd", Path: path, Ready: Probe(nil, clients+"/health"),
		Args: []string{
			"--data-dir=" + filepath.Join(s.Dir, "etcd-data"),
			"--listen-client-urls=" + clients,
			"--advertise-client-urls=" + clients,
			"--listen-peer-urls=" + peers,
			"--initial-advertise-peer-urls=" + peers,
			"--initial-cluster=default=" + peers,
			"--unsafe-no-fsync",
			"--logger=zap",
			"--log-level=error",
		},
	})
	return clients, err
}
