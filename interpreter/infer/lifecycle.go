package infer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
)

// lifecycle is what a CRD reveals about the states that its objects pass through.
type lifecycle struct {
	// job says why the kind is taken to run to an end, if it is.
	job string
	// conditions says that status.conditions is a list of conditions.
	conditions bool
	// types are the condition types that the CRD names, and evidence says where.
	types    []string
	evidence map[string]string
	// phase is the field that sums up the state, if there is one.
	phase spot
	// shown are the paths of the printer columns.
	shown []string
}

var (
	conditionColumn = regexp.MustCompile(`^\.status\.conditions\[\?\(@\.type ?== ?["'](\w+)["']\)\]`)
	describesReady  = regexp.MustCompile("(?s)[Tt]ypes?\\b.*[`\"' ]Ready\\b")
)

func (in *inference) lifecycle() lifecycle {
	status := in.root.field("status")
	life := lifecycle{conditions: isConditions(status.field("conditions")), evidence: map[string]string{}, phase: in.findPhase(status)}
	name := func(conditionType, evidence string) {
		if life.evidence[conditionType] == "" {
			life.types, life.evidence[conditionType] = append(life.types, conditionType), evidence
		}
	}
	for _, column := range in.version.AdditionalPrinterColumns {
		life.shown = append(life.shown, strings.TrimPrefix(column.JSONPath, "."))
		// A column vouches for the conditions of a status that has no schema.
		if match := conditionColumn.FindStringSubmatch(column.JSONPath); match != nil && (life.conditions || in.statusIsOpaque()) {
			name(match[1], "a printer column shows it")
		}
	}
	if life.conditions {
		for _, value := range status.field("conditions").element().Field("type").Values() {
			name(value, "the schema lists it")
		}
		// A description may list types that are only reserved, so it counts least.
		if len(life.types) == 0 && describesReady.MatchString(status.Field("conditions").Description) {
			name("Ready", "the description of status.conditions names it")
		}
	}
	life.job = in.jobEvidence(status, life)
	return life
}

func (in *inference) statusIsOpaque() bool {
	status := in.root.Field("status")
	return status == nil && in.root.Open() || status != nil && status.Opaque()
}

func isConditions(s spot) bool {
	return s.Is(openapi.List) && s.Element().Field("type").Is(openapi.String) && s.Element().Field("status").Is(openapi.String)
}

func isState(s spot) bool {
	return s.Is(openapi.String) && !s.isElement() && split(s.name).endIn("phase state status health")
}

// findPhase prefers a field with the plain name, and then one that a printer column shows.
func (in *inference) findPhase(status spot) spot {
	if phase, ok := status.first(openapi.String, "phase", "state", "status", "health"); ok {
		return phase
	}
	for _, column := range in.version.AdditionalPrinterColumns {
		for _, field := range status.children() {
			for _, s := range append(field.children(), field) {
				if isState(s) && "."+s.String() == column.JSONPath {
					return s
				}
			}
		}
	}
	return spot{}
}

func (in *inference) scheduled() bool {
	return in.root.Field("spec").HasAny("schedule", "schedules")
}

func (in *inference) jobEvidence(status spot, life lifecycle) string {
	if slices.Contains(life.types, "Ready") || in.scheduled() {
		return ""
	}
	for _, field := range status.children() {
		if name := split(field.name); isTime(field) && len(name) <= 2 && name.include(endWords) {
			return "it has " + field.String()
		}
	}
	for _, name := range life.types {
		if classify(name) == done {
			return "it has a " + name + " condition"
		}
	}
	if life.phase.exists() && slices.ContainsFunc(life.phase.Values(), func(value string) bool { return classify(value) == done }) {
		return life.phase.String() + " has a state for success"
	}
	if split(in.Spec.Target.Kind).endIn("job") {
		return "its name says so"
	}
	return ""
}
