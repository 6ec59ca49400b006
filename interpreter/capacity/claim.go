package capacity

import (
	"context"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// claimDialect is how one project spells a claim.
type claimDialect struct {
	kind
	// read returns what a member's status says of a claim.
	read func(*reader, member) holding
	// write sets the hub's status.
	write func(*fleet, claimTotals, *document.Patch) error
	// retain, if set, keeps more than the pool.
	retain func(retention) error
}

// holding is one cluster's part of a claim.
type holding struct {
	member
	reported, released bool
	pool               string
	granted, short     allocator.Amounts
	// held says that the claim has capacity, even where its status does not say how much.
	held bool
	// reason and message say why it holds what it does.
	reason, message string
}

// claimTotals adds up the holdings of a fleet.
type claimTotals struct {
	holdings []holding
	// wanted is the amounts in the hub's spec. The others are sums.
	wanted, shares, granted, short allocator.Amounts
	// pools and silent are sorted. The latter names the clusters that have not reported.
	pools, silent []string
}

// retention is the input and the output of Retain for a claim.
type retention struct {
	desired, observed document.Value
	holding           holding
	patch             *document.Patch
	// refusedPool is the hub's pool, if the claim cannot move there yet.
	refusedPool string
}

func (d claimDialect) interpreter() interpreter.Interpreter {
	i := d.kind.interpreter()
	i.Health, i.Retain, i.Aggregate, i.Prune = d.health, d.keepPool, d.aggregate, d.pruneChoice
	return i
}

// pruneChoice leaves it to each cluster to choose a pool, if this one did.
func (d claimDialect) pruneChoice(ctx context.Context, object document.Value, patch *document.Patch) error {
	if mark := annotation(object, v1alpha1.PoolChosenAnnotation); mark.Exists() && document.Equal(mark, object.Get("spec", "pool")) {
		patch.Field("spec", "pool").SetText("")
	}
	patch.Field("metadata", "annotations", v1alpha1.PoolChosenAnnotation).Remove()
	return d.prune(ctx, object, patch)
}

// holdingOf reads a member's own copy.
func (d claimDialect) holdingOf(object document.Value) (holding, error) {
	var r reader
	status := object.Get("status")
	h := d.read(&r, member{status: status, share: r.amounts(object.Get(d.amounts...)), conditions: r.conditions(status)})
	if h.released {
		h.released = r.int(status.Get("releasedGeneration")) >= r.int(object.Get("metadata", "generation"))
	}
	return h, r.err
}

// health fails only a claim that is starved, so that failover moves it and leaves one that works.
func (d claimDialect) health(_ context.Context, object document.Value) (interpreter.Verdict, error) {
	h, err := d.holdingOf(object)
	switch {
	case err != nil:
		return interpreter.Verdict{}, err
	case h.held:
		return interpreter.Verdict{Healthy: true, Reason: "the claim holds capacity"}, nil
	case h.released || h.share.IsZero():
		return interpreter.Verdict{Healthy: true, Reason: "the claim asks for nothing"}, nil
	}
	return interpreter.Verdict{Reason: "the claim asks for " + h.share.String() + " and holds nothing: " + h.message}, nil
}

// keepPool leaves the claim in the member's pool, unless the hub's author named another and nothing would be lost.
func (d claimDialect) keepPool(_ context.Context, desired, observed document.Value, patch *document.Patch) error {
	h, err := d.holdingOf(observed)
	r := reader{err}
	hubs, members := r.text(desired.Get("spec", "pool")), r.text(observed.Get("spec", "pool"))
	if members == "" && h.held {
		members = h.pool
	}
	// `karmadactl promote` carries one member's choice to the hub, along with its mark.
	open := hubs == "" || r.text(annotation(desired, v1alpha1.PoolChosenAnnotation)) == hubs
	if r.err != nil {
		return r.err
	}
	kept := retention{desired: desired, observed: observed, holding: h, patch: patch}
	if members != "" && members != hubs && (open || h.held) {
		patch.Field("spec", "pool").SetText(members)
		patch.Field("metadata", "annotations", v1alpha1.PoolChosenAnnotation).Set(annotation(observed, v1alpha1.PoolChosenAnnotation))
		if !open {
			kept.refusedPool = hubs
		}
	}
	if d.retain == nil {
		return nil
	}
	return d.retain(kept)
}

func (d claimDialect) aggregate(_ context.Context, object document.Value, reports []interpreter.Member, patch *document.Patch) error {
	f, err := readFleet(object, reports)
	r := reader{err}
	totals := claimTotals{wanted: r.amounts(object.Get(d.amounts...))}
	if r.err != nil {
		return r.err
	}
	for _, m := range f.members {
		if totals.add(d.read(&r, m)); r.err != nil {
			return inCluster(m.name, r.err)
		}
	}
	slices.Sort(totals.pools)
	return d.write(f, totals, patch)
}

func (t *claimTotals) add(h holding) {
	t.holdings = append(t.holdings, h)
	t.shares, t.granted, t.short = t.shares.Plus(h.share), t.granted.Plus(h.granted), t.short.Plus(h.short)
	if !h.reported {
		t.silent = append(t.silent, h.name)
	}
	if h.pool != "" && !slices.Contains(t.pools, h.pool) {
		t.pools = append(t.pools, h.pool)
	}
}
