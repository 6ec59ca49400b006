// Package kueue runs the real Kueue controller in a test cluster, on 127.0.0.1.
package kueue

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dragoman-io/dragoman/test/harness"
)

// NamespaceLabel must be "true" on a namespace for Kueue to see it, so that other tests can share the cluster.
const NamespaceLabel = "kueue.test/managed"

// User is the name under which Kueue writes.
const User = "system:kueue"

const home = "kueue-system"

var tool = harness.Tool{Folder: "kueue", Module: "sigs.k8s.io/kueue"}

// The two gates would open more listeners, or need more clusters.
const configuration = `
apiVersion: config.kueue.x-k8s.io/v1beta2
kind: Configuration
namespace: ` + home + `
health: {healthProbeBindAddress: "%s"}
metrics: {bindAddress: "0"}
webhook: {host: 127.0.0.1, port: %d, certDir: %q}
leaderElection: {leaderElect: false}
featureGates: {VisibilityOnDemand: false, MultiKueue: false}
managedJobsNamespaceSelector:
  matchLabels: {` + NamespaceLabel + `: "true"}
integrations: {frameworks: [batch/job, pod, deployment, statefulset]}
`

// CRDs returns Kueue's definitions, without their conversion webhook.
func CRDs(ctx context.Context) ([]*harness.CRD, error) {
	source, err := tool.Source(ctx)
	if err != nil {
		return nil, err
	}
	return harness.ReadCRDs(filepath.Join(source, "config", "components", "crd", "bases"))
}

// Start installs Kueue in a cluster that does not have its CRDs yet, and returns
// when its hooks answer. The first run builds it, which takes minutes.
func Start(ctx context.Context, cluster *harness.Cluster) error {
	binary, err := tool.Binary(ctx, "kueue")
	if err != nil {
		return err
	}
	dir, err := cluster.Sandbox.NewDir(cluster.Name + "-kueue")
	if err != nil {
		return err
	}
	webhook, health := harness.FreePort(), harness.FreePort()
	ca, err := seedCertificates(ctx, cluster, dir)
	if err != nil {
		return err
	}
	if err := install(ctx, cluster, endpoint{url: "https://" + webhook.Address(), ca: ca}); err != nil {
		return err
	}
	account, err := cluster.User(User, "system:masters")
	if err != nil {
		return err
	}
	config := filepath.Join(dir, "config.yaml")
	if err := os.WriteFile(config, fmt.Appendf(nil, configuration, health.Address(), webhook, dir), 0o600); err != nil {
		return err
	}
	_, err = cluster.Sandbox.Start(ctx, harness.Command{
		Name: cluster.Name + "-kueue", Path: binary,
		Args:  []string{"--kubeconfig=" + account.Kubeconfig, "--config=" + config},
		Ready: harness.Probe(nil, "http://"+health.Address()+"/readyz"),
	})
	return err
}
