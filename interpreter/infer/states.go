package infer

import (
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// standing is what a state's name says, from best to worst.
type standing int

const (
	done standing = iota
	good
	idle
	unclear
	changing
	bad
	failed
)

func classify(state string) standing {
	switch name := split(state); {
	case name.include("failed failure error errored aborted"):
		return failed
	case name.include("not degraded unhealthy unavailable unready invalid failing lost missing stalled expired rejected red"):
		return bad
	case len(name) != 1:
		return unclear
	case name.include("succeeded successful success complete completed finished done"):
		return done
	case name.include("running ready healthy available active bound stable deployed provisioned established online valid ok green"):
		return good
	case name.include("paused suspended stopped hibernated"):
		return idle
	case strings.HasSuffix(name[0], "ing") || name.include("new created submitted queued unknown"):
		return changing
	}
	return unclear
}

func statesThatAre(values []string, standings ...standing) []string {
	return slices.DeleteFunc(slices.Clone(values), func(value string) bool { return !slices.Contains(standings, classify(value)) })
}

// worstOf orders a field's states. It reports false when their names give no order.
func worstOf(s spot, job bool) (v1alpha1.WorstMerge, bool) {
	order := s.Values()
	slices.Sort(order)
	order = slices.Compact(order)
	listed := len(order) > 0
	// Where the states are not listed, naming the usual good ones lets any other show through.
	if !listed && job {
		order = strings.Fields("Succeeded Completed Complete succeeded completed SUCCEEDED COMPLETED Running running RUNNING")
	} else if !listed {
		order = strings.Fields("Running Ready Healthy Active running ready healthy active RUNNING READY")
	}
	slices.SortStableFunc(order, func(a, b string) int { return int(classify(a) - classify(b)) })
	worst := v1alpha1.WorstMerge{Order: order}
	if classify(order[0]) > good {
		return worst, false
	}
	if job && listed {
		worst.Terminal = statesThatAre(order, done, failed)
	}
	waiting := statesThatAre(order[1:], changing)
	if classify(order[0]) == done {
		waiting = append(statesThatAre(order, good), waiting...)
	}
	if at := slices.IndexFunc(waiting, func(state string) bool { return split(state).include("running pending unknown progressing") }); at >= 0 {
		worst.Pending = waiting[at]
	}
	return worst, true
}
