package allocator

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Cover picks claims that together cover usage, and returns their indexes in rising order. If all the
// claims together cannot, it covers as much as they can. No pick is redundant.
//
// It is greedy: it takes the claim that covers the largest part of what is still needed, with each
// resource counted relative to that need; then the one that wastes least; then the first given.
func Cover(usage Amounts, claims []Amounts) []int {
	target := usage.NonZero()
	if len(target) == 0 {
		return nil
	}
	var supply Amounts
	for _, claim := range claims {
		supply = supply.Plus(claim)
	}
	target = target.Min(supply).NonZero()

	names := supply.Names()
	sizes := make([][]float64, len(claims))
	for i, claim := range claims {
		sizes[i] = approximate(claim, names)
	}
	scale := approximate(supply, names)

	var picks []int
	var covered Amounts
	for !target.Within(covered) {
		i := bestPick(approximate(target.Minus(covered), names), scale, sizes)
		picks, covered, sizes[i] = append(picks, i), covered.Plus(claims[i]), nil
	}
	return dropRedundant(picks, claims, covered, target)
}

// Gather takes claims in the order given, skipping any that add nothing, until demand is covered or
// the claims run out. It returns their indexes. Unlike with Cover, more demand only ever adds claims.
func Gather(demand Amounts, claims []Amounts) []int {
	var picks []int
	for i, claim := range claims {
		if !demand.Min(claim).IsZero() {
			picks, demand = append(picks, i), demand.Minus(claim)
		}
	}
	return picks
}

// approximate serves only to rank claims. Whether they cover is always decided exactly.
func approximate(a Amounts, names []corev1.ResourceName) []float64 {
	values := make([]float64, len(names))
	for i, name := range names {
		q := a[name]
		values[i] = q.AsApproximateFloat64()
	}
	return values
}

// bestPick ranks the claims that have a size; those already picked have none.
func bestPick(need, supply []float64, sizes [][]float64) int {
	best, bestGain, bestWaste := -1, 0.0, 0.0
	for i, size := range sizes {
		var gain, waste float64
		for r, have := range size {
			useful := min(have, need[r])
			if useful > 0 {
				gain += useful / need[r]
			}
			if have > useful {
				waste += (have - useful) / supply[r]
			}
		}
		if gain > bestGain || gain == bestGain && waste < bestWaste {
			best, bestGain, bestWaste = i, gain, waste
		}
	}
	return best
}

// dropRedundant drops the picks that later ones have made needless.
func dropRedundant(picks []int, claims []Amounts, covered, target Amounts) []int {
	var kept []int
	for _, i := range picks {
		if without := covered.Minus(claims[i]); target.Within(without) {
			covered = without
		} else {
			kept = append(kept, i)
		}
	}
	slices.Sort(kept)
	return kept
}
