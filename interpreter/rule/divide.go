package rule

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
)

func (c *component) divisible() bool {
	return c.replicas.revisable() && !c.replicas.path.rooted && isPlain(c.replicas.path.Path)
}

// group is a role whose replicas can be revised.
type group struct {
	replicas, size, share int64
	place                 *document.Patch
}

// divide revises the components so that their pods add up to total. Roles with
// a fixed count, such as a head, run in every cluster and come off first.
func (w *workload) divide(ctx context.Context, object document.Value, total int32, patch *document.Patch) error {
	var groups []group
	pods := int64(total)
	err := w.eachRole(ctx, object, patch, func(c *component, vars *expr.Vars) error {
		replicas, size, err := c.counts(ctx, vars)
		if err != nil || !c.divisible() || size == 0 {
			pods -= int64(replicas) * int64(size)
			return err
		}
		place, err := c.replicas.path.Locate(vars.Item.Patch)
		groups = append(groups, group{replicas: int64(replicas), size: int64(size), place: place})
		return err
	})
	if err != nil {
		return err
	}
	if !apportion(groups, max(pods, 0)) {
		return &document.Error{
			Path:    "replicas",
			Problem: fmt.Sprintf("cannot divide the groups into exactly %d pods: use a Duplicated policy, or place the workload in one cluster", total),
		}
	}
	for _, g := range groups {
		if g.share != g.replicas {
			g.place.SetInt(g.share)
		}
	}
	return nil
}

// apportion sets each group's share so that their pods add up exactly, as nearly
// in proportion to their present sizes as it can. It reports whether it could.
func apportion(groups []group, pods int64) bool {
	var present, sizes int64
	for _, g := range groups {
		present, sizes = present+g.replicas*g.size, sizes+g.size
	}
	// A group at zero stays there, unless all are.
	weights, whole := make([]int64, len(groups)), cmp.Or(present, sizes)
	var order []int
	rest := pods
	for i := range groups {
		if weights[i] = groups[i].replicas; present == 0 {
			weights[i] = 1
		}
		if weights[i] > 0 {
			order = append(order, i)
			groups[i].share = pods * weights[i] / whole
			rest -= groups[i].share * groups[i].size
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(pods*weights[b]%whole, pods*weights[a]%whole) })
	for _, i := range order {
		if groups[i].size <= rest {
			groups[i].share, rest = groups[i].share+1, rest-groups[i].size
		}
	}
	return rest == 0 || settle(groups, order, rest)
}

// maxSearch bounds the search in settle, which is exponential in the number of groups.
const maxSearch = 100_000

// settle places the pods that rounding left over when groups differ in size, by
// moving each share by ever more until the sum is exact.
func settle(groups []group, order []int, rest int64) bool {
	budget := maxSearch
	var search func(order []int, rest, reach int64) bool
	search = func(order []int, rest, reach int64) bool {
		if budget--; rest == 0 || len(order) == 0 || budget < 0 {
			return rest == 0
		}
		g := &groups[order[0]]
		for step := int64(0); step <= 2*reach && budget >= 0; step++ {
			// 0, 1, -1, 2, -2, ...
			change := (step + 1) / 2 * (step%2*2 - 1)
			if g.share+change >= 0 && search(order[1:], rest-change*g.size, reach) {
				g.share += change
				return true
			}
		}
		return false
	}
	for reach := int64(1); reach <= 64; reach *= 2 {
		if search(order, rest, reach) {
			return true
		}
	}
	return false
}
