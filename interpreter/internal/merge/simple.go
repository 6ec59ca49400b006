package merge

import (
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// last goes by the members' names, so the order of a request does not matter.
type last struct{}

func (last) start() accumulator { return &lastValue{} }

type lastValue struct {
	value   document.Value
	cluster string
}

func (l *lastValue) add(m *member, v document.Value) error {
	if !l.value.Exists() || !v.Empty() && (l.value.Empty() || m.name >= l.cluster) {
		l.value, l.cluster = v, m.name
	}
	return nil
}

func (l *lastValue) write(_ *fleet, patch *document.Patch) error {
	patch.Set(l.value)
	return nil
}

type all struct{}

func (all) start() accumulator { return &allValue{} }

type allValue struct {
	holds  roll
	denied bool
}

func (a *allValue) add(m *member, v document.Value) error {
	holds, err := v.Bool()
	if holds {
		a.holds.mark(m)
	} else {
		a.denied = true
	}
	return err
}

func (a *allValue) write(f *fleet, patch *document.Patch) error {
	patch.SetBool(!a.denied && a.holds.count == f.voters)
	return nil
}
