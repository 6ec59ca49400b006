package registration

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

var kindPattern = regexp.MustCompile(`^(\*|[A-Za-z][A-Za-z0-9-]*)(\.[a-z0-9][a-z0-9.-]*)?$`)

// Filter chooses kinds by patterns of the form Kind, Kind.group or *.group.
// An empty Include takes every kind, and Exclude wins.
type Filter struct {
	Include, Exclude []string
}

// Validate refuses patterns that could match nothing.
func (f Filter) Validate() error {
	for _, pattern := range slices.Concat(f.Include, f.Exclude) {
		if !kindPattern.MatchString(pattern) {
			return fmt.Errorf("%q must look like Kind, Kind.group or *.group", pattern)
		}
	}
	return nil
}

// Allows reports whether the kind is to be registered.
func (f Filter) Allows(kind schema.GroupKind) bool {
	matching := func(pattern string) bool { return matches(pattern, kind) }
	return (len(f.Include) == 0 || slices.ContainsFunc(f.Include, matching)) && !slices.ContainsFunc(f.Exclude, matching)
}

// unmatched returns the patterns that fit none of the kinds, which are probably mistyped.
func (f Filter) unmatched(kinds []Kind) []string {
	return slices.DeleteFunc(slices.Concat(f.Include, f.Exclude), func(pattern string) bool {
		return slices.ContainsFunc(kinds, func(kind Kind) bool { return matches(pattern, kind.GroupKind()) })
	})
}

func matches(pattern string, kind schema.GroupKind) bool {
	name, group, hasGroup := strings.Cut(pattern, ".")
	return (name == "*" || strings.EqualFold(name, kind.Kind)) && (!hasGroup || group == kind.Group)
}
