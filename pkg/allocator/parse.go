package allocator

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/internal/quantity"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// MaxAmount is 1Ei. Kubernetes silently caps binary quantities at 8Ei, so sums need room below that.
const MaxAmount = 1 << 60

const maxQuoted = 128

var (
	errNegative = errors.New("must not be negative")
	errTooLarge = errors.New("must be at most 1Ei")
)

// Parse reads amounts from the API. It returns those that are sound, under their Canonical names, and
// an error below path for each that is not. Its time does not depend on how large an amount claims to be.
func Parse(list v1alpha1.ResourceList, path *field.Path) (Amounts, field.ErrorList) {
	amounts := make(Amounts, len(list))
	var errs field.ErrorList
	for _, name := range slices.Sorted(maps.Keys(list)) {
		canonical := Canonical(name)
		q, err := parseAmount(canonical, string(list[name]))
		if _, twice := list[canonical]; twice && canonical != name {
			err = fmt.Errorf("is the same resource as %s; give only one", canonical)
		}
		if err != nil {
			errs = append(errs, field.Invalid(path.Key(clip(string(name))), clip(string(list[name])), err.Error()))
			continue
		}
		amounts[canonical] = q
	}
	return amounts, errs
}

// FromQuantities reads amounts that Kubernetes has already parsed, such as a pod's requests or a
// quota's usage. Two spellings of one resource give the larger. A negative amount reads as zero, and
// one above 1Ei as 1Ei, which is all that any pool can have.
func FromQuantities(list corev1.ResourceList) Amounts {
	amounts := make(Amounts, len(list))
	for name, q := range list {
		switch {
		case q.Sign() <= 0:
			q = resource.Quantity{}
		case q.AsApproximateFloat64() > MaxAmount:
			q = *resource.NewQuantity(MaxAmount, resource.BinarySI)
		}
		if name = Canonical(name); q.Cmp(amounts[name]) >= 0 {
			amounts[name] = q.DeepCopy()
		}
	}
	return amounts
}

func parseAmount(name corev1.ResourceName, text string) (resource.Quantity, error) {
	if err := checkName(name); err != nil {
		return resource.Quantity{}, err
	}
	q, err := parseQuantity(text)
	if err != nil {
		return q, err
	}
	if countable(name) && !wholeAt(q, 0) {
		return q, errors.New("must be a whole number")
	}
	if !wholeAt(q, resource.Milli) {
		return q, errors.New("must not be finer than 1m")
	}
	return q, nil
}

func parseQuantity(text string) (resource.Quantity, error) {
	// Kubernetes reads a bare sign, point or suffix as zero.
	if mantissa := strings.TrimLeft(text, "+-."); mantissa == "" || mantissa[0] < '0' || mantissa[0] > '9' {
		return resource.Quantity{}, quantity.ErrMalformed
	}
	q, err := quantity.Parse(text)
	switch {
	case err != nil:
		return q, err
	case q.Sign() < 0:
		return q, errNegative
	case q.CmpInt64(MaxAmount) > 0:
		return q, errTooLarge
	}
	// Adding drops the text that ParseQuantity remembers, so that "+1" and "1" print alike.
	var canonical resource.Quantity
	canonical.Add(q)
	return canonical, nil
}

func wholeAt(q resource.Quantity, scale resource.Scale) bool {
	rounded := q.DeepCopy()
	rounded.RoundUp(scale)
	return rounded.Cmp(q) == 0
}

// clip keeps a user's text short enough for a message.
func clip(text string) string {
	if len(text) <= maxQuoted {
		return text
	}
	return strings.ToValidUTF8(text[:maxQuoted], "") + "..."
}
