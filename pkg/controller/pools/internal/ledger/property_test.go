package ledger

import (
	"flag"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var seeds = flag.Int("seeds", 60, "how many random histories TestPromise plays")

// TestPromise plays random histories against two agents that both believe they lead. Either may be
// paused before or after any call, crash, lose a reply or read from caches that lag. No hook runs.
func TestPromise(t *testing.T) {
	seen := map[string]int{}
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { newGame(t, uint64(seed), seen).play() })
	}
	t.Log(seen)
	for _, event := range []string{"grants", "drains", "returns", "pods"} {
		if !t.Failed() && seen[event] == 0 {
			t.Errorf("the histories had no %s", event)
		}
	}
}

type game struct {
	*referee
	*rand.Rand
	agents [2]*agent
}

// agent is a Keeper that runs only when it is stepped.
type agent struct {
	// step returns the call at which the agent is now paused.
	step  func() (string, bool)
	crash func()
}

var (
	namespaceNames = []string{"a", "b", "c"}
	poolNames      = []string{"p", "q"}
)

func newGame(t *testing.T, seed uint64, seen map[string]int) *game {
	g := &game{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.referee = &referee{cluster: newCluster(), t: t, defaults: size{int64(seed % 3 / 2), 0}, least: map[string]map[types.UID]size{}, seen: seen}
	g.onLedger = g.checkLedger
	for _, name := range namespaceNames {
		g.addNamespace(name)
	}
	g.addPool("p", size{6, 4}, size{})
	g.addPool("q", size{4, 2}, g.defaults)
	return g
}

func (g *game) play() {
	g.agents = [2]*agent{g.newAgent(), g.newAgent()}
	defer func() { g.agents[0].crash(); g.agents[1].crash() }()
	for range 3000 {
		switch n := g.IntN(1000); {
		case n < 3:
			g.agents[0].crash()
			g.agents[0] = g.newAgent()
		case n < 10:
			// The leader is paused, wherever it is, and the other carries on.
			g.agents[0], g.agents[1] = g.agents[1], g.agents[0]
		case n < 15:
			g.agents[1].step()
		case n < 21:
			g.administer()
		case n < 70:
			g.useClaims()
		case n < 150:
			g.usePods()
		case n < 280:
			g.syncQuota(pick(g, namespaceNames), g.IntN(5) == 0)
		default:
			if call, _ := g.agents[0].step(); call == "Quota" && g.IntN(4) == 0 {
				g.depose()
			}
		}
		g.check()
	}
	g.settle(g.t)
	g.check()
	g.checkAtRest()
}

// depose pauses the leader at its worst moment, about to write a quota, and outdates what it knows.
func (g *game) depose() {
	g.agents[1].crash()
	g.agents[0], g.agents[1] = g.newAgent(), g.agents[0]
	for range 8 {
		g.useClaims()
		g.check()
	}
}

func (g *game) newAgent() *agent {
	var cursors [4]int
	store := &fakeStore{cluster: g.cluster, cached: func(kind int) state {
		if g.IntN(3) > 0 {
			cursors[kind] = max(cursors[kind], len(g.history)-1-g.IntN(2)*g.IntN(30))
		}
		return g.history[cursors[kind]]
	}}
	step, crash := iter.Pull(func(yield func(string) bool) {
		alive := true
		store.pause = func(call string) error {
			if alive = alive && yield(call); !alive || g.IntN(60) == 0 {
				return errAway
			}
			return nil
		}
		for alive {
			Keeper{Store: store}.Pass(g.t.Context(), epoch)
		}
	})
	return &agent{step, crash}
}

func pick[T any](g *game, from []T) T { return from[g.IntN(len(from))] }

func (g *game) size(most int64) size { return size{g.Int64N(most + 1), g.Int64N(2) * g.Int64N(most+1)} }

func (g *game) useClaims() {
	namespace, name, pool := pick(g, namespaceNames), fmt.Sprint(g.IntN(3)), pick(g, []string{"p", "p", "q", ""})
	key := namespace + "/" + name
	switch n := g.IntN(10); {
	case g.claims[key] == nil:
		if ns := g.namespaces[namespace]; ns != nil && ns.DeletionTimestamp == nil {
			g.addClaim(namespace, name, pool, g.size(4))
		}
	case n < 4:
		g.editClaim(key, resize(g.size(5)))
	case n < 6:
		g.editClaim(key, release)
	case n < 7:
		g.editClaim(key, func(claim *v1alpha1.CapacityClaim) { claim.Spec.Pool = pool })
	default:
		put(g.cluster, &g.claims, key, nil)
	}
}

func (g *game) usePods() {
	name := pick(g, namespaceNames)
	if pods := g.pods[name]; len(pods) > 0 && g.IntN(4) == 0 {
		i := g.IntN(len(pods))
		g.pods[name] = slices.Delete(pods, i, i+1)
	} else if s := g.size(2); s != (size{}) && g.runPod(name, s) {
		g.seen["pods"]++
	} else if ns := g.namespaces[name]; ns == nil || ns.DeletionTimestamp != nil {
		g.recycleNamespace(name)
	}
}

// recycleNamespace takes one step of the namespace controller, and in the end creates the namespace again.
func (g *game) recycleNamespace(name string) {
	claims := slices.DeleteFunc(sorted(g.claims), func(claim *v1alpha1.CapacityClaim) bool { return claim.Namespace != name })
	switch {
	case g.namespaces[name] == nil:
		g.addNamespace(name)
	case len(claims) > 0 && g.IntN(2) == 0:
		put(g.cluster, &g.claims, claimKey(claims[0]), nil)
	case g.quotas[name] != nil:
		put(g.cluster, &g.quotas, name, nil)
	case len(claims)+len(g.pods[name]) == 0:
		put(g.cluster, &g.namespaces, name, nil)
	}
}

func (g *game) administer() {
	namespace, pool := pick(g, namespaceNames), pick(g, poolNames)
	switch n := g.IntN(12); {
	case g.namespaces[namespace] == nil:
	case g.pools[pool] == nil && pool == "q":
		g.addPool(pool, size{4, 2}, g.defaults)
	case g.pools[pool] == nil:
		g.addPool(pool, size{6, 4}, size{})
	case n < 5:
		g.editNamespace(namespace, func(ns *corev1.Namespace) { ns.Labels[pool] = pick(g, []string{"yes", "no"}) })
	case n < 6:
		g.editNamespace(namespace, func(ns *corev1.Namespace) { ns.DeletionTimestamp = &epoch })
	case n < 7:
		put(g.cluster, &g.quotas, namespace, nil)
	case n < 8:
		g.editPool(pool, func(p *v1alpha1.CapacityPool) { p.DeletionTimestamp = &epoch })
	default:
		g.editPool(pool, func(p *v1alpha1.CapacityPool) {
			p.Spec.Quota.Hard, p.Spec.Config.OrderedQueue = g.size(6).plus(size{2, 1}).list(), g.IntN(3) == 0
		})
	}
}
