package ledger

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const (
	// PoolsAnnotation on a quota lists the pools that it stands for, each with its fence: "cpu,gpu=1234".
	PoolsAnnotation = "dragoman.io/pools"
	// SerialAnnotation on a quota changes with every write of ours, and with none of the quota controller's.
	SerialAnnotation = "dragoman.io/serial"
	// FirstSerial is the serial of a new quota. Later ones add the version on which the write was based.
	FirstSerial = "v"
)

// limits is what the quota of a namespace should say.
type limits struct {
	// defaults has a zero for each resource that is limited and has no default.
	defaults, granted allocator.Amounts
	// pools is empty if the namespace should have no quota.
	pools []string
}

func (l limits) hard() allocator.Amounts {
	return l.defaults.Plus(l.granted)
}

func (w *world) limits(namespace string) limits {
	n := w.namespace(namespace)
	var l limits
	for _, b := range w.books {
		a, entry := b.accounts[namespace], b.Object.Name
		if a == nil && !b.Selects(n.Object, w.home) && !b.lingersIn(n.Quota) {
			continue
		}
		l.defaults = l.defaults.Plus(b.Hard.Zeros()).Plus(b.Defaults)
		if a != nil {
			granted := a.granted()
			l.defaults, l.granted = l.defaults.Plus(granted.Plus(a.draining).Zeros()), l.granted.Plus(granted)
			entry = strings.TrimSuffix(entry+"="+a.fence, "=")
		}
		l.pools = append(l.pools, entry)
	}
	return l
}

// lingersIn reports whether a pool's spec is wrong and the quota stood for it, so that a typing
// mistake in a selector lifts no limits.
func (b *book) lingersIn(quota *corev1.ResourceQuota) bool {
	if len(b.Problems) == 0 || quota == nil {
		return false
	}
	_, listed := fencesOf(quota)[b.Object.Name]
	return listed
}

func fencesOf(quota *corev1.ResourceQuota) map[string]string {
	fences := map[string]string{}
	for entry := range strings.SplitSeq(quota.Annotations[PoolsAnnotation], ",") {
		pool, fence, _ := strings.Cut(entry, "=")
		fences[pool] = fence
	}
	return fences
}

// sameLimits tells a limit of zero from no limit, which Amounts.Equal does not.
func sameLimits(a, b allocator.Amounts) bool {
	return slices.Equal(a.Names(), b.Names()) && a.Equal(b)
}

// quotaChange creates a quota if old is nil, and deletes it if next is nil.
type quotaChange struct {
	old, next *corev1.ResourceQuota
}

func (w *world) quotaChanges() []quotaChange {
	var changes []quotaChange
	for _, namespace := range slices.Sorted(maps.Keys(w.namespaces)) {
		if change, ok := w.quotaChange(namespace); ok {
			changes = append(changes, change)
		}
	}
	return changes
}

func (w *world) quotaChange(namespace string) (quotaChange, bool) {
	n, l := w.namespace(namespace), w.limits(namespace)
	if n.Quota == nil {
		if len(l.pools) == 0 || n.closed() {
			return quotaChange{}, false
		}
		blank := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: v1alpha1.QuotaName}}
		return quotaChange{next: withLimits(blank, l.defaults, withoutFences(l.pools))}, true
	}
	listed, ours := n.Quota.Annotations[PoolsAnnotation]
	if len(l.pools) == 0 {
		return quotaChange{old: n.Quota}, ours && w.proven(namespace, Live)
	}
	if spec := n.Quota.Spec; len(spec.Scopes) > 0 || spec.ScopeSelector != nil {
		// Someone else made this one. It would let some pods through, and scopes cannot be edited.
		return quotaChange{old: n.Quota}, w.proven(namespace, Live)
	}
	// The spelling matters here: cpu beside requests.cpu would be a second limit.
	current, hard := allocator.Amounts(n.Quota.Spec.Hard), l.hard()
	if listed == strings.Join(l.pools, ",") && sameLimits(current, hard) {
		return quotaChange{}, false
	}
	if lifts := len(hard.Only(current.Names()...)) < len(current); lifts && !w.proven(namespace, Live) {
		return quotaChange{}, false
	}
	return quotaChange{old: n.Quota, next: withLimits(n.Quota, hard, l.pools)}, true
}

func withoutFences(pools []string) []string {
	names := make([]string, len(pools))
	for i, entry := range pools {
		names[i], _, _ = strings.Cut(entry, "=")
	}
	return names
}

func withLimits(old *corev1.ResourceQuota, hard allocator.Amounts, pools []string) *corev1.ResourceQuota {
	next := old.DeepCopy()
	next.Spec.Hard = corev1.ResourceList(hard)
	metav1.SetMetaDataLabel(&next.ObjectMeta, "app.kubernetes.io/managed-by", "dragoman")
	metav1.SetMetaDataAnnotation(&next.ObjectMeta, PoolsAnnotation, strings.Join(pools, ","))
	metav1.SetMetaDataAnnotation(&next.ObjectMeta, SerialAnnotation, FirstSerial+old.ResourceVersion)
	return next
}
