package casefile

import (
	"slices"
	"strconv"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Difference is one place where an answer is not the expected one.
type Difference struct {
	Path, Want, Got string
}

// excluded, as an expected value, leaves its path out of the comparison.
const excluded = "{{EXCLUDE}}"

// comparison says what does not count as a difference.
type comparison struct {
	// zeros takes an absent value for zero or empty.
	zeros bool
	// quantities compares amounts by value.
	quantities bool
	// status allows extra fields, ignores the order of lists, and reads only
	// the type and status of conditions.
	status bool
}

// Compare returns the differences under one output key. An aggregate is
// compared by its status alone.
func Compare(key string, want, got document.Value, strict bool, options Options) []Difference {
	if want.Is(excluded) {
		return nil
	}
	c := comparison{zeros: !strict}
	switch key {
	case KeyAggregatedStatus:
		key, want, got = key+".status", want.Get("status"), got.Get("status")
		fallthrough
	case KeyStatus:
		c.quantities, c.status = true, !strict
	case KeyRequires:
		c = comparison{zeros: true, quantities: true}
	case KeyComponents:
		return comparison{zeros: true, quantities: true}.components(want, got)
	case KeyDependencies:
		return comparison{zeros: true}.unordered(key, want, got, options.ExtraDependencies && !strict)
	}
	return c.values(key, want, got)
}

func (c comparison) values(path string, want, got document.Value) []Difference {
	switch kind := commonKind(want, got); {
	case want.Is(excluded):
		return nil
	case !c.zeros && want.Exists() != got.Exists():
	case !want.Exists() && isZero(got):
		return nil
	case kind == document.Object && want.Exists():
		return c.objects(path, want, got)
	case kind == document.List && c.status:
		return c.unordered(path, want, got, false)
	case kind == document.List:
		return c.lists(path, want, got)
	case document.Equal(want, got), c.zeros && isZero(want) && isZero(got), c.quantities && sameQuantity(want, got):
		return nil
	}
	return []Difference{{Path: path, Want: show(want), Got: show(got)}}
}

// commonKind returns the kind of both values, or of the one that exists.
func commonKind(a, b document.Value) document.Kind {
	switch {
	case !a.Exists():
		return b.Kind()
	case !b.Exists() || a.Kind() == b.Kind():
		return a.Kind()
	default:
		return document.Invalid
	}
}

func (c comparison) objects(path string, want, got document.Value) (differences []Difference) {
	names := namesOf(want)
	if !c.status {
		names = append(names, namesOf(got)...)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		below, w, g := path+document.Step{Name: name}.String(), want.Get(name), got.Get(name)
		if c.status && name == "conditions" && !w.Is(excluded) {
			w, g = typesAndStatuses(w), typesAndStatuses(g)
		}
		differences = append(differences, c.values(below, w, g)...)
	}
	return differences
}

func (c comparison) lists(path string, want, got document.Value) (differences []Difference) {
	wanted, found := itemsOf(want), itemsOf(got)
	if len(wanted) != len(found) {
		return []Difference{{Path: path, Want: show(want), Got: show(got)}}
	}
	for i := range wanted {
		differences = append(differences, c.values(path+"["+strconv.Itoa(i)+"]", wanted[i], found[i])...)
	}
	return differences
}

func (c comparison) unordered(path string, want, got document.Value, allowExtra bool) (differences []Difference) {
	if want.Expect(document.List) != nil && !want.Empty() {
		return []Difference{{Path: path, Want: show(want), Got: show(got)}}
	}
	rest := itemsOf(got)
	for _, item := range itemsOf(want) {
		at := slices.IndexFunc(rest, func(candidate document.Value) bool { return len(c.values("", item, candidate)) == 0 })
		if at < 0 {
			differences = append(differences, Difference{Path: path, Want: show(item), Got: "(no such item)"})
		} else {
			rest = slices.Delete(rest, at, at+1)
		}
	}
	for _, item := range rest {
		if !allowExtra {
			differences = append(differences, Difference{Path: path, Want: "(no such item)", Got: show(item)})
		}
	}
	return differences
}

// components pairs items by name, so that a difference shows the field rather than two whole items.
func (c comparison) components(want, got document.Value) []Difference {
	if want.Expect(document.List) != nil && !want.Empty() || len(itemsOf(want)) != len(itemsOf(got)) {
		return []Difference{{Path: KeyComponents, Want: show(want), Got: show(got)}}
	}
	var differences []Difference
	for _, item := range itemsOf(got) {
		name, _ := item.Get("name").Text()
		_, expected := want.Find("name", name)
		differences = append(differences, c.values(KeyComponents+"[name="+name+"]", expected, item)...)
	}
	return differences
}
