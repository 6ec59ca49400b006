package merge

import (
	"context"
	"fmt"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// member is what the strategies know about one cluster.
type member struct {
	name   string
	status document.Value
	// generation is the member's own; templateGeneration is the hub's that it was made from.
	generation, templateGeneration int64
	// entries counts the keys, items and conditions kept for the whole request.
	entries *int
}

const maxEntries = 200_000

// keep accounts for one more entry, that of v.
func (m *member) keep(v document.Value) error {
	if *m.entries++; *m.entries > maxEntries {
		return v.TooMany(maxEntries, "merged keys, items and conditions")
	}
	return nil
}

// fleet is what the strategies know about a whole request.
type fleet struct {
	generation int64
	members    []member
	// silent counts the members that have not reported.
	silent int
	// voters counts the members that have a say in the field being written. Under
	// a wildcard, those are the silent ones and the ones that have the key.
	voters int
	// canEnd says that the plan knows terminal states, and ended that one was reached.
	canEnd, ended bool
}

// roll counts members. One that lists an item twice counts once.
type roll struct {
	count  int
	latest *member
}

func (r *roll) mark(m *member) {
	if r.latest != m {
		r.count, r.latest = r.count+1, m
	}
}

// ending is an accumulator that can tell that a job has ended.
type ending interface {
	ended(f *fleet) bool
}

// Aggregate merges the members' status into that of the hub's object. It edits
// only the fields that the plan names.
func (p *Plan) Aggregate(ctx context.Context, object document.Value, members []interpreter.Member, patch *document.Patch) error {
	generation, err := object.Get("metadata", "generation").Int()
	if err != nil {
		return err
	}
	if err := object.Get("status").Expect(document.Object); err != nil {
		return err
	}
	f, root, err := p.gather(ctx, members)
	if err != nil {
		return err
	}
	f.generation = generation
	return root.write(f, patch.Field("status"))
}

// CanEnd reports whether the plan describes a job: one with terminal states.
func (p *Plan) CanEnd() bool {
	return len(p.endings) > 0
}

// Ended reports whether an object's own status is terminal.
func (p *Plan) Ended(ctx context.Context, object document.Value) (bool, error) {
	f, _, err := p.gather(ctx, []interpreter.Member{{Status: object.Get("status")}})
	if err != nil {
		return false, err
	}
	return f.ended, nil
}

func (p *Plan) gather(ctx context.Context, members []interpreter.Member) (*fleet, *cell, error) {
	f := &fleet{members: make([]member, len(members)), voters: len(members), canEnd: p.CanEnd()}
	root, entries := newCell(&p.root), 0
	for i, reported := range members {
		if i%256 == 255 && ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		m := &f.members[i]
		m.name, m.status, m.entries = reported.Cluster, reported.Status, &entries
		if m.status.Empty() {
			f.silent++
		} else if err := root.addStatus(m); err != nil {
			return nil, nil, inCluster(m.name, err)
		}
	}
	for _, n := range p.endings {
		if merged, ok := root.at(n.path).merged.(ending); ok && merged.ended(f) {
			f.ended = true
		}
	}
	return f, root, nil
}

func inCluster(name string, err error) error {
	if name == "" {
		return err
	}
	return fmt.Errorf("cluster %.64q: %w", name, err)
}
