package pools_test

import (
	"context"
	"fmt"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
)

// This test is not parallel, so it has the cluster to itself.
func TestConcurrentClaimsWhileTheLeaderIsKilled(t *testing.T) {
	a, b := newPool(t, "race", "cpu: 100")
	var leader *harness.Daemon
	harness.Eventually(t, "there is a leader", func() (err error) {
		leader, err = leaderWith(`dragoman_pool_size{pool="race",resource="requests.cpu"} 100`)
		return err
	})
	granted := follow(t, &v1alpha1.CapacityClaimList{}, func(claim *v1alpha1.CapacityClaim) int64 {
		if claim.Status.Pool == "race" && claim.HoldsGrant() {
			return 1
		}
		return 0
	})
	allowed := follow(t, &corev1.ResourceQuotaList{}, func(quota *corev1.ResourceQuota) int64 {
		return quota.Spec.Hard.Name(corev1.ResourceRequestsCPU, "").Value()
	})

	// Some claims wait for the first grant, so that the leader cannot finish before it is killed.
	var creating sync.WaitGroup
	for i := range 200 {
		creating.Go(func() {
			if i >= 80 {
				<-granted.started
			}
			if _, err := []team{a, b}[i%2].create(claimYAML(fmt.Sprint("name: c", i), "pool: race, claim: {cpu: 1}")); err != nil {
				t.Error(err)
			}
		})
	}
	<-granted.started
	agents.Kill(leader)
	atKill, _ := granted.read()
	t.Logf("the leader was killed with %d claims granted", atKill)
	creating.Wait()

	harness.Eventually(t, "every claim has its answer", func() error {
		var claims v1alpha1.CapacityClaimList
		harness.Must(t, cluster.Client.List(t.Context(), &claims))
		reasons := map[string]int{}
		for _, claim := range claims.Items {
			if len(claim.Status.Conditions) > 0 {
				reasons[claim.Status.Conditions[0].Reason]++
			}
		}
		return harness.Equal(map[string]int{v1alpha1.ReasonGranted: 100, v1alpha1.ReasonPoolExhausted: 100}, reasons)
	})
	for what, sum := range map[string]*total{"claims": granted, "quotas": allowed} {
		harness.Eventually(t, "the "+what+" add up to 100", func() error { now, _ := sum.read(); return harness.Equal(100, now) })
		if _, peak := sum.read(); peak != 100 {
			t.Errorf("the %s once added up to %d", what, peak)
		}
	}
}

// total is a sum over all objects of a kind, taken after every write to one.
type total struct {
	// started is closed once the sum is above zero, or has stayed zero for too long.
	started <-chan struct{}

	mu        sync.Mutex
	now, peak int64
}

func (s *total) read() (now, peak int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now, s.peak
}

func follow[T client.Object](t *testing.T, list client.ObjectList, value func(T) int64) *total {
	harness.Must(t, cluster.Client.List(t.Context(), list))
	watcher, err := watchtools.NewRetryWatcherWithContext(t.Context(), list.GetResourceVersion(), &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return cluster.Client.Watch(ctx, list, &client.ListOptions{Raw: &options})
		},
	})
	harness.Must(t, err)
	waiting, start := context.WithTimeout(t.Context(), harness.Patience)
	sum, values := &total{started: waiting.Done()}, map[client.ObjectKey]int64{}
	go func() {
		defer start()
		for event := range watcher.ResultChan() {
			object, ok := event.Object.(T)
			if !ok {
				return
			}
			key := client.ObjectKeyFromObject(object)
			sum.mu.Lock()
			sum.now += value(object) - values[key]
			if sum.peak, values[key] = max(sum.peak, sum.now), value(object); sum.now > 0 {
				start()
			}
			sum.mu.Unlock()
		}
	}()
	return sum
}
