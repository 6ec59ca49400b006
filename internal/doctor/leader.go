package doctor

import (
	"context"
	"fmt"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/util/duration"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/internal/daemon"
)

var leaderMissing = newID("leader-missing")

// leaseSlack allows for a handover, and for a clock that differs from the leader's.
const leaseSlack = time.Minute

// checkLeader notices a dead server even where its address is out of reach. One that elects no leader has no lease.
func (e *exam) checkLeader(ctx context.Context) error {
	hooks, err := e.hub.hooks()
	if err != nil {
		return err
	}
	for _, h := range hooks {
		if !h.isOurs {
			continue
		}
		name := client.MatchingFields{"metadata.name": h.instance + "-" + daemon.Serve}
		leases, err := list[coordinationv1.Lease](ctx, e.hub, &coordinationv1.LeaseList{}, name)
		if err != nil {
			return err
		}
		if len(leases) == 0 {
			continue
		}
		// An installation that moved to another namespace leaves its old lease behind.
		lease := slices.MaxFunc(leases, func(a, b *coordinationv1.Lease) int { return renewed(a).Compare(renewed(b)) })
		if idle := time.Since(renewed(lease)); idle > time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0))*time.Second+leaseSlack {
			e.add(Warning, leaderMissing, objectOf(coordinationv1.SchemeGroupVersion.WithKind("Lease"), lease.Namespace, lease.Name),
				fmt.Sprintf("No replica has renewed the lease for %s, so nobody registers new kinds or reports on rules.", duration.HumanDuration(idle)),
				"Check that `dragoman serve` runs and can reach the hub. If it now runs with --leader-elect=false, delete the lease.")
		}
	}
	return nil
}

func renewed(lease *coordinationv1.Lease) time.Time {
	if lease.Spec.RenewTime == nil {
		return lease.CreationTimestamp.Time
	}
	return lease.Spec.RenewTime.Time
}
