package rule

import (
	"math/rand/v2"
	"testing"
)

// reachable reports whether whole replicas of the sizes can add up to pods.
func reachable(sizes []int64, pods int64) bool {
	can := make([]bool, pods+1)
	can[0] = true
	for _, size := range sizes {
		for n := size; n <= pods; n++ {
			can[n] = can[n] || can[n-size]
		}
	}
	return can[pods]
}

func TestSharesAddUpWheneverTheyCan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		groups := make([]group, 1+random.IntN(4))
		var running, all []int64
		for i := range groups {
			groups[i] = group{replicas: random.Int64N(5), size: []int64{1, 1, 2, 3, 4, 8}[random.IntN(6)]}
			if all = append(all, groups[i].size); groups[i].replicas > 0 {
				running = append(running, groups[i].size)
			}
		}
		allStopped := len(running) == 0
		if allStopped {
			running = all
		}
		pods := random.Int64N(40)
		divided := apportion(groups, pods)
		if divided != reachable(running, pods) {
			t.Fatalf("%+v into %d pods: got %v", groups, pods, divided)
		}
		var sum int64
		for _, g := range groups {
			if sum += g.share * g.size; g.share < 0 || g.replicas == 0 && g.share > 0 && !allStopped {
				t.Fatalf("%+v has a negative share, or starts a stopped group", groups)
			}
		}
		if divided && sum != pods {
			t.Fatalf("%+v adds up to %d, want %d", groups, sum, pods)
		}
	}
}
