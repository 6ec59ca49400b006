package ledger

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// size is CPUs and GPUs. The tests judge with this arithmetic, not with the allocator's.
type size [2]int64

var resources = [2]corev1.ResourceName{"requests.cpu", "requests.nvidia.com/gpu"}

func (s size) plus(t size) size   { return size{s[0] + t[0], s[1] + t[1]} }
func (s size) min(t size) size    { return size{min(s[0], t[0]), min(s[1], t[1])} }
func (s size) within(t size) bool { return s[0] <= t[0] && s[1] <= t[1] }

func (s size) list() v1alpha1.ResourceList {
	return v1alpha1.ResourceList{resources[0]: v1alpha1.Amount(fmt.Sprint(s[0])), resources[1]: v1alpha1.Amount(fmt.Sprint(s[1]))}
}

func (s size) quantities() corev1.ResourceList {
	return corev1.ResourceList{resources[0]: *resource.NewQuantity(s[0], resource.DecimalSI), resources[1]: *resource.NewQuantity(s[1], resource.DecimalSI)}
}

func sizeOf(list v1alpha1.ResourceList) (s size) {
	for i, name := range resources {
		s[i], _ = strconv.ParseInt(string(list[name]), 10, 64)
	}
	return s
}

func sizeOfQuantities(list corev1.ResourceList) size {
	return size{list.Name(resources[0], "").Value(), list.Name(resources[1], "").Value()}
}

// state is the objects of a cluster at one moment, by name. Claims are keyed "namespace/name", and quotas by namespace.
type state struct {
	pools      map[string]*v1alpha1.CapacityPool
	claims     map[string]*v1alpha1.CapacityClaim
	namespaces map[string]*corev1.Namespace
	quotas     map[string]*corev1.ResourceQuota
}

type pod struct {
	size size
	// charged is false for a pod that was admitted while its namespace had no limits.
	charged bool
}

// cluster plays the API server, and keeps every past state for caches to lag behind.
type cluster struct {
	state
	history []state
	pods    map[string][]pod
	// writes counts the agents' attempts.
	writes int
	// onLedger, if set, sees each stored change of a pool's status.
	onLedger func(old, next *v1alpha1.CapacityPool)
}

func newCluster() *cluster {
	c := &cluster{pods: map[string][]pod{}}
	c.history = []state{c.state}
	return c
}

// put stores a copy of the map with one object replaced, or removed if it is nil.
func put[T any, P interface {
	*T
	metav1.Object
}](c *cluster, objects *map[string]P, key string, object P) P {
	next := map[string]P{}
	maps.Copy(next, *objects)
	if delete(next, key); object != nil {
		version := len(c.history)
		object.SetResourceVersion(strconv.Itoa(version))
		if object.GetUID() == "" {
			object.SetUID(types.UID(fmt.Sprintf("uid-%d", version)))
			object.SetCreationTimestamp(metav1.NewTime(time.Unix(int64(version), 0)))
			object.SetGeneration(1)
		}
		next[key] = object
	}
	*objects = next
	c.history = append(c.history, c.state)
	return object
}

func sorted[T any](objects map[string]T) []T {
	var all []T
	for _, key := range slices.Sorted(maps.Keys(objects)) {
		all = append(all, objects[key])
	}
	return all
}

func claimKey(claim *v1alpha1.CapacityClaim) string { return claim.Namespace + "/" + claim.Name }

func (c *cluster) usage(namespace string, onlyCharged bool) (sum size) {
	for _, p := range c.pods[namespace] {
		if p.charged || !onlyCharged {
			sum = sum.plus(p.size)
		}
	}
	return sum
}

// syncQuota plays the quota controller. With stale set, its cache of pods is empty.
func (c *cluster) syncQuota(namespace string, stale bool) {
	if c.quotas[namespace] == nil {
		return
	}
	quota := c.quotas[namespace].DeepCopy()
	quota.Status.Hard, quota.Status.Used = quota.Spec.Hard, c.usage(namespace, false).quantities()
	if stale {
		quota.Status.Used = size{}.quantities()
	}
	put(c, &c.quotas, namespace, quota)
}

// runPod plays quota admission, which goes by the quota's status.
func (c *cluster) runPod(namespace string, s size) bool {
	if n := c.namespaces[namespace]; n == nil || n.DeletionTimestamp != nil {
		return false
	}
	quota := c.quotas[namespace]
	limited := quota != nil && len(quota.Status.Hard) > 0
	if limited && !c.usage(namespace, false).plus(s).within(sizeOfQuantities(quota.Status.Hard)) {
		return false
	}
	c.pods[namespace] = append(c.pods[namespace], pod{s, limited})
	return true
}

func (c *cluster) addNamespace(name string) {
	put(c, &c.namespaces, name, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"p": "yes", "q": "yes"}}})
}

func (c *cluster) editNamespace(name string, edit func(*corev1.Namespace)) {
	next := c.namespaces[name].DeepCopy()
	edit(next)
	put(c, &c.namespaces, name, next)
}

// addPool adds a pool that selects the namespaces with its name as a label.
func (c *cluster) addPool(name string, hard, defaults size) {
	put(c, &c.pools, name, &v1alpha1.CapacityPool{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: v1alpha1.CapacityPoolSpec{
		Selectors: []metav1.LabelSelector{{MatchLabels: map[string]string{name: "yes"}}},
		Quota:     v1alpha1.PoolQuota{Hard: hard.list()}, Defaults: defaults.list(),
	}})
}

func (c *cluster) editPool(name string, edit func(*v1alpha1.CapacityPool)) *v1alpha1.CapacityPool {
	next := c.pools[name].DeepCopy()
	if edit(next); next.DeletionTimestamp != nil && len(next.Finalizers) == 0 {
		put(c, &c.pools, name, nil)
		return next
	}
	return put(c, &c.pools, name, next)
}

func (c *cluster) addClaim(namespace, name, pool string, ask size) {
	put(c, &c.claims, namespace+"/"+name, &v1alpha1.CapacityClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Spec: v1alpha1.CapacityClaimSpec{Pool: pool, Claim: ask.list()},
	})
}

func (c *cluster) editClaim(key string, edit func(*v1alpha1.CapacityClaim)) {
	old := c.claims[key]
	next := old.DeepCopy()
	if edit(next); next.Spec.Pool != old.Spec.Pool || !maps.Equal(next.Spec.Claim, old.Spec.Claim) {
		next.Generation++
	}
	put(c, &c.claims, key, next)
}

func release(claim *v1alpha1.CapacityClaim) {
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.ReleaseAnnotation, "true")
}

func resize(ask size) func(*v1alpha1.CapacityClaim) {
	return func(claim *v1alpha1.CapacityClaim) { claim.Spec.Claim = ask.list() }
}

var epoch = metav1.NewTime(time.Unix(0, 0))
