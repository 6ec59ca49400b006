package ledger

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Keeper keeps all pools of a cluster.
type Keeper struct {
	Store Store
	// Home is the agent's own namespace.
	Home string
	// Workers is how many calls to the store may run at once. With less than two, none runs in the background.
	Workers int
}

// Result says how a pass went.
type Result struct {
	// Errors has one for each call that failed. A failure holds up only the work that depends on it.
	Errors []error
	// Poll says that progress may depend on pods, which nothing watches.
	Poll bool
}

// Pass takes one step towards the state that the specs ask for. Its own writes call for the next.
func (k Keeper) Pass(ctx context.Context, now metav1.Time) Result {
	snapshot, err := k.Store.Snapshot(ctx)
	if err != nil {
		return Result{Errors: []error{err}}
	}
	p := &pass{Keeper: k, snapshot: snapshot, now: now}
	p.keepFinalizers(ctx)
	p.keepLedgers(ctx)
	p.keepProjections(ctx)
	return p.result
}

type pass struct {
	Keeper
	now metav1.Time

	mu       sync.Mutex
	snapshot *Snapshot
	result   Result
}

func (p *pass) world() *world {
	return newWorld(p.snapshot, p.Home, p.now)
}

func (p *pass) keepFinalizers(ctx context.Context) {
	for i, pool := range p.snapshot.Pools {
		others := slices.DeleteFunc(slices.Clone(pool.Finalizers), func(f string) bool { return f == v1alpha1.PoolFinalizer })
		has, deleted := len(others) < len(pool.Finalizers), pool.DeletionTimestamp != nil
		switch {
		case !has && !deleted:
			if written, err := p.Store.SetPoolFinalizers(ctx, pool, append(others, v1alpha1.PoolFinalizer)); p.check(err) {
				p.snapshot.Pools[i] = written
			}
		case has && deleted && len(pool.Status.Namespaces) == 0:
			if _, err := p.Store.SetPoolFinalizers(ctx, pool, others); p.check(err) {
				p.snapshot.Pools[i] = nil
			}
		}
	}
	p.snapshot.Pools = slices.DeleteFunc(p.snapshot.Pools, func(pool *v1alpha1.CapacityPool) bool { return pool == nil })
}

func (p *pass) keepLedgers(ctx context.Context) {
	w := p.world()
	changes := w.decide()
	if len(w.wanted) > 0 {
		p.prove(ctx, w.wanted)
		changes = p.world().decide()
	}
	for _, change := range changes {
		if written, err := p.Store.SetPoolStatus(ctx, change.pool, change.status); p.check(err) {
			p.snapshot.Pools[slices.Index(p.snapshot.Pools, change.pool)] = written
		}
	}
}

func (p *pass) keepProjections(ctx context.Context) {
	plan := p.world().project()
	if plan.empty() {
		return
	}
	p.prove(ctx, plan.wanted)
	// The ledgers must be newer than everything that is written from them.
	pools, err := p.Store.Pools(ctx)
	if !p.check(err) {
		return
	}
	if len(plan.wanted) > 0 || !maps.Equal(versions(pools), versions(p.snapshot.Pools)) {
		p.snapshot.Pools = pools
		plan = p.world().project()
	}
	p.apply(ctx, plan)
}

func versions(pools []*v1alpha1.CapacityPool) map[string]string {
	byName := map[string]string{}
	for _, pool := range pools {
		byName[pool.Name] = pool.ResourceVersion
	}
	return byName
}

// prove replaces namespaces in the snapshot with live ones.
func (p *pass) prove(ctx context.Context, wanted map[string]Proof) {
	p.result.Poll = p.result.Poll || len(wanted) > 0
	each(ctx, p.Workers, slices.Sorted(maps.Keys(wanted)), func(name string) {
		namespace, err := p.Store.Namespace(ctx, name, wanted[name])
		if err != nil {
			p.check(fmt.Errorf("reading namespace %s: %w", name, err))
			return
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		*p.snapshot.Namespace(name) = *namespace
	})
}

// check notes an error, and reports whether there was none.
func (p *pass) check(err error) bool {
	if err != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.result.Errors = append(p.result.Errors, err)
	}
	return err == nil
}
