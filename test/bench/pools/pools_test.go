// Package pools_test measures what claims cost, on a real API server with the real quota controller:
//
//	go test ./test/bench/pools -run '^$' -bench . -benchtime 1x -timeout 30m
package pools_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

const (
	claimsPerNamespace = 10
	creators           = 16
	restPeriod         = 10 * time.Second
)

// BenchmarkClaims fills one pool, on a new cluster for each size. It fails if a target is missed.
func BenchmarkClaims(b *testing.B) {
	log.SetLogger(klog.Background())
	var base time.Duration
	for _, claims := range []int{1000, 10000} {
		b.Run(fmt.Sprint(claims), func(b *testing.B) {
			r := newRig(b, claims)
			start, recorder := time.Now(), r.cluster.Record(b)
			r.addClaims(0, claims)
			took := time.Since(start)
			b.ReportMetric(float64(took), "ns/op")
			report(b, "writes/claim", float64(r.writes(recorder, restPeriod/2))/float64(claims), 4)

			recorder = r.cluster.Record(b)
			r.addClaims(claims, claims+1)
			report(b, "writes/one-more", float64(r.writes(recorder, restPeriod/2)), 6)
			report(b, "writes/at-rest", float64(r.writes(r.cluster.Record(b), restPeriod)), 0)

			peak, err := r.agent.Replicas[0].PeakMemory()
			harness.Must(b, err)
			report(b, "peak-MB", float64(peak)/1e6, 300)
			if claims == 1000 {
				base = took
			} else if base > 0 {
				report(b, "times-1000", took.Seconds()/base.Seconds(), 15)
			}
		})
	}
}

func report(b *testing.B, unit string, value, most float64) {
	if b.ReportMetric(value, unit); value > most {
		b.Errorf("%.2f %s; the target is at most %g", value, unit, most)
	}
}

type rig struct {
	b          *testing.B
	cluster    *harness.Cluster
	agent      *chart.Deployment
	cache      cache.Cache
	namespaces int
}

func newRig(b *testing.B, claims int) *rig {
	ctx, r := b.Context(), &rig{b: b, namespaces: claims / claimsPerNamespace}
	var err error
	r.cluster, err = harness.SandboxFor(b).StartCluster(ctx, harness.ClusterOptions{Controllers: []string{"resourcequota"}})
	harness.Must(b, err)
	r.agent, err = chart.Agent(ctx, r.cluster, "replicas=1")
	harness.Must(b, err)
	r.cache, err = cache.New(r.cluster.Config, cache.Options{Scheme: harness.Scheme, DefaultTransform: cache.TransformStripManagedFields()})
	harness.Must(b, err)
	go func() { _ = r.cache.Start(ctx) }()

	labels := map[string]string{"pool": "shared"}
	r.create(0, r.namespaces, func(i int) client.Object {
		return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("team-", i), Labels: labels}}
	})
	harness.Must(b, r.cluster.Client.Create(ctx, &v1alpha1.CapacityPool{ObjectMeta: metav1.ObjectMeta{Name: "shared"}, Spec: v1alpha1.CapacityPoolSpec{
		Selectors: []metav1.LabelSelector{{MatchLabels: labels}},
		Quota:     v1alpha1.PoolQuota{Hard: v1alpha1.ResourceList{"cpu": "20k", "memory": "20Ti"}},
	}}))
	r.await(0)
	return r
}

func (r *rig) create(from, to int, object func(int) client.Object) {
	workqueue.ParallelizeUntil(r.b.Context(), creators, to-from, func(i int) {
		if err := r.cluster.Client.Create(r.b.Context(), object(from+i)); err != nil {
			r.b.Error(err)
		}
	})
}

// addClaims leaves the pool to the hook. It goes round the namespaces, which gives the fewest chances to share a quota write.
func (r *rig) addClaims(from, to int) {
	r.create(from, to, func(i int) client.Object {
		return &v1alpha1.CapacityClaim{
			ObjectMeta: metav1.ObjectMeta{Namespace: fmt.Sprint("team-", i%r.namespaces), Name: fmt.Sprint("claim-", i)},
			Spec:       v1alpha1.CapacityClaimSpec{Claim: v1alpha1.ResourceList{"cpu": "1", "memory": "1Gi"}},
		}
	})
	r.await(to)
}

// await waits until every namespace has a quota, and so many claims are both shown as granted and enforced.
func (r *rig) await(want int) {
	ctx, cancel := context.WithTimeout(r.b.Context(), 20*time.Minute)
	defer cancel()
	check := func() error {
		var claims v1alpha1.CapacityClaimList
		var quotas corev1.ResourceQuotaList
		if err := errors.Join(r.cache.List(ctx, &claims, client.UnsafeDisableDeepCopy), r.cache.List(ctx, &quotas, client.UnsafeDisableDeepCopy)); err != nil {
			return err
		}
		var granted, enforced int
		for i := range claims.Items {
			if claims.Items[i].HoldsGrant() {
				granted++
			}
		}
		for i := range quotas.Items {
			enforced += int(quotas.Items[i].Status.Hard.Name(corev1.ResourceRequestsCPU, "").Value())
		}
		return harness.Equal([]int{r.namespaces, want, want}, []int{len(quotas.Items), granted, enforced})
	}
	// One poll gives up too soon for the larger size.
	for err := check(); err != nil; err = harness.Poll(ctx, check) {
		if ctx.Err() != nil {
			r.b.Fatalf("quotas, granted claims and enforced CPUs: %v", err)
		}
	}
}

// writes waits for stragglers, and counts the agent's writes, refused ones too, but not its Events or its lease.
func (r *rig) writes(recorder *harness.Recorder, wait time.Duration) int {
	time.Sleep(wait)
	writes := recorder.Requests().By(r.agent.Account.Username).Writes()
	return len(writes) - len(writes.To("events"))
}
