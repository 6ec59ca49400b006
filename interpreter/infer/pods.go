package infer

import (
	"regexp"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// pod is a pod template, or a bare pod spec.
type pod struct {
	spot
	bare bool
	// opaque says that it has no schema, and was known by its description.
	opaque bool
}

// podFields are the fields that reading a pod spec looks at, with their types.
var podFields = map[string]openapi.Type{
	"containers": openapi.List, "initContainers": openapi.List, "ephemeralContainers": openapi.List, "volumes": openapi.List,
	"imagePullSecrets": openapi.List, "tolerations": openapi.List, "serviceAccountName": openapi.String, "serviceAccount": openapi.String,
	"priorityClassName": openapi.String, "nodeSelector": openapi.Map, "affinity": openapi.Object,
}

// conventional reports whether the fields that a pod spec also has are of the same types as there.
func conventional(s spot, names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		field, wanted := s.Field(name), podFields[name]
		if wanted == openapi.Unknown || field == nil || field.Opaque() {
			return false
		}
		return !field.Is(wanted) || wanted == openapi.List && !field.Element().Is(openapi.Object, openapi.Unknown)
	})
}

func isPodSpec(s spot) bool {
	containers := s.Field("containers")
	if !containers.Is(openapi.List) || !conventional(s, s.Names()...) {
		return false
	}
	container := containers.Element()
	return container.Has("image") || container.Open() && (s.depth() > 1 && s.name == "spec" || s.HasAny("volumes", "nodeSelector"))
}

var mentionsPods = regexp.MustCompile(`\bpods?\b|podtemplate`)

// isOpaqueTemplate covers CRDs that leave out the pod's schema, to stay small.
func isOpaqueTemplate(s spot) bool {
	spec, name := s.Field("spec"), split(s.name).trim("spec")
	if opaque := spec == nil && s.Open() || spec != nil && spec.Opaque(); !opaque || !name.endIn("template") {
		return false
	}
	if name.include("claim service " + workloadWords) {
		return false
	}
	return name.include("pod") || s.Has("volumeClaimTemplates") || mentionsPods.MatchString(gist(s.description())) ||
		s.parent.Has("replicas", "selector") && s.description() == ""
}

const workloadWords vocabulary = "job deployment set"

// isOpaqueWorkload spots the likes of a jobTemplate, whose pod is where Kubernetes keeps it.
func isOpaqueWorkload(s spot) bool {
	name := split(s.name)
	return name.endIn("template") && name.trim("template").endIn(workloadWords) && (s.Opaque() || s.Has("spec") && s.Field("spec").Opaque())
}

func (in *inference) findPods() (pods []pod) {
	var unread []spot
	in.root.search(func(s spot) bool {
		switch {
		case isPodSpec(s.field("spec")):
			pods = append(pods, pod{spot: s})
			return false
		case isPodSpec(s):
			pods = append(pods, pod{spot: s, bare: true})
		case isOpaqueTemplate(s):
			pods = append(pods, pod{spot: s, opaque: true})
			return false
		case isOpaqueWorkload(s):
			inner := s.field("spec", "template")
			inner.Node = &openapi.Node{}
			pods = append(pods, pod{spot: inner, opaque: true})
			return false
		case s.Open() && split(s.name).endIn("template"):
			unread = append(unread, s)
		}
		return !podFieldOf(s)
	})
	if len(unread) > 0 {
		in.remark("template", "Left out, because no schema says whether they are pod templates: %s.", some(unread))
	}
	return pods
}

// podFieldOf reports whether s is a field that reading its parent as a pod spec covers.
func podFieldOf(s spot) bool {
	return !s.isElement() && podFields[s.name] != openapi.Unknown && isPodSpec(*s.parent)
}

// partial reports whether the pod only adjusts one that the operator builds.
func (p pod) partial() bool {
	return slices.ContainsFunc(p.lineage(), func(s spot) bool {
		return split(s.name).include("override overrides patch patches default defaults overlay sidecar sidecars hook hooks")
	})
}

// sizedElsewhere reports whether amounts stand beside the pod, in the operator's own terms.
func (p pod) sizedElsewhere() bool {
	return p.parent.HasAny("cores", "cpu", "memory", "resource")
}

func (p pod) shape(from spot) v1alpha1.PodShape {
	if p.bare {
		return v1alpha1.PodShape{PodSpec: p.from(from)}
	}
	return v1alpha1.PodShape{Template: p.from(from)}
}

func (p pod) evidence() string {
	switch {
	case p.opaque:
		return p.String() + " has no schema, and is described as a pod template."
	case p.bare:
		return p.String() + " has the shape of a pod spec."
	}
	return p.String() + " has the shape of a pod template."
}

// ownContainer describes the pod of an operator that takes resources and placement, but no template.
func ownContainer(s spot) (shape v1alpha1.PodShape) {
	if !s.Field("resources").Has("requests", "limits") || !s.Field("resources", "requests").Is(openapi.Map) {
		return shape
	}
	shape.Resources = s.field("resources").String()
	if s.HasAny("nodeSelector", "tolerations") && conventional(s, "nodeSelector", "tolerations", "affinity", "priorityClassName") {
		shape.Placement = []string{s.String()}
	}
	return shape
}
