package allocator

import (
	"slices"
	"testing"
)

func TestGrant(t *testing.T) {
	ask := func(namespace, amounts string) Request { return Request{Namespace: namespace, Ask: of(amounts)} }
	drainingInA := map[string]Amounts{"a": of("cpu=4")}
	for name, tc := range map[string]struct {
		pool     Pool
		requests []Request
		want     []Verdict
	}{
		"oldest first, and a small one passes": {Pool{Hard: of("cpu=4")},
			[]Request{ask("a", "cpu=3"), ask("a", "cpu=2"), ask("a", "cpu=1")}, []Verdict{Granted, Exhausted, Granted}},
		"an ordered queue holds only what is named": {Pool{Hard: of("cpu=4,pods=4"), Ordered: true},
			[]Request{ask("a", "cpu=3"), ask("a", "cpu=2,pods=0"), ask("a", "cpu=1"), ask("a", "pods=1")},
			[]Verdict{Granted, Exhausted, Queued, Granted}},
		"too large blocks nobody": {Pool{Hard: of("cpu=4"), Ordered: true},
			[]Request{ask("a", "cpu=5"), ask("a", "pods=1"), ask("a", "cpu=4")}, []Verdict{TooLarge, TooLarge, Granted}},
		"draining is closed to other namespaces": {Pool{Hard: of("cpu=4"), Draining: drainingInA},
			[]Request{ask("b", "cpu=4")}, []Verdict{Exhausted}},
		"its own namespace takes it over, once": {Pool{Hard: of("cpu=5"), Draining: drainingInA},
			[]Request{ask("a", "cpu=3"), ask("a", "cpu=3"), ask("b", "cpu=2"), ask("b", "cpu=1"), ask("a", "cpu=1")},
			[]Verdict{Granted, Exhausted, Exhausted, Granted, Granted}},
		"growth needs only the difference": {Pool{Hard: of("cpu=10"), Granted: of("cpu=4")},
			[]Request{{Ask: of("cpu=11"), Held: of("cpu=4")}, {Ask: of("cpu=10"), Held: of("cpu=4")}}, []Verdict{TooLarge, Granted}},
		"a zero needs nothing free": {Pool{Hard: of("cpu=4,nvidia.com/gpu=1"), Granted: of("nvidia.com/gpu=1")},
			[]Request{ask("a", "cpu=1,nvidia.com/gpu=0")}, []Verdict{Granted}},
		"an overcommitted pool grants nothing": {Pool{Hard: of("cpu=4,pods=4"), Granted: of("cpu=5")},
			[]Request{ask("a", "pods=1")}, []Verdict{Overcommitted}},
	} {
		decisions, _ := Grant(tc.pool, tc.requests)
		var got []Verdict
		for _, decision := range decisions {
			got = append(got, decision.Verdict)
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
	if !drainingInA["a"].Equal(of("cpu=4")) {
		t.Errorf("Grant changed its argument to %v", drainingInA)
	}
}
