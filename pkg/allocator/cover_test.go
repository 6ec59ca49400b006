package allocator

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCover(t *testing.T) {
	for name, tc := range map[string]struct {
		usage  Amounts
		claims []Amounts
		want   []int
	}{
		"resources count relative to need": {of("nvidia.com/gpu=3,memory=8Gi"),
			[]Amounts{of("memory=8Gi"), of("nvidia.com/gpu=2,memory=4Gi"), of("nvidia.com/gpu=1,memory=4Gi")}, []int{1, 2}},
		"least waste":         {of("cpu=1"), []Amounts{of("cpu=100"), of("cpu=1")}, []int{1}},
		"within the defaults": {of("cpu=1").Minus(of("cpu=2")), []Amounts{of("cpu=1")}, nil},
		"the oldest of equal": {of("cpu=1"), []Amounts{of("cpu=1"), of("cpu=1")}, []int{0}},
		"all that help":       {of("cpu=9"), []Amounts{of("cpu=1"), of("pods=1"), of("cpu=2")}, []int{0, 2}},
		"beyond a float":      {of("memory=9007199254740993"), []Amounts{of("memory=9007199254740992"), of("memory=1")}, []int{0, 1}},
	} {
		if got := Cover(tc.usage, tc.claims); !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

func randomCase(random *rand.Rand) (usage Amounts, claims []Amounts) {
	draw := func(most int) Amounts {
		n := func() int { return max(0, random.IntN(most+3)-2) }
		return of(fmt.Sprintf("cpu=%dm,memory=%dGi,nvidia.com/gpu=%d", 250*n(), n(), n()))
	}
	for range random.IntN(8) {
		claims = append(claims, draw(5))
	}
	return draw(9), claims
}

func TestCoverAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	coverable := 0
	for range 2000 {
		usage, claims := randomCase(random)
		sums := make([]Amounts, 1<<len(claims)) // by subset
		for i, claim := range claims {
			for subset := range 1 << i {
				sums[subset|1<<i] = sums[subset].Plus(claim)
			}
		}
		picked := 0
		for _, i := range Cover(usage, claims) {
			picked |= 1 << i
		}
		reached := usage.Min(sums[picked])
		if reached.Equal(usage) {
			coverable++
		}
		for subset, sum := range sums {
			if !usage.Min(sum).Within(reached) {
				t.Fatalf("usage %s, claims %v: %b covers more than the picks %b", usage, claims, subset, picked)
			}
			if subset != picked && subset&picked == subset && reached.Within(sum) {
				t.Fatalf("usage %s, claims %v: %b of the picks %b would do", usage, claims, subset, picked)
			}
		}
	}
	if coverable < 500 {
		t.Errorf("only %d cases could be covered", coverable)
	}
}

func TestGather(t *testing.T) {
	claims := []Amounts{of("cpu=2"), of("pods=1"), of("cpu=2"), of("cpu=2")}
	if got := Gather(of("cpu=3"), claims); !slices.Equal(got, []int{0, 2}) {
		t.Errorf("got %v, want [0 2]", got)
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		demand, claims := randomCase(random)
		more := Gather(demand.Times(2), claims)
		for _, i := range Gather(demand, claims) {
			if !slices.Contains(more, i) {
				t.Fatalf("demand %s, claims %v: doubling it dropped claim %d", demand, claims, i)
			}
		}
	}
}
