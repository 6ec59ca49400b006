package allocator

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Amounts holds a quantity, never negative, for each resource under its Canonical name. An absent
// resource counts as zero. Methods return new maps, so values may be shared.
type Amounts map[corev1.ResourceName]resource.Quantity

// Names returns the resources, sorted.
func (a Amounts) Names() []corev1.ResourceName {
	return slices.Sorted(maps.Keys(a))
}

// Plus returns a + b, for the resources of either.
func (a Amounts) Plus(b Amounts) Amounts {
	sum := make(Amounts, max(len(a), len(b)))
	maps.Copy(sum, a)
	for name, q := range b {
		total := sum[name].DeepCopy()
		total.Add(q)
		sum[name] = total
	}
	return sum
}

// Minus returns a - b, stopping at zero, for the resources of a.
func (a Amounts) Minus(b Amounts) Amounts {
	rest := make(Amounts, len(a))
	for name, q := range a {
		left := q.DeepCopy()
		if left.Sub(b[name]); left.Sign() < 0 {
			left = resource.Quantity{}
		}
		rest[name] = left
	}
	return rest
}

// Min returns the smaller of a and b, for the resources of a.
func (a Amounts) Min(b Amounts) Amounts {
	least := make(Amounts, len(a))
	for name, q := range a {
		if q.Cmp(b[name]) > 0 {
			q = b[name]
		}
		least[name] = q
	}
	return least
}

// Max returns the larger of a and b, for the resources of either.
func (a Amounts) Max(b Amounts) Amounts {
	most := make(Amounts, max(len(a), len(b)))
	maps.Copy(most, a)
	for name, q := range b {
		if q.Cmp(a[name]) >= 0 {
			most[name] = q
		}
	}
	return most
}

// Times returns a multiplied by n, which must not be negative.
func (a Amounts) Times(n int64) Amounts {
	product := make(Amounts, len(a))
	for name, q := range a {
		q = q.DeepCopy()
		q.Mul(n) // Its result says only whether 64 bits were enough; the product is exact either way.
		product[name] = q
	}
	return product
}

// Only returns the amounts of the named resources.
func (a Amounts) Only(names ...corev1.ResourceName) Amounts {
	some := make(Amounts, len(names))
	for _, name := range names {
		if q, ok := a[name]; ok {
			some[name] = q
		}
	}
	return some
}

// NonZero returns a without its zeros.
func (a Amounts) NonZero() Amounts {
	some := maps.Clone(a)
	maps.DeleteFunc(some, func(_ corev1.ResourceName, q resource.Quantity) bool { return q.IsZero() })
	return some
}

// Zeros returns a zero for each resource of a.
func (a Amounts) Zeros() Amounts {
	return a.Min(nil)
}

// IsZero reports whether every amount is zero.
func (a Amounts) IsZero() bool {
	return a.Within(nil)
}

// Within reports whether no amount of a is above that of limit.
func (a Amounts) Within(limit Amounts) bool {
	for name, q := range a {
		if q.Cmp(limit[name]) > 0 {
			return false
		}
	}
	return true
}

// Equal reports whether a and b have the same value for every resource.
func (a Amounts) Equal(b Amounts) bool {
	return a.Within(b) && b.Within(a)
}

// Above returns, sorted, the resources of which a has more than limit.
func (a Amounts) Above(limit Amounts) []corev1.ResourceName {
	var names []corev1.ResourceName
	for name, q := range a {
		if q.Cmp(limit[name]) > 0 {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// List returns the amounts as they are written in the API, or nil if there are none.
func (a Amounts) List() v1alpha1.ResourceList {
	if len(a) == 0 {
		return nil
	}
	list := make(v1alpha1.ResourceList, len(a))
	for name, q := range a {
		list[name] = v1alpha1.Amount(q.String())
	}
	return list
}

// String returns the amounts in short, sorted form, such as "cpu=16,nvidia.com/gpu=4".
func (a Amounts) String() string {
	parts := make([]string, 0, len(a))
	for _, name := range a.Names() {
		q := a[name]
		parts = append(parts, strings.TrimPrefix(string(name), requestsPrefix)+"="+q.String())
	}
	return strings.Join(parts, ",")
}
