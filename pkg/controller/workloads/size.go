package workloads

import (
	"context"
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	internalcapacity "github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// podSizesAnnotation records, on a claim, the pods that it has room for in each role. It lets a
// rollout outlast the agent that saw it begin.
const podSizesAnnotation = "dragoman.io/pod-sizes"

var serviceHeadroom = capacity.Headroom{Percent: 25}

// size is what a workload needs.
type size struct {
	roles    []role
	finished bool
}

type role struct {
	name string
	// count includes the headroom.
	count int64
	// pod is what a quota charges for one pod of the current template.
	pod allocator.Amounts
	// earlier holds the same for earlier templates that were larger in some resource.
	earlier []allocator.Amounts
}

func measure(ctx context.Context, kind interpreter.Kind, workload *unstructured.Unstructured) (s size, _ error) {
	if kind.Err != nil {
		return s, kind.Err
	}
	raw, err := workload.MarshalJSON()
	if err != nil {
		return s, err
	}
	object, err := document.Parse(raw)
	if err != nil {
		return s, err
	}
	headroom := serviceHeadroom
	if kind.Finished != nil {
		headroom = capacity.Headroom{}
		if s.finished, err = kind.Finished(ctx, object); err != nil || s.finished {
			return s, err
		}
	}
	if headroom, err = capacity.ReadHeadroom(object, headroom); err != nil {
		return s, err
	}
	sets, err := kind.Pods(ctx, object)
	for _, set := range sets {
		s.roles = append(s.roles, role{name: set.Name, count: headroom.Over(set.Count), pod: capacity.PodUsage(set.Resources)})
	}
	return s, err
}

// recall adds the larger pods that a claim has had room for, and reports whether there are any.
func (s size) recall(claim *v1alpha1.CapacityClaim) (found bool) {
	var record map[string][]v1alpha1.ResourceList
	if claim == nil || json.Unmarshal([]byte(claim.Annotations[podSizesAnnotation]), &record) != nil {
		return false
	}
	for i := range s.roles {
		r := &s.roles[i]
		for _, list := range record[r.name] {
			if pod := internalcapacity.ReadStatus(list); !pod.Within(r.pod) && !slices.ContainsFunc(r.earlier, pod.Equal) {
				r.earlier, found = append(r.earlier, pod), true
			}
		}
	}
	return found
}

// forgetUnused drops the earlier sizes that none of the pods has, and reports whether any is left.
// Admission can add to a pod, so one counts if it has at least the earlier amount of all that shrank.
func (s size) forgetUnused(pods []allocator.Amounts) (left bool) {
	pods = slices.DeleteFunc(slices.Clone(pods), func(pod allocator.Amounts) bool {
		return slices.ContainsFunc(s.roles, func(r role) bool { return r.pod.Equal(pod) })
	})
	for i := range s.roles {
		r := &s.roles[i]
		r.earlier = slices.DeleteFunc(r.earlier, func(earlier allocator.Amounts) bool {
			return !slices.ContainsFunc(pods, earlier.Only(earlier.Above(r.pod)...).Within)
		})
		left = left || len(r.earlier) > 0
	}
	return left
}

// demand is enough for every pod to be of any size that is still in use.
func (s size) demand() (total allocator.Amounts) {
	for _, r := range s.roles {
		largest := r.pod
		for _, earlier := range r.earlier {
			largest = largest.Max(earlier)
		}
		total = total.Plus(largest.Times(r.count))
	}
	return total
}

func (s size) record() map[string][]v1alpha1.ResourceList {
	record := map[string][]v1alpha1.ResourceList{}
	for _, r := range s.roles {
		for _, pod := range append(slices.Clone(r.earlier), r.pod) {
			record[r.name] = append(record[r.name], pod.List())
		}
	}
	return record
}
