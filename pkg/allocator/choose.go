package allocator

import (
	"math/big"
)

// Offer is a pool that a claim may use.
type Offer struct {
	Name string
	// Hard is the size of the pool.
	Hard Amounts
	// Free is what a new claim would be granted now.
	Free Amounts
}

// Choose picks the pool for a claim: the tightest that fits it now, else the first by name that could
// ever fit it. Ties go by name, so the order of offers does not matter. It returns false if every pool
// lacks a resource or is too small.
func Choose(ask Amounts, offers []Offer) (Offer, bool) {
	var best *Offer
	for i := range offers {
		if offer := &offers[i]; ask.Within(offer.Hard) && (best == nil || better(ask, offer, best)) {
			best = offer
		}
	}
	if best == nil {
		return Offer{}, false
	}
	return *best, true
}

func better(ask Amounts, a, b *Offer) bool {
	aFits, bFits := ask.Within(a.Free), ask.Within(b.Free)
	if aFits != bFits {
		return aFits
	}
	if aFits {
		if order := slack(ask, a.Free).Cmp(slack(ask, b.Free)); order != 0 {
			return order < 0
		}
	}
	return a.Name < b.Name
}

// slack adds up how many times each resource of ask fits into free, so that bytes do not outweigh GPUs.
func slack(ask, free Amounts) *big.Rat {
	sum := new(big.Rat)
	for name, q := range ask {
		if !q.IsZero() {
			sum.Add(sum, new(big.Rat).Quo(exact(free[name]), exact(q)))
		}
	}
	return sum
}
