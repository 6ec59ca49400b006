package v1alpha1

import (
	"testing"

	"k8s.io/apimachinery/pkg/util/json"
)

// An informer decodes a whole list at once, so no stored value may fail it.
func TestOneBadClaimDoesNotFailItsList(t *testing.T) {
	var list CapacityClaimList
	err := json.Unmarshal([]byte(`{"items": [
		{"spec": {"claim": {"a": "1e-999999999", "b": 8589934592, "c": 0.5, "d": [true], "e": null}},
		 "status": {"pool": "p", "conditions": [{"lastTransitionTime": "2026-01-01t00:00:00z"}]}},
		{"status": {"conditions": [{"type": "Granted"}]}}]}`), &list)
	if err != nil {
		t.Fatal(err)
	}
	bad, good := list.Items[0], list.Items[1]
	if bad.Spec.Claim["a"] != "1e-999999999" || bad.Spec.Claim["b"] != "8589934592" || bad.Status.Pool != "p" || len(good.Status.Conditions) != 1 {
		t.Errorf("got %+v", list.Items)
	}
}
