package interpreter

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// APIVersionOf returns the API version of a well-known namespaced kind, and ""
// for any other.
func APIVersionOf(kind string) string {
	switch kind {
	case "ConfigMap", "Secret", "ServiceAccount", "PersistentVolumeClaim", "Service", "ResourceQuota", "LimitRange":
		return "v1"
	case "Deployment", "StatefulSet", "DaemonSet":
		return "apps/v1"
	case "Job", "CronJob":
		return "batch/v1"
	case "Ingress", "NetworkPolicy":
		return "networking.k8s.io/v1"
	case "Role", "RoleBinding":
		return "rbac.authorization.k8s.io/v1"
	case "HorizontalPodAutoscaler":
		return "autoscaling/v2"
	case "PodDisruptionBudget":
		return "policy/v1"
	case "CapacityClaim":
		return v1alpha1.GroupVersion.String()
	default:
		return ""
	}
}

// IsClusterScoped reports whether a kind is one of the well-known ones that
// have no namespace. They are unsafe as dependencies: parents share one Work,
// and deleting either parent removes the object from the member. The group is
// empty if it is the core one or is not known. It matters because projects
// reuse these names for namespaced kinds, as Longhorn does with Node.
func IsClusterScoped(group, kind string) bool {
	switch kind {
	case "Namespace", "Node", "PersistentVolume", "StorageClass", "PriorityClass", "RuntimeClass", "IngressClass",
		"GatewayClass", "CustomResourceDefinition":
		return !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
	case "CapacityPool", "ResourcePool", "ResourceFlavor":
		return slices.Contains([]string{"", v1alpha1.GroupVersion.Group, "capsule.clastix.io", "kueue.x-k8s.io"}, group)
	case "ClusterRole", "ClusterRoleBinding", "ClusterQueue", "ClusterIssuer", "ClusterSecretStore", "ClusterPolicy":
		return true
	default:
		return false
	}
}

func (i *Interpreter) allDependencies(ctx context.Context, object document.Value) ([]Dependency, error) {
	metadata := object.Get("metadata")
	namespace, err := metadata.Get("namespace").Text()
	if err != nil {
		return nil, err
	}
	own, err := i.Dependencies(ctx, object)
	if err != nil {
		return nil, err
	}
	annotated, err := annotatedDependencies(metadata.Get("annotations", v1alpha1.DependenciesAnnotation))
	if err != nil {
		return nil, err
	}
	all := slices.DeleteFunc(slices.Concat(own, annotated), func(d Dependency) bool {
		// Karmada would create one in another namespace and then collect it as garbage.
		foreign := d.Namespace != "" && d.Namespace != namespace
		// Every cluster makes its own default account.
		return foreign || d.APIVersion == "v1" && d.Kind == "ServiceAccount" && d.Name == "default"
	})
	for at := range all {
		all[at].Namespace = namespace
	}
	slices.SortStableFunc(all, func(a, b Dependency) int {
		return cmp.Or(cmp.Compare(a.APIVersion, b.APIVersion), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	return slices.Compact(all), nil
}

func annotatedDependencies(annotation document.Value) ([]Dependency, error) {
	text, err := annotation.Text()
	if err != nil {
		return nil, err
	}
	var dependencies []Dependency
	for _, entry := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if entry = strings.TrimSpace(entry); entry == "" {
			continue
		}
		dependency, problem := parseDependency(entry)
		if problem != "" {
			return nil, &document.Error{Path: annotation.Path(), Problem: problem, Found: fmt.Sprintf("%.80q", entry)}
		}
		dependencies = append(dependencies, dependency)
	}
	return dependencies, nil
}

// parseDependency reads Kind/name or apiVersion/Kind/name.
func parseDependency(entry string) (dependency Dependency, problem string) {
	parts := strings.Split(entry, "/")
	if len(parts) < 2 || slices.Contains(parts, "") || strings.ContainsAny(entry, " \t") {
		return dependency, "each entry must be Kind/name or apiVersion/Kind/name"
	}
	last := len(parts) - 1
	dependency = Dependency{APIVersion: strings.Join(parts[:last-1], "/"), Kind: parts[last-1], Name: parts[last]}
	dependency.APIVersion = cmp.Or(dependency.APIVersion, APIVersionOf(dependency.Kind))
	version, err := schema.ParseGroupVersion(dependency.APIVersion)
	if IsClusterScoped(version.Group, dependency.Kind) {
		return dependency, "a cluster-scoped object cannot be a dependency: give it a ClusterPropagationPolicy"
	}
	if err != nil || dependency.APIVersion == "" {
		return dependency, "the kind's API version is not known: write apiVersion/Kind/name"
	}
	return dependency, ""
}
