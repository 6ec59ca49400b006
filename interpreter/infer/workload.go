package infer

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// workload infers replicas, and the template or the components.
func (in *inference) workload() {
	var pods []pod
	if in.namespaced {
		pods = in.findPods()
	}
	roles := findRoles(pods)
	scale, scalable := in.scale()
	// A count inside one of several roles is not the workload's.
	oneOfSeveral := scalable && slices.ContainsFunc(roles, func(r role) bool { return r.contains(scale.path) && (len(roles) > 1 || r.isElement()) })
	var sized []pod
	switch {
	case oneOfSeveral:
		sized = in.components(roles)
		in.remark("replicas", "The scale subresource names %s, which counts only one role. The workload is placed whole.", scale)
		if len(sized) == 0 {
			in.Spec.Replicas = &v1alpha1.Count{Path: scale.String(), Whole: true}
		}
	case scalable:
		in.replicas(scale)
		sized = in.scaledPod(scale, pods)
	case len(pods) == 0:
	case in.root.Field("status") == nil && !in.root.Open():
		in.remark("template", "The kind has no status, so it describes pods but does not run them.")
	case in.root.Field("status").Has("desiredNumberScheduled"):
		in.remark("template", "status.desiredNumberScheduled says that it runs a pod on each node, so it has no count.")
	case slices.ContainsFunc(roles, role.counted) && (len(roles) > 1 || roles[0].isElement()):
		sized = in.components(roles)
	case len(pods) == 1:
		sized = in.template(pods[0])
	}
	in.unsized(slices.DeleteFunc(pods, func(p pod) bool {
		return slices.ContainsFunc(sized, func(other pod) bool { return other.String() == p.String() })
	}))
}

// scale returns the field that the scale subresource writes. Its Node is nil where there is no schema.
func (in *inference) scale() (spot, bool) {
	if in.version.Subresources == nil || in.version.Subresources.Scale == nil {
		if count, ok := in.root.field("spec").first(openapi.Integer, countNames...); ok {
			in.remark("replicas", "Left out: replicas. The CRD has no scale subresource, so nothing says that %s may be divided.", count)
		} else {
			in.remark("replicas", "Left out: replicas. The CRD has no scale subresource.")
		}
		return spot{}, false
	}
	text := in.version.Subresources.Scale.SpecReplicasPath
	path, err := document.ParsePath(text)
	s, open := in.root, false
	for _, step := range path.Steps {
		open = open || s.exists() && s.Open()
		if s.Is(openapi.Map) {
			s = s.step(step, s.Element(), step.Name)
		} else {
			s = s.field(step.Name)
		}
	}
	plain := err == nil && s.depth() > 1 && !slices.ContainsFunc(path.Steps, func(step document.Step) bool { return step.Type != document.Field })
	if !plain || !s.Is(openapi.Integer, openapi.Number, openapi.IntOrString, openapi.Unknown) && (s.exists() || !open) {
		in.remark("replicas", "Left out: replicas. The scale subresource names %s, which is not an integer in the schema.", text)
		return spot{}, false
	}
	return s, true
}

func (in *inference) replicas(scale spot) {
	target := in.Spec.Target
	in.Spec.Replicas = &v1alpha1.Count{Path: scale.String(), Whole: true}
	switch {
	case rule.HasBundledComponents(schema.GroupVersionKind{Group: target.Group, Version: in.version.Name, Kind: target.Kind}):
		in.remark("replicas", "The scale subresource names %s. It is placed whole, because Karmada knows the kind's components.", scale)
	case in.options.Whole:
		in.remark("replicas", "The scale subresource names %s. Drop whole if the replicas can be spread over clusters.", scale)
	default:
		in.Spec.Replicas.Whole = false
		in.remark("replicas", "The scale subresource names %s, so Karmada may divide it.", scale)
		in.remark("replicas", "For a database or a quorum, write {path: %s, whole: true}.", scale)
	}
}

// scaledPod finds what one replica is: the only pod, or the only one beside the count.
func (in *inference) scaledPod(scale spot, pods []pod) []pod {
	if scale.name != "replicas" && scale.parent.Has("replicas") {
		in.remark("template", "Left out: requests. One of %s may be several pods, because replicas stands beside it.", scale)
		return nil
	}
	candidates := slices.DeleteFunc(slices.Clone(pods), pod.partial)
	if len(candidates) > 1 {
		candidates = slices.DeleteFunc(candidates, func(p pod) bool { return !scale.parent.contains(p.path) || p.depth() > scale.depth() })
	} else if own := ownContainer(*scale.parent); len(candidates) == 0 && own.Resources != "" {
		in.Spec.PodShape = own
		in.remark("resources", "%s holds requests and limits, and stands beside the count.", own.Resources)
	}
	if len(candidates) != 1 {
		return nil
	}
	return in.template(candidates[0])
}

func (in *inference) template(p pod) []pod {
	if !p.path.Single() || p.partial() || p.sizedElsewhere() {
		return nil
	}
	in.Spec.PodShape = p.shape(in.root)
	in.remark("template", "%s It gives requests, placement and dependencies.", p.evidence())
	// A pod spec's own resources are the whole pod's, unless an image stands beside them.
	beside := *p.parent
	if p.bare {
		beside = p.spot
	}
	if own := ownContainer(beside); own.Resources != "" && (!p.bare || p.Has("image")) {
		in.Spec.Resources = own.Resources
		in.remark("resources", "%s is taken for a container that the operator adds.", own.Resources)
	}
	return []pod{p}
}

// components takes all of the roles or none, because some would understate the workload.
func (in *inference) components(roles []role) (sized []pod) {
	if slices.ContainsFunc(roles, func(r role) bool { return !r.sizable() }) {
		return nil
	}
	for _, r := range roles {
		in.Spec.Components, sized = append(in.Spec.Components, r.component()), append(sized, r.pod)
		if r.counted() {
			in.remark("components", "%s Counted by %s.", r.pod.evidence(), some(r.counts))
		} else {
			in.remark("components", "%s It has no count, so it is one pod.", r.pod.evidence())
		}
	}
	return sized
}

// unsized still takes the dependencies of pods whose number or size is not known.
func (in *inference) unsized(pods []pod) {
	for _, p := range pods {
		shape := p.shape(in.root)
		in.Spec.Dependencies = append(in.Spec.Dependencies, v1alpha1.DependencySource{Template: shape.Template, PodSpec: shape.PodSpec})
	}
	if len(pods) > 0 {
		in.remark("template", "Left out of the workload's size: %s. The CRD does not say how many of these pods run, or how large they are. Their dependencies count.", some(pods))
	}
}
