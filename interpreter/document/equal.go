package document

import (
	"bytes"
	"errors"
)

const maxCompared = 2 << 20

var errDiffers = errors.New("differs")

// Equal reports whether two values mean the same, whatever their spacing,
// escapes and order of fields. An Invalid value equals nothing. Below 64
// levels, or above 2 MiB, only identical text is equal, which bounds the cost.
func Equal(a, b Value) bool {
	return equal(a, b, maxSteps)
}

func equal(a, b Value, levels int) bool {
	kind := a.Kind()
	if kind != b.Kind() || kind == Invalid {
		return false
	}
	rawA, rawB := a.Raw(), b.Raw()
	if kind == Absent || bytes.Equal(rawA, rawB) {
		return true
	}
	if len(rawA) > maxCompared || len(rawB) > maxCompared {
		return false
	}
	switch kind {
	case String:
		return bytes.Equal(unquote(rawA), unquote(rawB))
	case Number:
		return equalNumbers(a, b)
	case List:
		return levels > 0 && equalLists(a, b, levels-1)
	case Object:
		return levels > 0 && equalObjects(a, b, levels-1)
	default:
		return false
	}
}

// equalNumbers never compares two integers as floats, which would make
// 9007199254740993 equal to its neighbour.
func equalNumbers(a, b Value) bool {
	if !bytes.ContainsAny(a.Raw(), ".eE") && !bytes.ContainsAny(b.Raw(), ".eE") {
		return false
	}
	x, errA := a.Float()
	y, errB := b.Float()
	return errA == nil && errB == nil && x == y
}

func equalLists(a, b Value, levels int) bool {
	rest, _ := a.List() // The caller has checked the kind.
	err := b.Items(func(_ int, item Value) error {
		if len(rest) == 0 || !equal(rest[0], item, levels) {
			return errDiffers
		}
		rest = rest[1:]
		return nil
	})
	return err == nil && len(rest) == 0
}

func equalObjects(a, b Value, levels int) bool {
	rest := map[string]Value{}
	_ = a.Fields(func(name []byte, field Value) error {
		if field.Exists() {
			rest[string(name)] = field
		}
		return nil
	})
	err := b.Fields(func(name []byte, field Value) error {
		if !equal(rest[string(name)], field, levels) {
			return errDiffers
		}
		delete(rest, string(name))
		return nil
	})
	return err == nil && len(rest) == 0
}
