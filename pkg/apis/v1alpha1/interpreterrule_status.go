package v1alpha1

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// StatusMerge names the status fields that reach the hub, by how they merge.
// Paths start at status. They may use ".*" for each key of a map and "[key=*]"
// for each item of a list; a named field wins over ".*".
type StatusMerge struct {
	// Generation is the field that holds the generation a controller has seen.
	// On the hub it advances once every member has seen the hub's.
	Generation string `json:"generation,omitempty"`
	// Sum adds numbers or quantities.
	Sum []string `json:"sum,omitempty"`
	// Min takes the least number, time or duration.
	Min []string `json:"min,omitempty"`
	// Max takes the greatest number, time or duration.
	Max []string `json:"max,omitempty"`
	// Last takes the value of the last member, by name, that has one.
	Last []string `json:"last,omitempty"`
	// All is true only when true on every member.
	All []string `json:"all,omitempty"`
	// Union joins lists, sorted and without repeats, or maps.
	Union []string `json:"union,omitempty"`
	// Worst takes the worst value by a declared order.
	Worst []WorstMerge `json:"worst,omitempty"`
	// Final is like max, but appears only once the merged status is terminal.
	Final []string `json:"final,omitempty"`
	// Conditions merges conditions, one per type.
	Conditions *ConditionMerge `json:"conditions,omitempty"`
	// Defaults holds values for top-level fields that the CRD requires, to use
	// while no member has reported them.
	Defaults map[string]apiextensionsv1.JSON `json:"defaults,omitempty"`
	// MaxItems cuts merged lists, by path, to the length that the CRD allows.
	MaxItems map[string]int32 `json:"maxItems,omitempty"`
}

// WorstMerge merges a phase or a state.
type WorstMerge struct {
	// Path names a string, or an object whose only key is its state.
	Path string `json:"path"`
	// Order lists the values from best to worst. One that is not listed is
	// worse than all.
	Order []string `json:"order"`
	// Terminal lists the values that end a job.
	Terminal []string `json:"terminal,omitempty"`
	// Pending stands in for the best value while a member has not reported.
	// Without it the field is left out meanwhile.
	Pending string `json:"pending,omitempty"`
	// With lists fields beside this one that come from the same member.
	With []string `json:"with,omitempty"`
}

// ConditionMerge makes a condition True only when it is True on every member.
type ConditionMerge struct {
	// Any lists the types that are True when they are True on some member.
	Any []string `json:"any,omitempty"`
	// Terminal lists the types that end a job. They appear only when True, and
	// then Running is False.
	Terminal []string `json:"terminal,omitempty"`
	// Paths names the lists of conditions. It defaults to [conditions].
	Paths []string `json:"paths,omitempty"`
}
