package merge

import (
	"math"
	"strconv"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

type sum struct{}

func (sum) start() accumulator { return &total{} }

// total adds whole numbers directly, and anything else as quantities.
type total struct {
	whole int64
	rest  *resource.Quantity
	// quoted says that some member wrote a string, so the field takes one.
	quoted bool
	// unlimited says that a member gave the largest int32, which operators use
	// for "no limit". Adding to it would not fit the field.
	unlimited bool
	count     int
	only      document.Value
}

func (t *total) add(_ *member, v document.Value) error {
	t.count, t.only = t.count+1, v
	if v.Kind() == document.Number {
		if n, ok := parseWhole(v.Raw()); ok {
			return t.addWhole(n, v)
		}
	} else if v.Kind() != document.String {
		return v.Expect(document.Number)
	}
	if v.Empty() {
		t.quoted = true
		return nil
	}
	amount, err := v.Quantity()
	if err != nil {
		return err
	}
	if t.rest == nil {
		t.rest = &resource.Quantity{Format: amount.Format}
	}
	// A sum would take its spelling from whichever member came first. The least
	// format by name is the same in any order, and is binary if any amount is.
	format := min(t.rest.Format, amount.Format)
	t.rest.Add(amount)
	t.rest.Format = format
	t.quoted = t.quoted || v.Kind() == document.String
	return nil
}

// parseWhole reads a JSON number if it is written as an integer. Counters are short, and take the first path.
func parseWhole(raw []byte) (n int64, ok bool) {
	if len(raw) > 9 || raw[0] == '-' {
		n, err := strconv.ParseInt(string(raw), 10, 64)
		return n, err == nil
	}
	for _, digit := range raw {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		n = n*10 + int64(digit-'0')
	}
	return n, true
}

func (t *total) addWhole(n int64, v document.Value) error {
	if n > 0 && t.whole > math.MaxInt64-n || n < 0 && t.whole < math.MinInt64-n {
		return v.Invalid("makes the sum overflow 64 bits")
	}
	t.whole += n
	t.unlimited = t.unlimited || n == math.MaxInt32
	return nil
}

func (t *total) write(_ *fleet, patch *document.Patch) error {
	switch {
	case t.count == 1:
		patch.Set(t.only)
	case t.unlimited:
		patch.SetInt(math.MaxInt32)
	case t.rest == nil && !t.quoted:
		patch.SetInt(t.whole)
	default:
		amount := *resource.NewQuantity(t.whole, resource.DecimalSI)
		if t.rest != nil {
			amount.Add(*t.rest)
			amount.Format = t.rest.Format
		}
		if t.quoted {
			patch.SetText(amount.String())
		} else {
			patch.SetJSON([]byte(amount.AsDec().String()))
		}
	}
	return nil
}
