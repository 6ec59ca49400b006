package ledger

import (
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// projection is the writes that make quotas and claims agree with the ledgers.
type projection struct {
	quotas []quotaChange
	// lowered are the claims that show more than they hold. They go before the rest, so that nobody
	// sees two claims with the same capacity.
	lowered, claims []claimChange
	wanted          map[string]Proof
}

// claimChange has either a status, or the claim with another pool or other annotations.
type claimChange struct {
	claim  *v1alpha1.CapacityClaim
	status *v1alpha1.CapacityClaimStatus
	edited *v1alpha1.CapacityClaim
}

func (p projection) empty() bool {
	return len(p.quotas)+len(p.lowered)+len(p.claims)+len(p.wanted) == 0
}

// project changes no ledger.
func (w *world) project() projection {
	for _, b := range w.books {
		w.ask(b)
	}
	w.markInUse()
	p := projection{quotas: w.quotaChanges(), wanted: w.wanted}
	chooser := w.newChooser()
	for _, c := range w.claims {
		if w.namespace(c.Namespace).Object == nil {
			continue // The cache of namespaces is behind.
		}
		status := w.claimStatus(c)
		changed := !reflect.DeepEqual(status, c.Status)
		if changed && c.HoldsGrant() && (status.Pool != c.Status.Pool || !capacity.ReadStatus(c.Status.Granted).Within(c.held())) {
			p.lowered = append(p.lowered, claimChange{claim: c.CapacityClaim, status: &status})
		} else if edited := c.edit(chooser.poolFor(c)); edited != nil {
			p.claims = append(p.claims, claimChange{claim: c.CapacityClaim, edited: edited})
		} else if changed && !c.answer.pending() {
			p.claims = append(p.claims, claimChange{claim: c.CapacityClaim, status: &status})
		}
	}
	return p
}

// edit does what the mutating hook would have done, and returns nil if that is nothing.
func (c *claim) edit(pool string) *v1alpha1.CapacityClaim {
	_, release := c.Annotations[v1alpha1.ReleaseAnnotation]
	spent := release && !c.HoldsGrant()
	// A change of spec would end a release, and one to a spec that is wrong would be refused.
	moves := pool != c.Spec.Pool && c.asking()
	if !spent && !moves {
		return nil
	}
	edited := c.DeepCopy()
	if spent {
		delete(edited.Annotations, v1alpha1.ReleaseAnnotation)
	}
	if moves {
		edited.Spec.Pool = pool
		metav1.SetMetaDataAnnotation(&edited.ObjectMeta, v1alpha1.PoolChosenAnnotation, pool)
	}
	return edited
}
