// Package quantity parses amounts that come from users' objects.
package quantity

import (
	"errors"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

const (
	maxLength   = 64
	maxExponent = 30
)

var (
	// ErrMalformed reports text that is not a Kubernetes quantity.
	ErrMalformed = errors.New("must be a quantity, such as 500m or 2Gi")
	// ErrAbsurd reports a quantity that is too long, too large or too fine to work with.
	ErrAbsurd = errors.New("must have at most 64 characters and an exponent between -30 and 30")
)

// Parse is resource.ParseQuantity with bounds. Kubernetes accepts 1e999999999,
// and then needs minutes and gigabytes to compare it with anything.
func Parse(text string) (resource.Quantity, error) {
	if len(text) > maxLength || hasAbsurdExponent(text) {
		return resource.Quantity{}, ErrAbsurd
	}
	parsed, err := resource.ParseQuantity(text)
	if err != nil {
		return resource.Quantity{}, ErrMalformed
	}
	return parsed, nil
}

func hasAbsurdExponent(text string) bool {
	at := strings.LastIndexAny(text, "eE")
	if at < 0 {
		return false
	}
	exponent, err := strconv.Atoi(text[at+1:])
	return errors.Is(err, strconv.ErrRange) || exponent > maxExponent || exponent < -maxExponent
}
