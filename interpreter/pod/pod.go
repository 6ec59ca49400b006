package pod

import (
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Pod is what one pod needs of a node.
type Pod struct {
	Resources
	Placement
}

// Set is a number of equal pods that play one role in a workload.
type Set struct {
	Name  string
	Count int32
	Pod
}

// Placement is what narrows the nodes that a pod may run on.
type Placement struct {
	workv1alpha2.NodeClaim
	PriorityClassName string
}

// Read reads a PodSpec. Its resources are those that the scheduler counts:
// sidecars, init containers, pod-level resources and overhead included.
func Read(spec document.Value) (Pod, error) {
	var (
		pod   Pod
		parts podResources
	)
	err := spec.Fields(func(name []byte, field document.Value) (err error) {
		switch string(name) {
		case "containers":
			err = field.Items(parts.addContainer)
		case "initContainers":
			err = field.Items(parts.addInitContainer)
		case "resources":
			parts.podLevel, err = readUndefaulted(field)
		case "overhead":
			parts.overhead, err = readList(field)
		default:
			err = pod.readField(name, field)
		}
		return err
	})
	pod.Resources = parts.total()
	return pod, err
}

// Overlay reads nodeSelector, tolerations, affinity and priorityClassName from
// any object that has them. Node selectors merge; each of the others, when
// present, replaces what p held.
func (p *Placement) Overlay(object document.Value) error {
	return object.Fields(p.readField)
}

func (p *Placement) readField(name []byte, field document.Value) (err error) {
	if field.Empty() {
		return nil
	}
	switch string(name) {
	case "nodeSelector":
		err = field.Fields(func(key []byte, value document.Value) (err error) {
			if p.NodeSelector == nil {
				p.NodeSelector = map[string]string{}
			} else if len(p.NodeSelector) == maxNames {
				return field.TooMany(maxNames, "labels")
			}
			p.NodeSelector[string(key)], err = value.Text()
			return err
		})
	case "tolerations":
		p.Tolerations = nil
		err = document.Decode(field, &p.Tolerations)
	case "affinity":
		if required := field.Get("nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"); required.Exists() {
			p.HardNodeAffinity = &corev1.NodeSelector{}
			err = document.Decode(required, p.HardNodeAffinity)
		}
	case "priorityClassName":
		p.PriorityClassName, err = field.Text()
	}
	return err
}

// Requirements returns the pod in Karmada's terms, or nil if it needs nothing.
// The result may share its maps with the pod.
func (p Pod) Requirements() *workv1alpha2.ComponentReplicaRequirements {
	requirements := workv1alpha2.ComponentReplicaRequirements{PriorityClassName: p.PriorityClassName, ResourceRequest: withoutZeros(p.Requests)}
	if p.HardNodeAffinity != nil || len(p.NodeSelector) > 0 || len(p.Tolerations) > 0 {
		requirements.NodeClaim = &p.NodeClaim
	}
	if requirements.NodeClaim == nil && len(requirements.ResourceRequest) == 0 && p.PriorityClassName == "" {
		return nil
	}
	return &requirements
}

// Largest returns a pod that is as large as any in the sets, resource by
// resource, so that a node with room for it has room for each of them. It takes
// its placement from the largest single pod. Empty sets count only when all are.
func Largest(sets []Set) Pod {
	if len(sets) == 1 {
		return sets[0].Pod
	}
	populated := false
	for _, set := range sets {
		populated = populated || set.Count > 0
	}
	var (
		largest Pod
		leader  *Set
	)
	for i := range sets {
		set := &sets[i]
		if populated && set.Count == 0 {
			continue
		}
		largest.Raise(set.Resources)
		if leader == nil || outweighs(set.Requests, leader.Requests) {
			leader, largest.Placement = set, set.Placement
		}
	}
	return largest
}

// outweighs orders pods by devices, which tie a pod to particular nodes, then
// by CPU, then by memory.
func outweighs(a, b corev1.ResourceList) bool {
	if devicesA, devicesB := devices(a), devices(b); devicesA != devicesB {
		return devicesA > devicesB
	}
	if order := a.Cpu().Cmp(*b.Cpu()); order != 0 {
		return order > 0
	}
	return a.Memory().Cmp(*b.Memory()) > 0
}

func devices(requests corev1.ResourceList) (count int64) {
	for name, amount := range requests {
		if !isPodLevel(name) && name != corev1.ResourceEphemeralStorage {
			count += amount.Value()
		}
	}
	return count
}
