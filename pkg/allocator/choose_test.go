package allocator

import (
	"slices"
	"testing"
)

func TestChoose(t *testing.T) {
	offer := func(name, hard, free string) Offer { return Offer{name, of(hard), of(free)} }
	for name, tc := range map[string]struct {
		ask    string
		offers []Offer
		want   string
	}{
		"only a pool with every resource": {"cpu=4,nvidia.com/gpu=1", []Offer{
			offer("a", "cpu=8", "cpu=2"), offer("b", "cpu=8,nvidia.com/gpu=4", "cpu=2,nvidia.com/gpu=4")}, "b"},
		"the tightest":     {"cpu=4", []Offer{offer("a", "cpu=100", "cpu=100"), offer("b", "cpu=100", "cpu=4")}, "b"},
		"now before later": {"cpu=4", []Offer{offer("a", "cpu=4", "cpu=3"), offer("b", "cpu=100", "cpu=100")}, "b"},
		"ties by name":     {"cpu=4", []Offer{offer("a", "cpu=8", "cpu=8"), offer("b", "cpu=8", "cpu=8")}, "a"},
		"bytes do not outweigh GPUs": {"memory=1Gi,nvidia.com/gpu=1", []Offer{
			offer("a", "memory=9Gi,nvidia.com/gpu=9", "memory=1Gi,nvidia.com/gpu=9"),
			offer("b", "memory=9Gi,nvidia.com/gpu=9", "memory=2Gi,nvidia.com/gpu=1")}, "b"},
		"a zero asks nothing": {"cpu=1,nvidia.com/gpu=0", []Offer{offer("a", "cpu=1", "cpu=1"), offer("b", "cpu=2", "cpu=2")}, "a"},
		"all too small":       {"cpu=4", []Offer{offer("a", "cpu=3", "cpu=3")}, ""},
	} {
		for range 2 {
			if got, ok := Choose(of(tc.ask), tc.offers); got.Name != tc.want || ok != (tc.want != "") {
				t.Errorf("%s: got %q, want %q", name, got.Name, tc.want)
			}
			slices.Reverse(tc.offers)
		}
	}
}
