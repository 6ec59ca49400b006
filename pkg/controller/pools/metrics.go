package pools

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	sizeMetric     = prometheus.NewDesc("dragoman_pool_size", "The size of a pool.", []string{"pool", "resource"}, nil)
	grantedMetric  = prometheus.NewDesc("dragoman_pool_granted", "What the claims of a pool hold.", []string{"pool", "resource"}, nil)
	drainingMetric = prometheus.NewDesc("dragoman_pool_draining", "What claims gave up and pods may still use.", []string{"pool", "resource"}, nil)
	holdersMetric  = prometheus.NewDesc("dragoman_pool_granted_claims", "The claims that hold capacity of a pool.", []string{"pool"}, nil)
	waitingMetric  = prometheus.NewDesc("dragoman_pool_waiting_claims", "The claims that ask a pool for more than they hold.", []string{"pool"}, nil)
)

// registerMetrics reports pools on the leader only, so that a sum over replicas counts each once.
func registerMetrics(mgr manager.Manager) error {
	return mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		collector := &poolCollector{list: func(pools *v1alpha1.CapacityPoolList) error {
			return mgr.GetClient().List(ctx, pools, client.UnsafeDisableDeepCopy)
		}}
		if err := metrics.Registry.Register(collector); err != nil {
			return err
		}
		<-ctx.Done()
		metrics.Registry.Unregister(collector)
		return nil
	}))
}

// poolCollector reads the pools at each scrape, so the series of a deleted pool go with it.
type poolCollector struct {
	list func(*v1alpha1.CapacityPoolList) error
}

func (*poolCollector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{sizeMetric, grantedMetric, drainingMetric, holdersMetric, waitingMetric} {
		out <- desc
	}
}

func (c *poolCollector) Collect(out chan<- prometheus.Metric) {
	var pools v1alpha1.CapacityPoolList
	if c.list(&pools) != nil {
		return // The cache is starting or stopping; the other metrics are still worth having.
	}
	for _, pool := range pointers(pools.Items) {
		allocation := pool.Status.Allocation
		zeros := capacity.ReadStatus(allocation.Hard).Zeros()
		for desc, list := range map[*prometheus.Desc]v1alpha1.ResourceList{
			sizeMetric: allocation.Hard, grantedMetric: allocation.Granted, drainingMetric: allocation.Draining,
		} {
			for name, q := range zeros.Plus(capacity.ReadStatus(list)) {
				out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, q.AsApproximateFloat64(), pool.Name, string(name))
			}
		}
		out <- prometheus.MustNewConstMetric(holdersMetric, prometheus.GaugeValue, float64(pool.Status.GrantedClaims), pool.Name)
		out <- prometheus.MustNewConstMetric(waitingMetric, prometheus.GaugeValue, float64(pool.Status.WaitingClaims), pool.Name)
	}
}
