//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook/request"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

func TestNewRuleKeepsAMembersField(t *testing.T) {
	t.Parallel()
	checkRBAC(t)
	cloneSet := runShop(t).cloneSet
	editMemberThenHub := func(revision int) {
		cloneSet.patch(t, member1, `{"spec": {"minReadySeconds": 30}}`)
		cloneSet.patch(t, hub, fmt.Sprintf(`{"spec": {"revisionHistoryLimit": %d}}`, revision))
	}

	editMemberThenHub(1)
	cloneSet.await(t, member1, fields{"spec.revisionHistoryLimit": 1, "spec.minReadySeconds": nil})

	harness.Must(t, sample.Apply(t.Context(), hub, "", "retain-rule.yaml"))
	harness.Must(t, theFleet.AwaitRegistered(t.Context(), sample.CloneSet, configv1alpha1.InterpreterOperationRetain))
	desired, err := cloneSet.get(t, hub)
	harness.Must(t, err)
	observed := desired.DeepCopy()
	harness.Must(t, unstructured.SetNestedField(observed.Object, int64(30), "spec", "minReadySeconds"))
	for _, replica := range serve.Replicas {
		caller := callerOf(t, replica.URL)
		harness.Eventually(t, "every replica has the rule", func() error {
			retained, _, err := caller.Patch(t.Context(), &request.Attributes{Operation: configv1alpha1.InterpreterOperationRetain, Object: desired, ObservedObj: observed})
			if err != nil || retained == nil {
				return errors.Join(errors.New("no answer"), err)
			}
			return harness.Equal(observed.Object["spec"], retained.Object["spec"])
		})
	}

	editMemberThenHub(2)
	cloneSet.await(t, member1, fields{"spec.revisionHistoryLimit": 2})
	harness.Must(t, cloneSet.has(t, member1, fields{"spec.minReadySeconds": 30, "spec.replicas": 4}))
	cloneSet.await(t, member2, fields{"spec.revisionHistoryLimit": 2, "spec.minReadySeconds": nil})
}
