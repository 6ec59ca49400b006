package merge

import (
	"bytes"
	"cmp"
	"time"

	"github.com/dragoman-io/dragoman/internal/quantity"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// extreme is min, max and final.
type extreme struct {
	// sign is 1 to keep the greatest value, and -1 to keep the least.
	sign  int
	final bool
}

func (e extreme) start() accumulator { return &extremeValue{extreme: e} }

type extremeValue struct {
	extreme
	best     document.Value
	reported roll
}

func (e *extremeValue) add(m *member, v document.Value) error {
	if kind := v.Kind(); kind != document.Number && kind != document.String {
		return &document.Error{Path: v.Path(), Problem: "must be a number or a string to be compared, not " + kind.String()}
	}
	if v.Empty() {
		return nil
	}
	e.reported.mark(m)
	if !e.best.Exists() || compare(v, e.best)*e.sign > 0 {
		e.best = v
	}
	return nil
}

func (e *extremeValue) write(f *fleet, patch *document.Patch) error {
	over := f.ended || !f.canEnd && e.reported.count == f.voters
	if e.final && !over && len(f.members) > 1 {
		patch.Remove()
	} else {
		patch.Set(e.best)
	}
	return nil
}

// compare orders numbers, times, durations and quantities by value, and
// anything else, ties included, by its text.
func compare(a, b document.Value) int {
	rawA, rawB := a.Raw(), b.Raw()
	byText := bytes.Compare(rawA, rawB)
	if byText == 0 || isUTCSecond(rawA) && isUTCSecond(rawB) {
		return byText
	}
	if a.Kind() == document.Number && b.Kind() == document.Number {
		return cmp.Or(compareNumbers(a, b), byText)
	}
	textA, textB := string(bytes.Trim(rawA, `"`)), string(bytes.Trim(rawB, `"`))
	if x, y, ok := parseBoth(textA, textB, func(s string) (time.Time, error) { return time.Parse(time.RFC3339, s) }); ok {
		return cmp.Or(x.Compare(y), byText)
	}
	if x, y, ok := parseBoth(textA, textB, time.ParseDuration); ok {
		return cmp.Or(cmp.Compare(x, y), byText)
	}
	if x, y, ok := parseBoth(textA, textB, quantity.Parse); ok {
		return cmp.Or(x.Cmp(y), byText)
	}
	return byText
}

// isUTCSecond spots the API's usual form of a time, which sorts as text.
func isUTCSecond(raw []byte) bool {
	return len(raw) == len(`"2006-01-02T15:04:05Z"`) && raw[11] == 'T' && raw[20] == 'Z'
}

func compareNumbers(a, b document.Value) int {
	x, errA := a.Int()
	y, errB := b.Int()
	if errA == nil && errB == nil {
		return cmp.Compare(x, y)
	}
	// A number beyond float64 reads as zero here, and is then ordered by its text.
	p, _ := a.Float()
	q, _ := b.Float()
	return cmp.Compare(p, q)
}

func parseBoth[T any](a, b string, parse func(string) (T, error)) (x, y T, ok bool) {
	x, errA := parse(a)
	if errA != nil {
		return x, y, false
	}
	y, errB := parse(b)
	return x, y, errB == nil
}
