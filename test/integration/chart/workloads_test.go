package chart_test

import (
	"slices"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/interpreter/native"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

func TestAgentMayWatchEveryKindThatItCanSize(t *testing.T) {
	t.Parallel()
	manifest, err := chart.Render(t.Context(), "agent")
	harness.Must(t, err)
	role, err := chart.One[rbacv1.ClusterRole](manifest.Hooks(false), "ClusterRole")
	harness.Must(t, err)
	registry, err := rulebook.Registry(rulebook.Options{ExtendNative: native.Kinds()})
	harness.Must(t, err)
	for _, kind := range registry.Kinds() {
		resource, _ := meta.UnsafeGuessKindToResource(kind.GroupVersionKind)
		if kind.Pods != nil && !slices.ContainsFunc(role.Rules, func(r rbacv1.PolicyRule) bool {
			return slices.Contains(r.APIGroups, resource.Group) && slices.Contains(r.Resources, resource.Resource) &&
				slices.Equal(r.Verbs, []string{"get", "list", "watch"})
		}) {
			t.Errorf("add %s to _rules-workloads.tpl", resource.GroupResource())
		}
	}
}
