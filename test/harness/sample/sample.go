// Package sample has the workloads of the fleet tests and the demo: their
// CRDs, their manifests, and stand-ins for their operators.
package sample

import (
	"context"
	"os"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/test/harness"
)

var (
	// CloneSet is at a version for which Karmada bundles no Lua, so only Dragoman can interpret it.
	CloneSet = schema.GroupVersionKind{Group: "apps.kruise.io", Version: "v1beta1", Kind: "CloneSet"}
	// PyTorchJob has a component for each role.
	PyTorchJob = schema.GroupVersionKind{Group: "kubeflow.org", Version: "v1", Kind: "PyTorchJob"}
)

// CRDs define the sample kinds, with no schema.
func CRDs() []*harness.CRD {
	cloneSets := harness.OpenCRD(CloneSet)
	cloneSets.Spec.Versions[0].AdditionalPrinterColumns = []apiextensionsv1.CustomResourceColumnDefinition{
		{Name: "Desired", Type: "integer", JSONPath: ".spec.replicas"},
		{Name: "Ready", Type: "integer", JSONPath: ".status.readyReplicas"},
	}
	return []*harness.CRD{cloneSets, harness.OpenCRD(PyTorchJob)}
}

// Read returns a file of artifacts/examples.
func Read(name string) (string, error) {
	content, err := os.ReadFile(harness.RepoPath("artifacts", "examples", name))
	return string(content), err
}

// Apply applies a file of artifacts/examples.
func Apply(ctx context.Context, cluster *harness.Cluster, namespace, name string) error {
	manifest, err := Read(name)
	if err != nil {
		return err
	}
	return cluster.Apply(ctx, namespace, manifest)
}
