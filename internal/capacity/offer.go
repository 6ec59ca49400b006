package capacity

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Offers returns the pools among which a claim in a namespace may choose. The agent runs in home.
func Offers(pools []*Pool, namespace *corev1.Namespace, home string) []allocator.Offer {
	var offers []allocator.Offer
	for _, p := range pools {
		if len(p.Problems) == 0 && p.Object.DeletionTimestamp == nil && p.Selects(namespace, home) {
			offers = append(offers, allocator.Offer{Name: p.Object.Name, Hard: p.Hard, Free: p.freeFor(namespace.Name)})
		}
	}
	return offers
}

// Held returns what the pool's status shows as granted or draining.
func (p *Pool) Held() allocator.Amounts {
	allocation := p.Object.Status.Allocation
	return ReadStatus(allocation.Granted).Plus(ReadStatus(allocation.Draining))
}

// freeFor returns what a new claim in the namespace would be granted, going by the pool's status.
func (p *Pool) freeFor(namespace string) allocator.Amounts {
	status := &p.Object.Status
	if meta.IsStatusConditionFalse(status.Conditions, v1alpha1.PoolReady) {
		return nil
	}
	room := p.Hard
	if i, found := slices.BinarySearchFunc(status.Namespaces, namespace, func(a v1alpha1.NamespaceAccount, name string) int {
		return strings.Compare(a.Name, name)
	}); found {
		room = room.Plus(ReadStatus(status.Namespaces[i].Draining))
	}
	free := room.Minus(p.Held())
	return free.Minus(free.Only(status.Queued...))
}
