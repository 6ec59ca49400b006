package capacity

import (
	"context"
	"math"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
)

// poolDialect is how one project spells a pool.
type poolDialect struct {
	kind
	// grantedField names the sum of grants in status.allocation, and claimsField the count of claims in status.
	grantedField, claimsField string
	// write sets the hub's status.
	write  func(*fleet, poolTotals, *document.Patch) error
	retain func(ctx context.Context, desired, observed document.Value, patch *document.Patch) error
}

// allocation is the figures of one cluster's share of a pool, or their sums.
type allocation struct {
	hard, granted, draining, available allocator.Amounts
	claims, waiting                    int32
}

// poolShare is one cluster's part of a pool.
type poolShare struct {
	member
	allocation
	reported bool
}

// poolTotals adds up the shares that have reported.
type poolTotals struct {
	allocation
	shares []poolShare
	// silent names the clusters that have not reported.
	silent []string
}

func (d poolDialect) interpreter() interpreter.Interpreter {
	i := d.kind.interpreter()
	i.Retain, i.Aggregate = d.retain, d.aggregate
	i.Health = func(context.Context, document.Value) (interpreter.Verdict, error) {
		return interpreter.Verdict{Healthy: true, Reason: "a pool is always healthy: moving it would not help its claims"}, nil
	}
	return i
}

func (d poolDialect) read(r *reader, m member) poolShare {
	amounts := m.status.Get("allocation")
	return poolShare{member: m, reported: len(m.conditions) > 0 || !amounts.Empty(), allocation: allocation{
		hard: r.amounts(amounts.Get("hard")), granted: r.amounts(amounts.Get(d.grantedField)),
		draining: r.amounts(amounts.Get("draining")), available: r.amounts(amounts.Get("available")),
		claims: r.count(m.status.Get(d.claimsField)), waiting: r.count(m.status.Get("waitingClaims")),
	}}
}

func (d poolDialect) aggregate(_ context.Context, object document.Value, reports []interpreter.Member, patch *document.Patch) error {
	f, err := readFleet(object, reports)
	if err != nil {
		return err
	}
	var totals poolTotals
	for _, m := range f.members {
		var r reader
		if totals.add(d.read(&r, m)); r.err != nil {
			return inCluster(m.name, r.err)
		}
	}
	return d.write(f, totals, patch)
}

func (t *poolTotals) add(s poolShare) {
	t.shares = append(t.shares, s)
	t.hard, t.granted = t.hard.Plus(s.hard), t.granted.Plus(s.granted)
	t.draining, t.available = t.draining.Plus(s.draining), t.available.Plus(s.available)
	t.claims, t.waiting = addCounts(t.claims, s.claims), addCounts(t.waiting, s.waiting)
	if !s.reported {
		t.silent = append(t.silent, s.name)
	}
}

func addCounts(a, b int32) int32 {
	return int32(min(int64(a)+int64(b), math.MaxInt32))
}
