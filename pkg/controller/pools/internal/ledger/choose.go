package ledger

import (
	"slices"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/allocator"
)

// chooser finds pools for claims, one after another.
type chooser struct {
	*world
	pools  []*capacity.Pool
	offers map[string][]allocator.Offer // by namespace
	// promised is, by pool, what is spoken for and not yet in its ledger. Without it, all claims
	// that wait would rush to a pool that has room for one.
	promised map[string]allocator.Amounts
}

func (w *world) newChooser() *chooser {
	ch := &chooser{world: w, offers: map[string][]allocator.Offer{}, promised: map[string]allocator.Amounts{}}
	for _, b := range w.books {
		ch.pools = append(ch.pools, b.Pool)
		for _, c := range b.claims {
			if c.answer.pending() {
				ch.promise(b.Object.Name, c.ask.Minus(b.heldBy(c)))
			}
		}
	}
	return ch
}

func (ch *chooser) promise(pool string, amounts allocator.Amounts) {
	ch.promised[pool] = ch.promised[pool].Plus(amounts)
}

// poolFor returns the pool that a claim's spec should name.
func (ch *chooser) poolFor(c *claim) string {
	if c.book != nil && c.book.heldBy(c) != nil {
		return c.book.Object.Name
	}
	free := c.Spec.Pool == "" || c.PoolChosen() && len(c.ask) > 0
	if !free || !c.asking() || c.HoldsGrant() || c.answer.pending() || ch.namespace(c.Namespace).closed() {
		return c.Spec.Pool
	}
	offers := ch.offersIn(c.Namespace)
	best, ok := allocator.Choose(c.ask, offers)
	if !ok {
		return c.Spec.Pool
	}
	if c.ask.Within(best.Free) {
		ch.promise(best.Name, c.ask)
		return best.Name
	}
	if slices.ContainsFunc(offers, func(o allocator.Offer) bool { return o.Name == c.Spec.Pool && c.ask.Within(o.Hard) }) {
		return c.Spec.Pool
	}
	return best.Name
}

func (ch *chooser) offersIn(namespace string) []allocator.Offer {
	if _, ok := ch.offers[namespace]; !ok {
		ch.offers[namespace] = capacity.Offers(ch.pools, ch.namespace(namespace).Object, ch.home)
	}
	offers := slices.Clone(ch.offers[namespace])
	for i, offer := range offers {
		if promised := ch.promised[offer.Name]; promised != nil {
			offers[i].Free = offer.Free.Minus(promised)
		}
	}
	return offers
}
