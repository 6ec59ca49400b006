package ledger

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// world is a snapshot, parsed and indexed.
type world struct {
	home string
	now  metav1.Time

	namespaces map[string]*Namespace
	books      []*book // by name
	claims     []*claim
	byUID      map[types.UID]*claim
	// wanted has the namespaces in which a step was left out for lack of proof.
	wanted map[string]Proof
}

// claim is a CapacityClaim with its spec parsed.
type claim struct {
	*v1alpha1.CapacityClaim
	ask      allocator.Amounts
	problems field.ErrorList
	// book is nil while the claim has no pool, or names one that does not exist.
	book *book

	// answer is set if the claim took part in its pool's round of grants.
	answer *answer
	inUse  bool
}

func newWorld(s *Snapshot, home string, now metav1.Time) *world {
	w := &world{home: home, now: now, namespaces: s.Namespaces, byUID: map[types.UID]*claim{}, wanted: map[string]Proof{}}
	for _, pool := range s.Pools {
		w.books = append(w.books, openBook(pool))
	}
	slices.SortFunc(w.books, func(a, b *book) int { return strings.Compare(a.Object.Name, b.Object.Name) })
	for _, namespace := range s.Namespaces {
		for _, object := range namespace.Claims {
			c := &claim{CapacityClaim: object}
			c.ask, c.problems = capacity.ReadClaim(object.Spec)
			w.claims, w.byUID[c.UID] = append(w.claims, c), c
		}
	}
	slices.SortFunc(w.claims, oldestFirst)
	for _, c := range w.claims {
		if c.book = w.bookOf(c); c.book != nil {
			c.book.claims = append(c.book.claims, c)
		}
	}
	return w
}

func oldestFirst(a, b *claim) int {
	return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
}

// bookOf finds a claim's pool. One whose spec.pool was emptied stays where it holds capacity.
func (w *world) bookOf(c *claim) *book {
	for _, b := range w.books {
		if b.Object.Name == c.Spec.Pool || c.Spec.Pool == "" && b.heldBy(c) != nil {
			return b
		}
	}
	return nil
}

func (w *world) namespace(name string) *Namespace {
	if n := w.namespaces[name]; n != nil {
		return n
	}
	return &Namespace{}
}

// proven reports whether a namespace was read well enough for a step, and asks for that if not.
func (w *world) proven(namespace string, proof Proof) bool {
	if w.namespace(namespace).Proof >= proof {
		return true
	}
	w.wanted[namespace] = max(w.wanted[namespace], proof)
	return false
}

// evicts reports whether a pool drains all claims of a namespace. A spec that is wrong evicts nobody.
func (w *world) evicts(b *book, namespace string) bool {
	n := w.namespace(namespace)
	return b.Object.DeletionTimestamp != nil || n.closed() || len(b.Problems) == 0 && !b.Selects(n.Object, w.home)
}

// keeps returns how much of a grant the claim still wants. A spec that is wrong gives nothing up.
func (c *claim) keeps(grant allocator.Amounts) allocator.Amounts {
	switch {
	case c.DeletionTimestamp != nil || c.Released():
		return nil
	case len(c.problems) > 0:
		return grant
	}
	return grant.Min(c.ask).NonZero()
}

// held returns what the claim holds and wants.
func (c *claim) held() allocator.Amounts {
	if c.book == nil {
		return nil
	}
	return c.keeps(c.book.heldBy(c))
}

// asking reports whether the claim may be given more. One with a leftover release annotation may not,
// since that would release its next grant.
func (c *claim) asking() bool {
	return len(c.problems) == 0 && c.DeletionTimestamp == nil && !c.Released() && c.Annotations[v1alpha1.ReleaseAnnotation] != "true"
}

// shown returns what a claim's status says that it holds of a pool.
func shown(c *v1alpha1.CapacityClaim, b *book) allocator.Amounts {
	if c.Status.Pool != b.Object.Name {
		return nil
	}
	return capacity.ReadStatus(c.Status.Granted)
}
