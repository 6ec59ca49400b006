package ledger

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func cpu(n int64) size { return size{n, 0} }

// withGrant returns a cluster with the pool p, in which the claim a/1 holds some CPU.
func withGrant(t *testing.T, hard, held int64) *cluster {
	c := newCluster()
	c.addNamespace("a")
	c.addNamespace("b")
	c.addPool("p", cpu(hard), size{})
	c.addClaim("a", "1", "p", cpu(held))
	c.expect(t, "a/1", v1alpha1.ReasonGranted, held)
	return c
}

// expect lets the cluster settle, and checks why a claim holds how much CPU.
func (c *cluster) expect(t *testing.T, key, reason string, held int64) {
	t.Helper()
	c.settle(t)
	status := c.claims[key].Status
	if got := meta.FindStatusCondition(status.Conditions, v1alpha1.ClaimGranted); got == nil || got.Reason != reason || sizeOf(status.Granted) != cpu(held) {
		t.Fatalf("claim %s: got %v holding %v, want %s holding %d", key, got, status.Granted, reason, held)
	}
}

func TestReleasedCapacityComesBackAsPodsEnd(t *testing.T) {
	c := withGrant(t, 4, 4)
	c.runPod("a", cpu(3))
	c.runPod("a", cpu(1))
	c.editClaim("a/1", release)
	c.addClaim("b", "1", "p", cpu(4))
	c.expect(t, "b/1", v1alpha1.ReasonPoolExhausted, 0)
	c.pods["a"] = c.pods["a"][1:]
	c.expect(t, "b/1", v1alpha1.ReasonPoolExhausted, 0)
	if got := sizeOf(c.pools["p"].Status.Allocation.Available); got != cpu(3) {
		t.Errorf("available: got %v, want 3 CPU", got)
	}
	c.pods["a"] = nil
	c.expect(t, "b/1", v1alpha1.ReasonGranted, 4)

	put(c, &c.claims, "b/1", nil)
	c.expect(t, "a/1", v1alpha1.ReasonReleased, 0)
	c.editClaim("a/1", resize(cpu(2)))
	c.expect(t, "a/1", v1alpha1.ReasonGranted, 2)
}

func TestTheSameNamespaceTakesOverAtOnce(t *testing.T) {
	c := withGrant(t, 4, 4)
	c.runPod("a", cpu(4))
	c.addClaim("b", "older", "p", cpu(4))
	put(c, &c.claims, "a/1", nil)
	c.addClaim("a", "2", "p", cpu(4))
	c.expect(t, "a/2", v1alpha1.ReasonGranted, 4)
	c.expect(t, "b/older", v1alpha1.ReasonPoolExhausted, 0)
}

func TestGrowthThatDoesNotFitKeepsTheGrant(t *testing.T) {
	c := withGrant(t, 10, 4)
	c.editClaim("a/1", resize(cpu(11)))
	c.expect(t, "a/1", v1alpha1.ReasonExceedsPool, 4)
	if got := c.claims["a/1"].Status.Summary.Short; got != "cpu=7" {
		t.Errorf("short of %q, want cpu=7", got)
	}
}

func TestDefaultsAreUsedFirst(t *testing.T) {
	c := withGrant(t, 4, 1)
	c.editPool("p", func(p *v1alpha1.CapacityPool) { p.Spec.Defaults = cpu(2).list() })
	for i, want := range []bool{false, false, true} {
		c.settle(t)
		c.runPod("a", cpu(1))
		c.settle(t)
		if got := meta.IsStatusConditionTrue(c.claims["a/1"].Status.Conditions, v1alpha1.ClaimInUse); got != want {
			t.Errorf("with %d CPU used and a default of 2: in use is %t", i+1, got)
		}
	}
}

func TestNothingIsTakenAwayWhenNamespacesCannotBeRead(t *testing.T) {
	for _, failing := range []string{"Snapshot", "Namespace"} {
		c := withGrant(t, 4, 4)
		pool, quotas := c.pools["p"], c.quotas
		store := &fakeStore{cluster: c,
			cached: func(int) state { return state{pools: c.pools, quotas: c.quotas, claims: c.claims} },
			pause: func(call string) error {
				if call == failing {
					return errAway
				}
				return nil
			}}
		if result := (Keeper{Store: store}).Pass(t.Context(), epoch); len(result.Errors) == 0 {
			t.Errorf("%s failed, and the pass asks for no retry", failing)
		}
		if c.pools["p"] != pool || c.quotas["a"] != quotas["a"] || c.quotas["b"] != quotas["b"] || !c.claims["a/1"].HoldsGrant() {
			t.Errorf("%s failed, and something was taken away", failing)
		}
	}
}

