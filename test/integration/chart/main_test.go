package chart_test

import (
	"context"
	"path/filepath"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/test/harness"
)

// cluster plays the host cluster, the hub and a member at once.
var cluster *harness.Cluster

func TestMain(m *testing.M) {
	harness.Main(m, func(ctx context.Context, box *harness.Sandbox) error {
		if err := configv1alpha1.Install(harness.Scheme); err != nil {
			return err
		}
		karmada, err := harness.Karmada.Source(ctx)
		if err != nil {
			return err
		}
		cluster, err = box.StartCluster(ctx, harness.ClusterOptions{CRDs: []string{filepath.Join(karmada, "charts/karmada/_crds/bases/config")}})
		if err != nil {
			return err
		}
		return cluster.InstallCRDs(ctx, harness.OpenCRD(schema.GroupVersionKind{Group: "cert-manager.io", Version: "v1", Kind: "Certificate"}))
	})
}
