package infer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

type merge int

const (
	byLast merge = iota
	bySum
	byMin
	byMax
	byFinal
	byAll
	byUnion
	byWorst
	byConditions
)

// choice is the merge for one field.
type choice struct {
	spot
	merge merge
	worst v1alpha1.WorstMerge
}

const (
	countWords vocabulary = "replicas pods instances nodes members workers workloads jobs endpoints count num number total desired current " +
		"ready available unavailable updated active running pending succeeded failed terminating suspended allocated reserved healthy restarts failures attempts"
	// otherWords outweigh countWords, as in collisionCount and currentStepIndex.
	otherWords vocabulary = "collision revision version generation index step id code port percent percentage ratio weight priority partition " +
		"size bytes time timestamp seconds duration epoch attempt average utilization per threshold min max minimum maximum"
	endWords vocabulary = "completion completed finish finished end ended termination"
)

var describesCount = regexp.MustCompile(`\b(number|count) of\b`)

// choose returns the merges for a field, or for the fields inside it.
func choose(s spot, life lifecycle) []choice {
	one := func(m merge) []choice { return []choice{{spot: s, merge: m}} }
	switch name := split(s.name); {
	case isConditions(s):
		return one(byConditions)
	// Values that are each valid may not be so together.
	case s.Is(openapi.Object, openapi.Map, openapi.List) && (len(s.XValidations) > 0 || len(s.OneOf) > 0 || s.MaxProperties != nil):
	case s.Is(openapi.Object):
		return chooseInside(s, life, byLast)
	case s.Is(openapi.Map):
		return chooseInside(s, life, byUnion)
	case s.Is(openapi.List):
		return chooseForList(s, life)
	case isTime(s):
		return one(chooseForTime(s))
	case isCount(s):
		return one(bySum)
	case s.Is(openapi.Boolean) && name.include("ready available healthy initialized synced complete completed succeeded"):
		return one(byAll)
	case isState(s) && (len(s.Enum) > 0 || s.String() == life.phase.String() || slices.Contains(life.shown, s.String())):
		// A required state inside an object has no default to fall back on.
		if worst, ok := worstOf(s, life.job != "" && (len(s.Enum) == 0 || s.String() == life.phase.String())); ok && (worst.Pending != "" || s.depth() == 2 || !s.required()) {
			return []choice{{s, byWorst, worst}}
		}
	}
	return one(byLast)
}

func isTime(s spot) bool {
	return s.Is(openapi.String) && len(s.Enum) == 0 && (s.Format == "date-time" || split(s.name).endIn("time timestamp"))
}

func chooseForTime(s spot) merge {
	switch name := split(s.name); {
	case name.include("last"):
	case name.include(endWords) && !s.required():
		return byFinal
	case name.include("start started creation created first next after expiry expiration expires renewal deadline"):
		return byMin
	}
	return byMax
}

func isCount(s spot) bool {
	name := split(s.name)
	if name.include(otherWords) || s.Maximum != nil || len(s.Enum) > 0 {
		return false
	}
	if s.Is(openapi.IntOrString) {
		return strings.Contains(s.Pattern, "KMGTPE") // a quantity
	}
	return s.Is(openapi.Integer) && (name.include(countWords) || describesCount.MatchString(gist(s.description())))
}

// chooseInside takes a value apart only if that shows more than one member's copy would.
func chooseInside(s spot, life lifecycle, whole merge) []choice {
	const deepest = 4
	var inner []choice
	for _, child := range s.children() {
		if s.depth() < deepest {
			inner = append(inner, choose(child, life)...)
		}
	}
	if !slices.ContainsFunc(inner, func(c choice) bool {
		return c.merge == bySum || c.merge == byConditions || c.merge == byWorst && c.String() == life.phase.String()
	}) {
		return []choice{{spot: s, merge: whole}}
	}
	plain := func(c choice) bool { return c.merge == byLast && c.depth() == s.depth()+1 }
	if rest := slices.DeleteFunc(slices.Clone(inner), plain); len(inner)-len(rest) > 1 {
		return append(rest, choice{spot: s.step(document.Step{Type: document.EachField}, &openapi.Node{}, s.name)})
	}
	return inner
}

func chooseForList(s spot, life lifecycle) []choice {
	item, keys := s.element(), s.XListMapKeys
	if len(keys) == 0 && item.field("name").required() {
		keys = []string{"name"}
	}
	if len(keys) == 1 && identifier.MatchString(keys[0]) && len(item.XValidations) == 0 {
		keyed := s.step(document.Step{Type: document.EachByKey, Name: keys[0]}, item.Node, s.name)
		if inner := chooseInside(keyed, life, byLast); inner[0].depth() > keyed.depth() {
			return slices.DeleteFunc(inner, func(c choice) bool { return c.depth() == keyed.depth()+1 && c.name == keys[0] })
		}
	}
	// Numbers and times make a list a record of one member, whose order may matter.
	record := slices.ContainsFunc(append(item.children(), item), func(field spot) bool { return isTime(field) || field.Is(openapi.Integer, openapi.Number) })
	if record || len(s.XListMapKeys) > 0 || split(s.name).include("history") {
		return []choice{{spot: s}}
	}
	return []choice{{spot: s, merge: byUnion}}
}
