package merge

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

type worst struct {
	*v1alpha1.WorstMerge
	node *node
}

func (c *compiler) addWorst(spec *v1alpha1.WorstMerge, at *field.Path) {
	if len(spec.Order) == 0 {
		c.errs = append(c.errs, field.Required(at.Child("order"), "list the values from best to worst"))
	}
	for i, value := range spec.Order {
		if slices.Index(spec.Order, value) < i {
			c.errs = append(c.errs, field.Duplicate(at.Child("order").Index(i), value))
		}
	}
	for i, value := range spec.Terminal {
		if !slices.Contains(spec.Order, value) {
			c.errs = append(c.errs, field.NotSupported(at.Child("terminal").Index(i), value, spec.Order))
		}
	}
	if spec.Pending != "" && slices.Index(spec.Order, spec.Pending) < 1 {
		c.invalid(at.Child("pending"), spec.Pending, errors.New("must be in order, and not its first value"))
	}
	strategy := &worst{WorstMerge: spec}
	if strategy.node = c.add(spec.Path, strategy, at.Child("path")); strategy.node == nil {
		return
	}
	steps := strategy.node.path.Steps
	if len(spec.Terminal) > 0 && strategy.node.path.Single() {
		c.plan.endings = append(c.plan.endings, strategy.node)
	}
	for i, name := range spec.With {
		sibling := document.Path{Steps: append(slices.Clone(steps[:len(steps)-1]), document.Step{Name: name})}
		if leader := steps[len(steps)-1]; leader.Type != document.Field {
			c.invalid(at.Child("with").Index(i), name, errors.New("needs a path that ends in a field's name"))
		} else if _, err := c.plan.root.insert(sibling, follower{leader: leader.Name}); err != nil {
			c.invalid(at.Child("with").Index(i), name, err)
		}
	}
}

func (w *worst) start() accumulator { return &worstValue{worst: w, rank: -1} }

type worstValue struct {
	*worst
	rank  int
	state []byte
	// value is the deciding member's, and parent the object that holds it.
	value, parent document.Value
	cluster       string
	reported      roll
	// held says that the best value was held back for members that lack one.
	held bool
}

func (w *worstValue) add(m *member, v document.Value) error {
	return w.addBeside(m, v, document.Value{})
}

func (w *worstValue) addBeside(m *member, v, parent document.Value) error {
	state, err := stateOf(v)
	if err != nil {
		return err
	}
	rank := slices.IndexFunc(w.Order, func(value string) bool { return value == string(state) })
	if rank < 0 {
		if len(state) == 0 {
			if w.reported.count == 0 {
				w.value, w.parent = v, parent
			}
			return nil
		}
		rank = len(w.Order)
	}
	w.reported.mark(m)
	if cmp.Or(rank-w.rank, bytes.Compare(state, w.state), cmp.Compare(m.name, w.cluster)) > 0 {
		w.rank, w.state, w.value, w.parent, w.cluster = rank, state, v, parent, m.name
	}
	return nil
}

func stateOf(v document.Value) (state []byte, err error) {
	if v.Kind() != document.Object {
		return v.TextBytes()
	}
	err = v.Fields(func(name []byte, field document.Value) error {
		if state == nil && field.Exists() {
			state = name
		}
		return nil
	})
	return state, err
}

// blocked reports whether the result would claim a success that some member has not.
func (w *worstValue) blocked(f *fleet) bool {
	return w.rank == 0 && w.reported.count < f.voters
}

func (w *worstValue) ended(f *fleet) bool {
	return !w.blocked(f) && slices.Contains(w.Terminal, string(w.state))
}

func (w *worstValue) write(f *fleet, patch *document.Patch) error {
	w.held = w.blocked(f)
	switch {
	case !w.held:
		patch.Set(w.value)
	case w.Pending == "":
		patch.Remove()
	case w.value.Kind() == document.Object:
		patch.Set(emptyObject)
		patch.Field(w.Pending).Set(emptyObject)
	default:
		patch.SetText(w.Pending)
	}
	return nil
}

// follower is a field that comes from the member that decided its sibling. Until
// any member has that sibling, it merges as last does.
type follower struct {
	last
	leader string
}

// follow writes a follower's cell. Its leader comes earlier among the parent's
// fields, so it has been written.
func (c *cell) follow(parent *cell, patch *document.Patch) {
	strategy, _ := c.node.strategy.(follower)
	leader, _ := parent.fields[parent.node.position[strategy.leader]].merged.(*worstValue)
	own, _ := c.merged.(*lastValue)
	value := own.value
	if leader.held {
		value = document.Value{}
	} else if leader.parent.Exists() {
		value = leader.parent.Get(c.node.name)
	}
	if !value.Exists() {
		value = c.node.fallback
	}
	patch.Field(c.node.name).Set(value)
}
