package infer

import (
	"maps"
	"slices"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// groupNames writes an entry for each kind, and one with each for every part of
// the spec that holds many names, so that their common path is written once.
func groupNames(byKind map[string][]spot) (sources []v1alpha1.DependencySource) {
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		rest, groups := gather(byKind[kind], 2)
		if len(rest) > 0 {
			groups = slices.Insert(groups, 0, nameGroup{names: rest})
		}
		for _, group := range groups {
			source := v1alpha1.DependencySource{Kind: kind, Each: group.base.String()}
			for _, name := range group.names {
				source.Names = append(source.Names, name.from(group.base))
			}
			sources = append(sources, source)
		}
	}
	return sources
}

type nameGroup struct {
	base  spot
	names []spot
}

// gather groups names, which are in the schema's order, under their deepest
// ancestors from depth on that hold enough of them. It returns the others too.
func gather(names []spot, depth int) (rest []spot, groups []nameGroup) {
	const enough = 8
	for len(names) > 0 {
		run := 1
		if names[0].depth() <= depth {
			rest, names = append(rest, names[0]), names[1:]
			continue
		}
		base := names[0].lineage()[depth-1]
		for run < len(names) && base.contains(names[run].path) {
			run++
		}
		own, inner := gather(names[:run], depth+1)
		if groups = append(groups, inner...); len(own) >= enough {
			groups = append(groups, nameGroup{base, own})
		} else {
			rest = append(rest, own...)
		}
		names = names[run:]
	}
	return rest, groups
}
