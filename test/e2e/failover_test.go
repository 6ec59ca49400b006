//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"testing"

	policyv1alpha1 "github.com/karmada-io/karmada/pkg/apis/policy/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

func TestUnhealthyMemberLosesTheWorkload(t *testing.T) {
	t.Parallel()
	checkRBAC(t)
	s := runShop(t)

	// The toleration must outlast the moment for which the remaining member scales up.
	policy := ref{schema.GroupVersion(policyv1alpha1.GroupVersion).WithKind("PropagationPolicy"), s.cloneSet.namespace, "shop"}
	policy.patch(t, hub, `{"spec": {"failover": {"application": {"decisionConditions": {"tolerationSeconds": 20}, "purgeMode": "Gracefully"}}}}`)
	harness.Eventually(t, "failover is on and both members are healthy", func() error {
		binding, err := s.cloneSet.binding(t)
		if err != nil {
			return err
		}
		if binding.Spec.Failover == nil {
			return errors.New("the binding has no failover yet")
		}
		health := map[string]workv1alpha2.ResourceHealth{}
		for _, item := range binding.Status.AggregatedStatus {
			health[item.ClusterName] = item.Health
		}
		return harness.Equal(map[string]workv1alpha2.ResourceHealth{fleet.Member1: workv1alpha2.ResourceHealthy, fleet.Member2: workv1alpha2.ResourceHealthy}, health)
	})

	s.cloneSet.patch(t, member2, fmt.Sprintf(`{"metadata": {"annotations": {%q: "true"}}}`, sample.BrokenAnnotation))

	s.cloneSet.await(t, member1, fields{"spec.replicas": 6})
	harness.Eventually(t, "member2 has neither the workload nor its dependencies", func() error {
		return errors.Join(s.cloneSet.absent(t, member2), s.settings.absent(t, member2), s.login.absent(t, member2))
	})
	s.cloneSet.await(t, hub, fields{"status.replicas": 6, "status.readyReplicas": 6})
	s.awaitDependencies(t, member1)
}
