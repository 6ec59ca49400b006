package infer

import (
	"encoding/json"
	"maps"
	"math"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func (in *inference) status(life lifecycle) {
	status := in.root.field("status")
	switch {
	case !openapi.HasStatus(in.version):
		in.remark("status", "Left out: status. The CRD has no status subresource, so Karmada cannot write a merged status.")
		if status.exists() || in.root.Open() {
			in.Spec.Retain = []v1alpha1.Retention{{Path: "status"}}
			in.remark("retain", "Without a status subresource, an update from the hub would erase the member's status.")
		}
	case len(status.Names()) == 0:
		in.remark("status", "Left out: status. The CRD has no schema for its fields.")
	default:
		in.mergeStatus(status, life)
	}
}

func (in *inference) mergeStatus(status spot, life lifecycle) {
	var (
		spec    = &v1alpha1.StatusMerge{}
		choices []choice
		local   []spot
	)
	for _, field := range status.children() {
		switch {
		case field.name == "observedGeneration" && field.Is(openapi.Integer, openapi.Number, openapi.String):
			spec.Generation = field.name
			in.remark("status", "observedGeneration advances on the hub once every member has seen the hub's generation.")
		case split(field.name).endIn("generation") && !field.required():
			local = append(local, field)
		default:
			choices = append(choices, choose(field, life)...)
		}
	}
	if len(choices) > 0 {
		in.remark("status", "Merges go by type and name: counts add up, times take the earliest or latest, and last shows one member's value.")
	}
	for _, c := range choices {
		in.addMerge(spec, status, c, life)
	}
	if len(local) > 0 {
		in.remark("status", "Left out, because a member's generations mean nothing on the hub: %s.", some(local))
	}
	if len(choices) > 0 || spec.Generation != "" {
		in.addDefaults(spec, status)
		in.Spec.Status = spec
	}
}

func (in *inference) addMerge(spec *v1alpha1.StatusMerge, status spot, c choice, life lifecycle) {
	path := c.from(status)
	switch c.merge {
	case byWorst:
		c.worst.Path = path
		spec.Worst = append(spec.Worst, c.worst)
		if len(c.Values()) == 0 {
			in.remark("status", "The states of %s are not listed. Its order has the usual good ones, so any other wins.", c)
		}
	case byConditions:
		if spec.Conditions == nil {
			spec.Conditions = conditionMerge(life)
		}
		if path != "conditions" && spec.Conditions.Paths == nil && life.conditions {
			spec.Conditions.Paths = []string{"conditions"}
		}
		if path != "conditions" {
			spec.Conditions.Paths = append(spec.Conditions.Paths, path)
		}
	default:
		list := map[merge]*[]string{bySum: &spec.Sum, byMin: &spec.Min, byMax: &spec.Max, byFinal: &spec.Final, byAll: &spec.All, byUnion: &spec.Union, byLast: &spec.Last}[c.merge]
		*list = append(*list, path)
	}
	// A merged list can be longer than any member's.
	for _, s := range c.lineage() {
		if copied := s.depth() == c.depth() && c.merge == byLast; !copied && s.MaxItems != nil && *s.MaxItems > 0 {
			if spec.MaxItems == nil {
				spec.MaxItems = map[string]int32{}
			}
			spec.MaxItems[s.from(status)] = int32(min(*s.MaxItems, math.MaxInt32))
		}
	}
}

// conditionMerge names the types that report trouble or activity, which one member is enough for.
// A type that the kind never uses has no effect.
func conditionMerge(life lifecycle) *v1alpha1.ConditionMerge {
	spec := &v1alpha1.ConditionMerge{Any: []string{"Degraded", "Failed", "Progressing", "Reconciling", "Stalled"}}
	if life.job != "" && !life.succeededOnly() {
		spec = &v1alpha1.ConditionMerge{Any: []string{"Created", "Failed", "Running"}, Terminal: []string{"Complete", "Completed", "Succeeded", "Failed"}}
	}
	for _, name := range life.types {
		if (classify(name) >= bad || split(name).endIn("warning pressure")) && !slices.Contains(spec.Any, name) {
			spec.Any = append(spec.Any, name)
		}
		if classify(name) == done && spec.Terminal != nil && !slices.Contains(spec.Terminal, name) {
			spec.Terminal = slices.Insert(spec.Terminal, 0, name)
		}
	}
	return spec
}

// addDefaults covers the required fields, and says that a generation is a string.
func (in *inference) addDefaults(spec *v1alpha1.StatusMerge, status spot) {
	defaults := map[string]apiextensionsv1.JSON{}
	for _, field := range status.children() {
		if field.name == spec.Generation && field.Is(openapi.String) {
			defaults[field.name] = apiextensionsv1.JSON{Raw: []byte(`"0"`)}
		} else if field.required() && !slices.Contains(spec.Sum, field.name) {
			defaults[field.name] = apiextensionsv1.JSON{Raw: neutral(field)}
		}
	}
	if len(defaults) > 0 {
		spec.Defaults = defaults
		in.remark("status", "The defaults keep %s valid until a member reports.", some(slices.Sorted(maps.Keys(defaults))))
	}
}

// neutral returns the JSON value that claims the least.
func neutral(s spot) json.RawMessage {
	switch waiting := statesThatAre(s.Values(), changing); {
	case len(waiting) > 0:
		raw, _ := json.Marshal(waiting[0]) // A string always encodes.
		return raw
	case s.Is(openapi.String) && s.Format == "date-time":
		return []byte(`"1970-01-01T00:00:00Z"`)
	case s.Is(openapi.String):
		return []byte(`""`)
	case s.Is(openapi.Integer, openapi.Number, openapi.IntOrString):
		return []byte(`0`)
	case s.Is(openapi.Boolean):
		return []byte(`false`)
	case s.Is(openapi.List):
		return []byte(`[]`)
	}
	fields := map[string]json.RawMessage{}
	for _, field := range s.children() {
		if field.required() {
			fields[field.name] = neutral(field)
		}
	}
	raw, _ := json.Marshal(fields) // Its values are valid JSON.
	return raw
}
