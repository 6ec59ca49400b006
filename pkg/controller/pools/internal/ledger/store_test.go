package ledger

import (
	"context"
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	errConflict = errors.New("conflict")
	errAway     = errors.New("the API server is away")
)

// fakeStore is one agent's connection to a cluster.
type fakeStore struct {
	*cluster
	// cached, if set, returns the state that the cache of a kind shows.
	cached func(kind int) state
	// pause, if set, runs before and after each call, which fails if it does. So a write can be
	// stored and still be reported as failed.
	pause func(call string) error
}

func (s *fakeStore) call(name string, do func() error) error {
	if s.pause == nil {
		return do()
	}
	if err := s.pause(name); err != nil {
		return err
	}
	return errors.Join(do(), s.pause(name))
}

func (s *fakeStore) write(old, current metav1.Object, exists bool, do func()) error {
	s.writes++
	if !exists || old.GetResourceVersion() != current.GetResourceVersion() {
		return errConflict
	}
	do()
	return nil
}

func (s *fakeStore) Snapshot(context.Context) (snapshot *Snapshot, err error) {
	view := func(int) state { return s.state }
	if s.cached != nil {
		view = s.cached
	}
	err = s.call("Snapshot", func() error {
		snapshot = &Snapshot{Pools: sorted(view(0).pools)}
		for name, namespace := range view(1).namespaces {
			snapshot.Namespace(name).Object = namespace
		}
		for name, quota := range view(2).quotas {
			snapshot.Namespace(name).Quota = quota
		}
		for _, claim := range sorted(view(3).claims) {
			n := snapshot.Namespace(claim.Namespace)
			n.Claims = append(n.Claims, claim)
		}
		return nil
	})
	return snapshot, err
}

func (s *fakeStore) Pools(context.Context) (pools []*v1alpha1.CapacityPool, err error) {
	err = s.call("Pools", func() error { pools = sorted(s.pools); return nil })
	return pools, err
}

func (s *fakeStore) Namespace(_ context.Context, name string, proof Proof) (*Namespace, error) {
	n := &Namespace{Proof: proof}
	read := func(do func()) error { return s.call("Namespace", func() error { do(); return nil }) }
	return n, errors.Join(
		read(func() { n.Object = s.namespaces[name] }),
		read(func() { n.Quota = s.quotas[name] }),
		read(func() {
			for _, claim := range sorted(s.claims) {
				if claim.Namespace == name {
					n.Claims = append(n.Claims, claim)
				}
			}
		}),
		read(func() {
			if proof == LiveWithPods {
				n.Pods = allocator.FromQuantities(s.usage(name, false).quantities())
			}
		}),
	)
}

func (s *fakeStore) writePool(pool *v1alpha1.CapacityPool, edit func(*v1alpha1.CapacityPool)) (written *v1alpha1.CapacityPool, err error) {
	err = s.call("Pool", func() error {
		current, exists := s.pools[pool.Name]
		return s.write(pool, current, exists, func() {
			if written = s.editPool(pool.Name, edit); s.onLedger != nil {
				s.onLedger(current, written)
			}
		})
	})
	return written, err
}

func (s *fakeStore) SetPoolFinalizers(_ context.Context, pool *v1alpha1.CapacityPool, finalizers []string) (*v1alpha1.CapacityPool, error) {
	return s.writePool(pool, func(next *v1alpha1.CapacityPool) { next.Finalizers = finalizers })
}

func (s *fakeStore) SetPoolStatus(_ context.Context, pool *v1alpha1.CapacityPool, status v1alpha1.CapacityPoolStatus) (*v1alpha1.CapacityPool, error) {
	return s.writePool(pool, func(next *v1alpha1.CapacityPool) { next.Status = status })
}

func (s *fakeStore) writeClaim(claim *v1alpha1.CapacityClaim, edit func(*v1alpha1.CapacityClaim)) error {
	return s.call("Claim", func() error {
		current, exists := s.claims[claimKey(claim)]
		return s.write(claim, current, exists, func() { s.editClaim(claimKey(claim), edit) })
	})
}

func (s *fakeStore) SetClaimStatus(_ context.Context, claim *v1alpha1.CapacityClaim, status v1alpha1.CapacityClaimStatus) error {
	return s.writeClaim(claim, func(next *v1alpha1.CapacityClaim) { next.Status = status })
}

func (s *fakeStore) EditClaim(_ context.Context, old, edited *v1alpha1.CapacityClaim) error {
	return s.writeClaim(old, func(next *v1alpha1.CapacityClaim) { next.Annotations, next.Spec = edited.Annotations, edited.Spec })
}

func (s *fakeStore) SetQuota(_ context.Context, old, next *corev1.ResourceQuota) error {
	return s.call("Quota", func() error {
		if next == nil {
			current, exists := s.quotas[old.Namespace]
			return s.write(old, current, exists, func() { put(s.cluster, &s.quotas, old.Namespace, nil) })
		}
		s.writes++
		current, namespace := s.quotas[next.Namespace], s.namespaces[next.Namespace]
		switch {
		case old == nil && current == nil && namespace != nil && namespace.DeletionTimestamp == nil:
		case old != nil && current != nil && current.UID == old.UID && current.Annotations[SerialAnnotation] == old.Annotations[SerialAnnotation]:
			next.Status = current.Status
		default:
			return errConflict
		}
		put(s.cluster, &s.quotas, next.Namespace, next)
		return nil
	})
}

// settle runs a healthy agent and the quota controller until the agent writes nothing.
func (c *cluster) settle(t *testing.T) {
	t.Helper()
	for range 30 {
		for _, quota := range sorted(c.quotas) {
			c.syncQuota(quota.Namespace, false)
		}
		before := c.writes
		if result := (Keeper{Store: &fakeStore{cluster: c}}).Pass(t.Context(), epoch); len(result.Errors) > 0 {
			t.Fatalf("a lone agent with fresh caches failed: %v", result.Errors)
		}
		if c.writes == before {
			return
		}
	}
	t.Fatal("the agent does not come to rest")
}
