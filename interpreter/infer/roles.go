package infer

import (
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// role is a part of the spec that holds one pod, and perhaps how many there are.
type role struct {
	spot
	pod pod
	// counts multiply, outermost first.
	counts []spot
}

var countNames = []string{"replicas", "replicaCount", "instances", "count", "parallelism"}

// findRoles returns the pods that have a part of the spec to themselves.
func findRoles(pods []pod) (roles []role) {
	for _, p := range pods {
		lineage := p.lineage()
		at := slices.IndexFunc(lineage, spot.isElement)
		if at < 0 {
			at = slices.IndexFunc(lineage, func(s spot) bool { return s.depth() > 1 && holdsOnly(s, p, pods) })
		}
		if at < 0 || p.partial() || !holdsOnly(lineage[at], p, pods) || slices.ContainsFunc(lineage[at+1:], spot.isElement) {
			continue
		}
		r := role{spot: lineage[at], pod: p, counts: countsIn(lineage[at:])}
		if r.depth() < p.depth() || len(r.counts) > 0 {
			roles = append(roles, r)
		}
	}
	return roles
}

func holdsOnly(s spot, p pod, pods []pod) bool {
	return !slices.ContainsFunc(pods, func(other pod) bool { return other.String() != p.String() && s.contains(other.path) })
}

func countsIn(lineage []spot) (counts []spot) {
	for _, s := range lineage {
		count, ok := s.first(openapi.Integer, countNames...)
		if !ok {
			continue
		}
		counts = append(counts, count)
		for _, other := range s.children() {
			name := split(other.name)
			if other.Is(openapi.Integer) && name.include("pods hosts nodes") && name.include("num per") && !name.include("min max") {
				counts = append(counts, other)
			}
		}
	}
	return counts
}

func (r role) counted() bool {
	return len(r.counts) > 0
}

// sizable reports whether a component would tell the whole truth about the role.
func (r role) sizable() bool {
	multiplied := slices.ContainsFunc(r.parent.lineage(), func(s spot) bool { return s.Field("replicas").Is(openapi.Integer) })
	return len(r.counts) <= 2 && !r.pod.sizedElsewhere() && !multiplied && !split(r.name).include("daemon")
}

func (r role) component() v1alpha1.Component {
	component := v1alpha1.Component{Each: r.String(), Name: r.naming(), PodShape: r.pod.shape(r.spot)}
	if len(r.counts) > 0 {
		component.Replicas = &v1alpha1.Count{Path: r.counts[0].from(r.spot)}
	}
	if len(r.counts) > 1 {
		component.PodsPerReplica = &v1alpha1.Count{Path: r.counts[1].from(r.spot)}
	}
	return component
}

func (r role) naming() *v1alpha1.Text {
	own := strings.Join(split(r.name).trim("spec specs group groups template config"), "-")
	switch {
	case !r.isElement():
		return &v1alpha1.Text{Value: own}
	case r.path.Has(document.EachField):
		return &v1alpha1.Text{CEL: "key.lowerAscii()"}
	}
	for _, name := range slices.Concat(r.parent.XListMapKeys, []string{"name"}, r.Required) {
		if r.Field(name).Is(openapi.String) && (split(name).endIn("name") || slices.Equal(r.parent.XListMapKeys, []string{name})) {
			return &v1alpha1.Text{Path: r.field(name).from(r.spot)}
		}
	}
	return &v1alpha1.Text{CEL: "'" + own + "-' + string(index)"}
}
