package capacity

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// reader reads several fields, and keeps the first error.
type reader struct{ err error }

func (r *reader) note(err error) {
	if r.err == nil {
		r.err = err
	}
}

// amounts keeps the object's spelling of each resource, because Capsule tells cpu from requests.cpu.
func (r *reader) amounts(v document.Value) allocator.Amounts {
	amounts := allocator.Amounts{}
	r.note(v.Fields(func(name []byte, field document.Value) error {
		amounts[corev1.ResourceName(name)] = r.amount(field)
		return nil
	}))
	return amounts
}

func (r *reader) amount(v document.Value) (canonical resource.Quantity) {
	q, err := v.Quantity()
	switch {
	case err != nil:
		r.note(err)
	case q.Sign() < 0:
		r.note(v.Invalid("must not be negative"))
	case q.CmpInt64(allocator.MaxAmount) > 0:
		r.note(v.Invalid("must be at most 1Ei"))
	default:
		canonical.Add(q) // Adding drops the text that q remembers, so that equal amounts print alike.
	}
	return canonical
}

func (r *reader) text(v document.Value) string {
	text, err := v.Text()
	r.note(err)
	return text
}

func (r *reader) int(v document.Value) int64 {
	n, err := v.Int()
	r.note(err)
	return n
}

func (r *reader) count(v document.Value) int32 {
	n, err := v.Count()
	r.note(err)
	return n
}

func canonical(amounts allocator.Amounts) allocator.Amounts {
	return allocator.FromQuantities(corev1.ResourceList(amounts))
}

// checkStrictly refuses the amounts that an agent would.
func checkStrictly(object document.Value, path []string) error {
	var list v1alpha1.ResourceList
	if err := document.Decode(object.Get(path...), &list); err != nil {
		return err
	}
	if _, problems := allocator.Parse(list, field.NewPath(path[0], path[1:]...)); len(problems) > 0 {
		return &document.Error{Path: problems[0].Field, Problem: problems[0].Detail}
	}
	return nil
}
