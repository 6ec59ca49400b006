// Package chart runs Dragoman as the Helm chart would: with the flags, the
// number of replicas and the RBAC that the chart renders, behind one address.
package chart

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/dragoman-io/dragoman/test/harness"
)

// The name and the namespace of every release here.
const (
	Release   = "dragoman"
	Namespace = "dragoman-system"
)

// Dir is the chart's directory.
var Dir = harness.RepoPath("artifacts", "charts", "dragoman")

// Manifest is what the chart renders, hooks included.
type Manifest []*unstructured.Unstructured

// Render renders the chart in a mode. Each value is as for helm's --set.
func Render(ctx context.Context, mode string, values ...string) (Manifest, error) {
	args := []string{"template", Release, Dir, "--namespace", Namespace, "--kube-version", "1.34.0", "--set", "mode=" + mode}
	for _, value := range values {
		args = append(args, "--set", value)
	}
	out, err := harness.Helm(ctx, args...)
	if err != nil {
		return nil, err
	}
	return harness.Objects(out)
}

// Only keeps the objects of some kinds.
func (m Manifest) Only(kinds ...string) Manifest {
	return slices.DeleteFunc(slices.Clone(m), func(o *unstructured.Unstructured) bool { return !slices.Contains(kinds, o.GetKind()) })
}

// Access keeps the ServiceAccounts and their RBAC.
func (m Manifest) Access() Manifest {
	return m.Only("ServiceAccount", "ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding")
}

// Hooks keeps the objects that are Helm hooks, or those that are not.
func (m Manifest) Hooks(want bool) Manifest {
	return slices.DeleteFunc(slices.Clone(m), func(o *unstructured.Unstructured) bool { return (o.GetAnnotations()["helm.sh/hook"] != "") != want })
}

// One returns the manifest's only object of a kind.
func One[T any](m Manifest, kind string) (*T, error) {
	found := m.Only(kind)
	if len(found) != 1 {
		return nil, fmt.Errorf("the chart renders %d objects of kind %s, want 1", len(found), kind)
	}
	object := new(T)
	return object, runtime.DefaultUnstructuredConverter.FromUnstructured(found[0].Object, object)
}
