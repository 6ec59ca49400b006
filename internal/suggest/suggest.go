// Package suggest guesses the name that a typo was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the candidate nearest to name, or "" when none is near.
func Closest(name string, candidates []string) string {
	if len(name) > 256 {
		return ""
	}
	best, limit := "", max(2, len(name)/3)+1
	for _, candidate := range candidates {
		distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		if distance < len(name) && (distance < limit || distance == limit && best != "" && candidate < best) {
			best, limit = candidate, distance
		}
	}
	return best
}

// Hint returns ` (did you mean "x"?)` to end a message with, or "".
func Hint(name string, candidates []string) string {
	if closest := Closest(name, candidates); closest != "" {
		return fmt.Sprintf(" (did you mean %q?)", closest)
	}
	return ""
}
