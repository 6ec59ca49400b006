package allocator

import (
	"fmt"
	"math/big"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// IndivisibleError names an amount that a number of units does not divide.
type IndivisibleError struct {
	Resource corev1.ResourceName
	Amount   resource.Quantity
	Units    int32
}

func (e *IndivisibleError) Error() string {
	grain := "a whole number"
	if isCPU(e.Resource) {
		grain = "whole millicores"
	}
	return fmt.Sprintf("%s of %s does not divide into %d units of %s each", e.Amount.String(), e.Resource, e.Units, grain)
}

// Unit returns one of units equal parts of whole. A part is whole millicores of CPU and a whole number
// of anything else; the first resource by name for which it is not gives an *IndivisibleError.
// Zero units divide only zeros.
func Unit(whole Amounts, units int32) (Amounts, error) {
	unit := make(Amounts, len(whole))
	for _, name := range whole.Names() {
		part, ok := divide(name, whole[name], units)
		if !ok {
			return nil, &IndivisibleError{Resource: name, Amount: whole[name], Units: units}
		}
		unit[name] = part
	}
	return unit, nil
}

// Share returns k of units equal parts of whole, and never more than the whole. Shares whose k add up
// to units add up to the whole exactly.
func Share(whole Amounts, units, k int32) (Amounts, error) {
	if k < 0 {
		return nil, fmt.Errorf("a share cannot have %d units", k)
	}
	unit, err := Unit(whole, units)
	if err != nil {
		return nil, err
	}
	return unit.Times(int64(min(k, units))), nil
}

func divide(name corev1.ResourceName, q resource.Quantity, units int32) (resource.Quantity, bool) {
	if q.IsZero() || units <= 0 {
		return resource.Quantity{}, q.IsZero() && units >= 0
	}
	grains, suffix := int64(1), ""
	if isCPU(name) {
		grains, suffix = 1000, "m"
	}
	count := exact(q)
	if count.Mul(count, big.NewRat(grains, int64(units))); !count.IsInt() {
		return resource.Quantity{}, false
	}
	parsed, err := resource.ParseQuantity(count.Num().String() + suffix)
	var part resource.Quantity
	part.Add(parsed)
	part.Format = q.Format
	return part, err == nil
}

// exact returns a quantity as a fraction.
func exact(q resource.Quantity) *big.Rat {
	r, _ := new(big.Rat).SetString(q.AsDec().String())
	return r
}
