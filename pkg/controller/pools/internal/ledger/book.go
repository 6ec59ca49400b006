package ledger

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// maxLedgerBytes keeps a pool well below the 1.5 MiB that etcd takes by default. A ledger that could
// not be written could not give anything back either.
const maxLedgerBytes = 1 << 20

// book is a pool with its ledger unpacked.
type book struct {
	*capacity.Pool
	accounts map[string]*account
	// claims are those that ask this pool, oldest first.
	claims []*claim
	// size estimates the ledger's length as JSON, erring high.
	size int
}

// account is what one namespace holds of a pool.
type account struct {
	grants   map[types.UID]allocator.Amounts
	draining allocator.Amounts
	fence    string
	// groups has the amounts that the size of the book already counts, as text.
	groups map[string]bool
}

func openBook(object *v1alpha1.CapacityPool) *book {
	b := &book{Pool: capacity.ReadPool(object), accounts: map[string]*account{}}
	if len(b.Problems) > 0 {
		// A spoiled amount must not lift the limit on its resource.
		last := capacity.ReadStatus(object.Status.Allocation.Hard)
		b.Hard = last.Minus(last.Only(b.Hard.Names()...)).Plus(b.Hard)
	}
	for _, stored := range object.Status.Namespaces {
		a := b.account(stored.Name)
		a.draining, a.fence = capacity.ReadStatus(stored.Draining), stored.Fence
		for _, grant := range stored.Grants {
			b.record(a, capacity.ReadStatus(grant.Each), grant.Claims...)
		}
	}
	return b
}

// account returns a namespace's account, opening one if need be.
func (b *book) account(namespace string) *account {
	if b.accounts[namespace] == nil {
		b.accounts[namespace] = &account{grants: map[types.UID]allocator.Amounts{}, groups: map[string]bool{}}
		b.size += len(namespace) + len(`{"name":"","grants":[],"fence":"12345678901234567890"},`)
	}
	return b.accounts[namespace]
}

func (b *book) record(a *account, each allocator.Amounts, claims ...types.UID) {
	if key := each.String(); !a.groups[key] {
		a.groups[key] = true
		b.size += len(key) + len(each)*len(`"requests."""`) + len(`{"each":{},"claims":[]},`)
	}
	for _, uid := range claims {
		a.grants[uid] = each
		b.size += len(uid) + len(`"",`)
	}
}

func (b *book) full() bool {
	return b.size >= maxLedgerBytes
}

// heldBy returns what the ledger gives a claim.
func (b *book) heldBy(c *claim) allocator.Amounts {
	if a := b.accounts[c.Namespace]; a != nil {
		return a.grants[c.UID]
	}
	return nil
}

func (b *book) totals() (granted, draining allocator.Amounts) {
	// In sorted order, because a sum is spelled like its first term.
	for _, name := range slices.Sorted(maps.Keys(b.accounts)) {
		a := b.accounts[name]
		granted, draining = granted.Plus(a.granted()), draining.Plus(a.draining)
	}
	return granted, draining
}

func (a *account) granted() allocator.Amounts {
	var sum allocator.Amounts
	for _, uid := range slices.Sorted(maps.Keys(a.grants)) {
		sum = sum.Plus(a.grants[uid])
	}
	return sum
}

// pack returns the ledger as it is stored: sorted, and without empty accounts.
func (b *book) pack() []v1alpha1.NamespaceAccount {
	var packed []v1alpha1.NamespaceAccount
	for _, name := range slices.Sorted(maps.Keys(b.accounts)) {
		if a := b.accounts[name]; len(a.grants) > 0 || !a.draining.IsZero() {
			packed = append(packed, v1alpha1.NamespaceAccount{
				Name: name, Grants: a.packGrants(), Draining: a.draining.NonZero().List(), Fence: a.fence,
			})
		}
	}
	return packed
}

func (a *account) packGrants() []v1alpha1.Grant {
	var grants []v1alpha1.Grant
	index := map[string]int{}
	for _, uid := range slices.Sorted(maps.Keys(a.grants)) {
		key := a.grants[uid].String()
		i, ok := index[key]
		if !ok {
			i, index[key] = len(grants), len(grants)
			grants = append(grants, v1alpha1.Grant{Each: a.grants[uid].List()})
		}
		grants[i].Claims = append(grants[i].Claims, uid)
	}
	return grants
}