func TestAWrongSpecLosesNothingAndStopsNobody(t *testing.T) {
	c := withGrant(t, 4, 2)
	c.editClaim("a/1", func(claim *v1alpha1.CapacityClaim) { claim.Spec.Claim = v1alpha1.ResourceList{"cpu": "1e999999999"} })
	c.addClaim("b", "negative", "p", cpu(-10))
	c.addClaim("b", "1", "p", cpu(1))
	c.expect(t, "a/1", v1alpha1.ReasonInvalid, 2)
	c.expect(t, "b/negative", v1alpha1.ReasonInvalid, 0)

	c.addNamespace("empty")
	c.settle(t)
	c.editPool("p", func(p *v1alpha1.CapacityPool) {
		p.Spec.Quota.Hard = v1alpha1.ResourceList{"cpu": "lots"}
		p.Spec.Selectors[0].MatchLabels = map[string]string{"not a key": "", "nor this": ""}
	})
	c.addClaim("b", "2", "p", cpu(1))
	c.expect(t, "b/1", v1alpha1.ReasonGranted, 1)
	c.expect(t, "b/2", v1alpha1.ReasonPoolInvalid, 0)
	if quota := c.quotas["empty"]; quota == nil || len(quota.Spec.Hard) != len(resources) {
		t.Errorf("a wrong pool lifted the limits: %v", quota)
	}
}

func TestOnlyAsManyChosenClaimsMoveAsThereIsRoomFor(t *testing.T) {
	c := withGrant(t, 4, 4)
	c.addClaim("b", "named", "p", cpu(1))
	for i := range 5 {
		c.addClaim("b", fmt.Sprint(i), "", cpu(1))
	}
	c.expect(t, "b/0", v1alpha1.ReasonPoolExhausted, 0)
	c.addPool("q", cpu(2), size{})
	c.expect(t, "b/1", v1alpha1.ReasonGranted, 1)
	var pools string
	for _, claim := range sorted(c.claims) {
		pools += claim.Spec.Pool
	}
	if want := "pqqpppp"; pools != want {
		t.Errorf("got the pools %s, want %s", pools, want)
	}
}

func TestSystemNamespacesAreNeverSelected(t *testing.T) {
	c := newCluster()
	for _, name := range []string{"kube-system", "karmada-es-one", "home", "team"} {
		c.addNamespace(name)
	}
	c.addPool("p", cpu(1), size{})
	Keeper{Store: &fakeStore{cluster: c}, Home: "home"}.Pass(t.Context(), epoch)
	if len(c.quotas) != 1 || c.quotas["team"] == nil {
		t.Errorf("got the quotas %v, want one in team", c.quotas)
	}
}

func TestAForeignQuotaIsTakenOverOnlyWhereAPoolApplies(t *testing.T) {
	c := withGrant(t, 4, 4)
	c.editNamespace("b", func(ns *corev1.Namespace) { ns.Labels = nil })
	for _, name := range []string{"a", "b"} {
		put(c, &c.quotas, name, &corev1.ResourceQuota{
			ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: v1alpha1.QuotaName},
			Spec:       corev1.ResourceQuotaSpec{Hard: cpu(9).quantities(), Scopes: []corev1.ResourceQuotaScope{corev1.ResourceQuotaScopeTerminating}},
		})
	}
	c.settle(t)
	if a := c.quotas["a"].Spec; len(a.Scopes) > 0 || sizeOfQuantities(a.Hard) != cpu(4) {
		t.Errorf("the selected namespace has %v", a)
	}
	if b := c.quotas["b"]; b == nil || sizeOfQuantities(b.Spec.Hard) != cpu(9) {
		t.Errorf("the other namespace has %v", b)
	}
}

func TestADeselectedNamespaceIsLimitedUntilItHasDrained(t *testing.T) {
	c := withGrant(t, 4, 4)
	c.runPod("a", cpu(1))
	c.editNamespace("a", func(ns *corev1.Namespace) { ns.Labels = nil })
	c.expect(t, "a/1", v1alpha1.ReasonNotSelected, 0)
	if c.runPod("a", cpu(1)) {
		t.Error("a pod was admitted during the drain")
	}
	c.pods["a"] = nil
	if c.settle(t); c.quotas["a"] != nil {
		t.Error("the quota stays after the drain")
	}
}

func TestTheLedgerStaysSmallEnoughToStore(t *testing.T) {
	c := withGrant(t, 1e9, 1)
	snapshot, _ := (&fakeStore{cluster: c}).Snapshot(t.Context())
	for i := range 15000 {
		n := snapshot.Namespace("a")
		n.Claims = append(n.Claims, &v1alpha1.CapacityClaim{
			ObjectMeta: metav1.ObjectMeta{Namespace: "a", Name: fmt.Sprint(i), UID: types.UID(fmt.Sprintf("%036d", i))},
			Spec:       v1alpha1.CapacityClaimSpec{Pool: "p", Claim: cpu(int64(i + 1)).list()},
		})
	}
	status := newWorld(snapshot, "", epoch).decide()[0].status
	var stored strings.Builder
	if err := json.NewEncoder(&stored).Encode(status); err != nil {
		t.Fatal(err)
	}
	if reason := status.Conditions[0].Reason; stored.Len() > maxLedgerBytes+4096 || status.GrantedClaims < 10000 || reason != v1alpha1.ReasonLedgerFull {
		t.Errorf("%d grants take %d bytes, and the pool says %s", status.GrantedClaims, stored.Len(), reason)
	}
}
