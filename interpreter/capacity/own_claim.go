package capacity

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var ownClaim = claimDialect{
	kind: kind{
		divisible:         divisible{amounts: claimAmounts},
		reflected:         []string{"pool", "granted", "short"},
		memberAnnotations: []string{v1alpha1.ReleaseAnnotation},
	},
	read:  readOwnClaim,
	write: writeOwnClaim,
}

func readOwnClaim(r *reader, m member) holding {
	granted := m.condition(v1alpha1.ClaimGranted)
	h := holding{
		member: m, pool: r.text(m.status.Get("pool")), reason: granted.Reason, message: granted.Message,
		granted: r.amounts(m.status.Get("granted")).NonZero(), short: r.amounts(m.status.Get("short")).NonZero(),
		released: m.status.Get("releasedGeneration").Exists(),
	}
	h.share, h.held = canonical(m.share).NonZero(), len(h.granted) > 0
	h.reported = h.held || len(m.conditions) > 0
	return h
}

func writeOwnClaim(f *fleet, t claimTotals, patch *document.Patch) error {
	wanted := canonical(t.wanted).NonZero()
	granted := f.onAll(v1alpha1.ClaimGranted)
	if granted.Status == metav1.ConditionTrue && !wanted.Within(t.granted) {
		// Every member holds its share, but a larger share or another member is still on its way.
		granted.Status, granted.Reason = metav1.ConditionFalse, v1alpha1.ReasonPending
		granted.Message = fmt.Sprintf("no cluster has been given %s of the claim", wanted.Minus(t.granted).NonZero())
	}
	status := v1alpha1.CapacityClaimStatus{
		ObservedGeneration: f.observedGeneration,
		Pool:               strings.Join(t.pools, ","),
		Granted:            t.granted.List(),
		Short:              t.short.List(),
		Summary:            v1alpha1.ClaimSummary{Asked: wanted.Max(t.shares).String(), Granted: summary(t.granted, t.silent)},
		Conditions:         f.settle(granted, f.onAny(v1alpha1.ClaimInUse)),
	}
	var short []string
	for _, h := range t.holdings {
		status.Clusters = append(status.Clusters, v1alpha1.ClaimClusterStatus{
			Name: h.name, State: state(h.reported), Pool: h.pool, Reason: h.reason, Message: clip(h.message),
			Asked: h.share.List(), Granted: h.granted.List(), Short: h.short.List(),
		})
		if len(h.short) > 0 {
			short = append(short, h.name+": "+h.short.String())
		}
	}
	status.Summary.Short = clip(strings.Join(short, "; "))
	return setStatus(patch, status)
}

// summary spells a total for kubectl's columns, so that one which lacks a member does not pass for the fleet's.
func summary(total allocator.Amounts, silent []string) string {
	if len(silent) == 0 {
		return total.String()
	}
	return clip(strings.TrimSpace(fmt.Sprintf("%s (%s unknown)", total, strings.Join(silent, ","))))
}

func state(reported bool) v1alpha1.ClusterState {
	if reported {
		return v1alpha1.ClusterReported
	}
	return v1alpha1.ClusterUnknown
}
