package capacity

import (
	"context"
	"fmt"
	"strconv"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// divisible says where a kind keeps the amounts that Karmada may divide.
type divisible struct {
	amounts []string
	// foreign marks another project's kind. Its units are an annotation, and its names are not ours to judge.
	foreign bool
}

// division is an object's amounts in equal parts. An object that has no units has no unit either.
type division struct {
	units int32
	unit  allocator.Amounts
}

func (d divisible) unitsPath() []string {
	if d.foreign {
		return []string{"metadata", "annotations", v1alpha1.UnitsAnnotation}
	}
	return []string{"spec", "units"}
}

func (d divisible) readUnits(v document.Value) (int32, error) {
	if !d.foreign {
		return v.Count()
	}
	text, err := v.Text()
	if err != nil {
		return 0, err
	}
	units, err := strconv.ParseInt(text, 10, 32)
	if err != nil || units < 0 {
		return 0, v.Invalid("must be a whole number from 0 to 2147483647")
	}
	return int32(units), nil
}

func (d divisible) divide(object document.Value) (division, error) {
	var r reader
	whole, units := r.amounts(object.Get(d.amounts...)), object.Get(d.unitsPath()...)
	if r.note(units.Err()); !d.foreign {
		r.note(checkStrictly(object, d.amounts))
	}
	if r.err != nil || !units.Exists() {
		return division{units: 1}, r.err
	}
	count, err := d.readUnits(units)
	if err != nil {
		return division{}, err
	}
	parts := division{units: count, unit: allocator.Amounts{}}
	for _, name := range whole.Names() {
		unit, err := allocator.Unit(canonical(whole.Only(name)), count)
		if err != nil {
			return division{}, object.Get(d.amounts...).Get(string(name)).Invalid(fmt.Sprintf(
				"does not divide into %d units: a unit is whole millicores of CPU and a whole number of anything else", count))
		}
		parts.unit[name] = unit[allocator.Canonical(name)]
	}
	return parts, nil
}

func (d divisible) replicas(_ context.Context, object document.Value) (interpreter.Replicas, error) {
	parts, err := d.divide(object)
	answer := interpreter.Replicas{Count: parts.units}
	if request := canonical(parts.unit).NodeTerms(); len(request) > 0 {
		answer.Requirements = &workv1alpha2.ReplicaRequirements{ResourceRequest: request}
	}
	return answer, err
}

// revise never gives more than the whole. Karmada asks for more when a claim with a policy of its
// own is also a dependency: the parent's clusters are revised to the parent's count.
func (d divisible) revise(_ context.Context, object document.Value, replicas int32, patch *document.Patch) error {
	parts, err := d.divide(object)
	if err != nil || parts.unit == nil || replicas >= parts.units {
		return err
	}
	share := parts.unit.NonZero().Times(int64(replicas))
	for _, name := range share.Names() {
		amount := share[name]
		patch.Field(d.amounts...).Field(string(name)).SetText(amount.String())
	}
	if d.foreign {
		patch.Field(d.unitsPath()...).SetText(strconv.Itoa(int(replicas)))
	} else {
		patch.Field(d.unitsPath()...).SetInt(int64(replicas))
	}
	return nil
}
