package pod

import (
	"cmp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// maxNames bounds the resources of a container or a pod, and its node selector.
const maxNames = 256

// Resources are the requests and limits of a container or of a whole pod.
type Resources struct {
	Requests, Limits corev1.ResourceList
}

// ReadResources reads a ResourceRequirements. As in a pod that the API server
// has defaulted, a limit stands in for a missing request.
func ReadResources(requirements document.Value) (Resources, error) {
	r, err := readUndefaulted(requirements)
	for name, limit := range r.Limits {
		if _, requested := r.Requests[name]; !requested {
			put(&r.Requests, name, limit)
		}
	}
	return r, err
}

func readUndefaulted(requirements document.Value) (r Resources, err error) {
	err = requirements.Fields(func(name []byte, list document.Value) (err error) {
		switch string(name) {
		case "requests":
			r.Requests, err = readList(list)
		case "limits":
			r.Limits, err = readList(list)
		}
		return err
	})
	return r, err
}

func readList(list document.Value) (amounts corev1.ResourceList, err error) {
	err = list.Fields(func(name []byte, v document.Value) error {
		amount, err := v.Quantity()
		if err != nil {
			return err
		}
		if len(amounts) == maxNames {
			return list.TooMany(maxNames, "resources")
		}
		if amount.Sign() < 0 {
			return v.Invalid("must not be negative")
		}
		put(&amounts, corev1.ResourceName(name), amount)
		return nil
	})
	return amounts, err
}

// Add adds other to r.
func (r *Resources) Add(other Resources) {
	add(&r.Requests, other.Requests)
	add(&r.Limits, other.Limits)
}

// Raise lifts each amount in r to at least other's.
func (r *Resources) Raise(other Resources) {
	raise(&r.Requests, other.Requests)
	raise(&r.Limits, other.Limits)
}

// podResources gathers the parts of a pod spec that decide its size.
type podResources struct {
	// running is all that runs for the pod's whole life; sidecars is the part
	// of it that the init containers read so far have started.
	running, sidecars Resources
	// startup is the most that any init step needs.
	startup  Resources
	podLevel Resources
	overhead corev1.ResourceList
}

func (p *podResources) addContainer(_ int, container document.Value) error {
	r, err := ReadResources(container.Get("resources"))
	if p.running.Requests == nil && p.running.Limits == nil {
		p.running = r
	} else {
		p.running.Add(r)
	}
	return cmp.Or(err, p.checkSize(container))
}

func (p *podResources) addInitContainer(_ int, container document.Value) error {
	r, err := ReadResources(container.Get("resources"))
	if err != nil {
		return err
	}
	policy, err := container.Get("restartPolicy").Text()
	if policy == string(corev1.ContainerRestartPolicyAlways) {
		p.running.Add(r)
		p.sidecars.Add(r)
		return p.checkSize(container)
	}
	r.Add(p.sidecars)
	p.startup.Raise(r)
	return cmp.Or(err, p.checkSize(container))
}

func (p *podResources) checkSize(container document.Value) error {
	if max(len(p.running.Requests), len(p.startup.Requests)) > maxNames {
		return container.TooMany(maxNames, "resources in a pod")
	}
	return nil
}

// total sizes the pod as the scheduler does.
func (p *podResources) total() Resources {
	total := p.running
	total.Raise(p.startup)
	for name, limit := range p.podLevel.Limits {
		if !isPodLevel(name) {
			continue
		}
		put(&total.Limits, name, limit)
		// The API server defaults a pod's request to its containers' requests,
		// and else to its limit. Huge pages cannot be overcommitted.
		if _, requested := total.Requests[name]; !requested || isHugePages(name) {
			put(&total.Requests, name, limit)
		}
	}
	for name, request := range p.podLevel.Requests {
		if isPodLevel(name) {
			put(&total.Requests, name, request)
		}
	}
	add(&total.Requests, p.overhead)
	for name, overhead := range p.overhead {
		if limit := total.Limits[name]; !limit.IsZero() {
			add(&total.Limits, corev1.ResourceList{name: overhead})
		}
	}
	return total
}

func isPodLevel(name corev1.ResourceName) bool {
	return name == corev1.ResourceCPU || name == corev1.ResourceMemory || isHugePages(name)
}

func isHugePages(name corev1.ResourceName) bool {
	return strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix)
}
