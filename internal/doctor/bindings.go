package doctor

import (
	"context"
	"slices"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// binding is Karmada's record of where one object goes.
type binding struct {
	workv1alpha2.ResourceBindingSpec
	object Object
	// policy names the policy that placed the object.
	policy  string
	members []workv1alpha2.AggregatedStatusItem
}

// readBindings returns those of one namespace, or else all, the cluster-scoped ones included.
func readBindings(ctx context.Context, h *hub, namespace string) ([]binding, error) {
	namespaced, err := list[workv1alpha2.ResourceBinding](ctx, h, &workv1alpha2.ResourceBindingList{}, client.InNamespace(namespace))
	if err != nil {
		return nil, err
	}
	var all []binding
	add := func(metadata metav1.ObjectMeta, spec workv1alpha2.ResourceBindingSpec, status workv1alpha2.ResourceBindingStatus) {
		if r := spec.Resource; metadata.DeletionTimestamp == nil {
			all = append(all, binding{spec, Object{r.APIVersion, r.Kind, r.Namespace, r.Name}, policyOf(metadata), status.AggregatedStatus})
		}
	}
	for _, b := range namespaced {
		add(b.ObjectMeta, b.Spec, b.Status)
	}
	if namespace != "" {
		return all, nil
	}
	global, err := list[workv1alpha2.ClusterResourceBinding](ctx, h, &workv1alpha2.ClusterResourceBindingList{})
	for _, b := range global {
		add(b.ObjectMeta, b.Spec, b.Status)
	}
	return all, err
}

func policyOf(binding metav1.ObjectMeta) string {
	if name := binding.Annotations[policyv1alpha1.PropagationPolicyNameAnnotation]; name != "" {
		return "PropagationPolicy " + binding.Namespace + "/" + name
	}
	if name := binding.Annotations[policyv1alpha1.ClusterPropagationPolicyAnnotation]; name != "" {
		return "ClusterPropagationPolicy " + name
	}
	return "its policy"
}

// scheduledAs is false either way for a mere dependency, which has no placement.
func (b binding) scheduledAs(how policyv1alpha1.ReplicaSchedulingType) bool {
	return b.Placement != nil && b.Placement.ReplicaSchedulingType() == how
}

// confined reports whether the placement can never choose more than one cluster.
func (b binding) confined() bool {
	if affinity := b.Placement.ClusterAffinity; affinity != nil && len(affinity.ClusterNames) == 1 {
		return true
	}
	return slices.ContainsFunc(b.Placement.SpreadConstraints, func(c policyv1alpha1.SpreadConstraint) bool {
		return c.MaxGroups == 1 && (c.SpreadByField == policyv1alpha1.SpreadByFieldCluster || c.SpreadByField == "" && c.SpreadByLabel == "")
	})
}

func (b binding) clusterNames() (names []string) {
	for _, cluster := range b.Clusters {
		names = append(names, cluster.Name)
	}
	slices.Sort(names)
	return names
}

// propagated returns the bindings by kind, and who answers for them.
func (h *hub) propagated() (map[schema.GroupVersionKind][]binding, *answerers, error) {
	bindings, err := h.bindings()
	if err != nil {
		return nil, nil, err
	}
	kinds := map[schema.GroupVersionKind][]binding{}
	for _, b := range bindings {
		kinds[b.object.gvk()] = append(kinds[b.object.gvk()], b)
	}
	answerers, err := h.answerers()
	return kinds, answerers, err
}

// isCustom is false for Kubernetes' own kinds, which Karmada knows as well as they need.
func isCustom(kind schema.GroupVersionKind) bool {
	return !scheme.Scheme.IsGroupRegistered(kind.Group) && kind.Group != "apiextensions.k8s.io" && kind.Group != "apiregistration.k8s.io"
}
