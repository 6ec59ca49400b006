package registration

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
)

// listing is a discovery client that lists only these resources.
type listing struct {
	discovery.DiscoveryInterface
	lists []*metav1.APIResourceList
}

func (l listing) ServerGroupsAndResources() ([]*metav1.APIGroup, []*metav1.APIResourceList, error) {
	return nil, l.lists, nil
}

func TestAShortDiscoveryListUnregistersNoBuiltInKind(t *testing.T) {
	operations := []Operation{configv1alpha1.InterpreterOperationAggregateStatus, configv1alpha1.InterpreterOperationInterpretDependency}
	kinds := []Kind{
		{GroupVersionKind: schema.FromAPIVersionAndKind("batch/v1", "Job"), Operations: operations},
		{GroupVersionKind: schema.FromAPIVersionAndKind("example.io/v1", "Widget"), Operations: operations},
	}
	planned := func(ours []configv1alpha1.RuleWithOperations, lists ...*metav1.APIResourceList) []configv1alpha1.RuleWithOperations {
		t.Helper()
		rules, _, err := plan(kinds, Filter{}, newServedKinds(nil, listing{lists: lists}), View{ours: ours})
		if err != nil {
			t.Fatal(err)
		}
		return rules
	}
	if rules := planned(nil); len(rules) > 0 {
		t.Errorf("kinds that were never served are registered: %v", rules)
	}
	both := planned(nil,
		&metav1.APIResourceList{GroupVersion: "batch/v1", APIResources: []metav1.APIResource{{Name: "jobs", Kind: "Job"}, {Name: "jobs/status", Kind: "Job"}}},
		&metav1.APIResourceList{GroupVersion: "example.io/v1", APIResources: []metav1.APIResource{{Name: "widgets", Kind: "Widget"}}},
	)
	if len(both) != 2 {
		t.Fatalf("got %v, want both kinds", both)
	}
	if diff := cmp.Diff(both[:1], planned(both)); diff != "" {
		t.Errorf("only Job should stay (-want +got):\n%s", diff)
	}
}
