package ledger

import (
	"context"
	"sync"
	"sync/atomic"

	"k8s.io/client-go/util/workqueue"
)

// maxClaimWrites ends a pass early, so that a release is not held up by thousands of new claims.
const maxClaimWrites = 1000

// apply writes a projection. A claim is shown a grant only after its quota has been given it.
func (p *pass) apply(ctx context.Context, plan projection) {
	var behind sync.Map // namespaces
	each(ctx, p.Workers, plan.quotas, func(change quotaChange) {
		err := p.Store.SetQuota(ctx, change.old, change.next)
		// A new quota gets its grants in the next pass.
		if !p.check(err) && change.next != nil || change.old == nil {
			behind.Store(change.next.Namespace, true)
		}
	})
	each(ctx, p.Workers, plan.lowered, func(change claimChange) {
		if !p.writeClaim(ctx, change) {
			behind.Store(change.claim.Namespace, true)
		}
	})
	var written atomic.Int32
	each(ctx, p.Workers, plan.claims, func(change claimChange) {
		_, waits := behind.Load(change.claim.Namespace)
		if waits && change.status != nil && len(change.status.Granted) > 0 {
			return
		}
		if written.Load() < maxClaimWrites && p.writeClaim(ctx, change) {
			written.Add(1)
		}
	})
}

func (p *pass) writeClaim(ctx context.Context, change claimChange) bool {
	if change.edited != nil {
		return p.check(p.Store.EditClaim(ctx, change.claim, change.edited))
	}
	return p.check(p.Store.SetClaimStatus(ctx, change.claim, *change.status))
}

func each[T any](ctx context.Context, workers int, items []T, do func(T)) {
	if workers > 1 {
		workqueue.ParallelizeUntil(ctx, workers, len(items), func(i int) { do(items[i]) })
		return
	}
	for _, item := range items {
		do(item)
	}
}
