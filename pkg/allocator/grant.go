package allocator

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Pool is the state of a pool before a round of grants.
type Pool struct {
	// Hard is the size of the pool.
	Hard Amounts
	// Granted is what all claims hold, whether or not they take part in the round.
	Granted Amounts
	// Draining is, by namespace, what claims gave up and pods may still use.
	Draining map[string]Amounts
	// Ordered stops later requests from passing a waiting one on the resources that it names.
	Ordered bool
}

// Request is a claim that asks for more than it holds.
type Request struct {
	Namespace string
	// Ask is all that the claim wants.
	Ask Amounts
	// Held is the part of Ask that it has already.
	Held Amounts
}

// Verdict is the answer to a Request.
type Verdict int

// A request keeps what it held under every verdict but Granted.
const (
	// Exhausted means that too little is free now.
	Exhausted Verdict = iota
	// Granted means that the claim holds all that it asks.
	Granted
	// Queued means that an older request waits for some of the same resources.
	Queued
	// TooLarge means that the request would not fit an empty pool. It blocks nobody.
	TooLarge
	// Overcommitted means that the pool has granted more than it has.
	Overcommitted
)

// Decision is a Verdict with its particulars.
type Decision struct {
	Verdict Verdict
	// Lacking names, sorted, the resources that stand in the way.
	Lacking []corev1.ResourceName
	// TakenOver is the part of a grant that comes out of what drains in the request's namespace.
	TakenOver Amounts
}

// Grant serves requests in the order given, which should be oldest first, each whole or not at all.
// It returns a decision for each, and the resources that any later request would have to queue for.
// Capacity that drains in a namespace is free for requests of that namespace only.
func Grant(pool Pool, requests []Request) (decisions []Decision, queued []corev1.ResourceName) {
	r := round{Pool: pool, held: pool.Granted, queued: map[corev1.ResourceName]bool{}}
	r.Draining = maps.Clone(pool.Draining)
	for _, draining := range pool.Draining {
		r.held = r.held.Plus(draining)
	}
	decisions = make([]Decision, len(requests))
	for i, request := range requests {
		decisions[i] = r.serve(request)
	}
	return decisions, slices.Sorted(maps.Keys(r.queued))
}

type round struct {
	Pool
	held   Amounts // granted and draining
	queued map[corev1.ResourceName]bool
}

func (r *round) serve(request Request) Decision {
	need := request.Ask.Minus(request.Held).NonZero()
	switch {
	case len(need) == 0:
		return Decision{Verdict: Granted}
	case !request.Ask.Within(r.Hard):
		return Decision{Verdict: TooLarge, Lacking: request.Ask.Above(r.Hard)}
	case !r.Granted.Within(r.Hard):
		return Decision{Verdict: Overcommitted, Lacking: need.Names()}
	}
	own := r.Draining[request.Namespace]
	if lacking := need.Above(r.Hard.Plus(own).Minus(r.held)); len(lacking) > 0 {
		return r.wait(request, Exhausted, lacking)
	}
	if behind := slices.DeleteFunc(need.Names(), func(name corev1.ResourceName) bool { return !r.queued[name] }); len(behind) > 0 {
		return r.wait(request, Queued, behind)
	}
	r.held = r.held.Plus(need.Minus(own))
	if len(own) == 0 {
		return Decision{Verdict: Granted}
	}
	r.Draining[request.Namespace] = own.Minus(need)
	return Decision{Verdict: Granted, TakenOver: need.Min(own).NonZero()}
}

func (r *round) wait(request Request, verdict Verdict, lacking []corev1.ResourceName) Decision {
	if r.Ordered {
		for name := range request.Ask.NonZero() {
			r.queued[name] = true
		}
	}
	return Decision{Verdict: verdict, Lacking: lacking}
}
