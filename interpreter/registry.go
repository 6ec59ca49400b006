package interpreter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// ErrUnknownKind is wrapped by the error for a kind that has no interpreter.
var ErrUnknownKind = errors.New("no rule")

// ErrBroken is wrapped by the error for a kind that was registered as broken.
var ErrBroken = errors.New("its rule is broken")

// ErrNotReady is for interpreters to wrap while they lack what an answer needs,
// such as the hub's rules or a cache.
var ErrNotReady = errors.New("not ready")

// ErrComponentsAndRevise refuses a kind that answers both operations.
var ErrComponentsAndRevise = errors.New("one kind cannot answer both InterpretComponent and ReviseReplica: " +
	"with MultiplePodTemplatesScheduling on, Karmada would scale it to zero")

// Registry holds an interpreter for each kind and version. The zero value is
// empty. Fill it first; after that it is safe for concurrent use. To change
// what a running server answers, build another.
type Registry struct {
	kinds map[schema.GroupVersionKind]*Kind
}

// Kind is one entry of a Registry.
type Kind struct {
	schema.GroupVersionKind
	Interpreter
	// Err, when set, is the answer to every request. The kind keeps its
	// operations, so that Karmada goes on asking rather than use its defaults.
	Err error
}

// Register sets the interpreter for a kind, in place of any earlier one.
func (r *Registry) Register(kind schema.GroupVersionKind, interpreter Interpreter) error {
	if kind.Kind == "" || kind.Version == "" {
		return fmt.Errorf("cannot register %q: a kind and a version are required", KindName(kind))
	}
	if interpreter.Components != nil && interpreter.Revise != nil {
		return fmt.Errorf("%s: %w", KindName(kind), ErrComponentsAndRevise)
	}
	r.put(Kind{GroupVersionKind: kind, Interpreter: interpreter})
	return nil
}

// RegisterBroken makes every request for a kind fail with err, while it goes on
// offering the interpreter's operations.
func (r *Registry) RegisterBroken(kind schema.GroupVersionKind, interpreter Interpreter, err error) {
	if interpreter.Components != nil {
		interpreter.Revise = nil
	}
	r.put(Kind{GroupVersionKind: kind, Interpreter: interpreter, Err: err})
}

func (r *Registry) put(kind Kind) {
	if r.kinds == nil {
		r.kinds = map[schema.GroupVersionKind]*Kind{}
	}
	r.kinds[kind.GroupVersionKind] = &kind
}

// Decorate replaces each kind's interpreter with what wrap makes of it, which must offer the same operations.
func (r *Registry) Decorate(wrap func(Interpreter) Interpreter) {
	for _, kind := range r.Kinds() {
		kind.Interpreter = wrap(kind.Interpreter)
		r.put(kind)
	}
}

// Clone returns a registry with the same entries, to add to. A nil registry gives an empty one.
func (r *Registry) Clone() *Registry {
	if r == nil {
		return &Registry{}
	}
	return &Registry{kinds: maps.Clone(r.kinds)}
}

// Lookup returns the entry for a kind.
func (r *Registry) Lookup(kind schema.GroupVersionKind) (Kind, bool) {
	if found, ok := r.kinds[kind]; ok {
		return *found, true
	}
	return Kind{}, false
}

// Kinds returns every entry, sorted by group, kind and version.
func (r *Registry) Kinds() []Kind {
	kinds := make([]Kind, 0, len(r.kinds))
	for _, kind := range r.kinds {
		kinds = append(kinds, *kind)
	}
	slices.SortFunc(kinds, func(a, b Kind) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Version, b.Version))
	})
	return kinds
}

// Interpret answers a request with the interpreter for its kind.
func (r *Registry) Interpret(ctx context.Context, request *Request) (Answer, error) {
	kind, ok := r.kinds[request.Kind]
	if !ok {
		return Answer{}, fmt.Errorf("%w for %s", ErrUnknownKind, KindName(request.Kind))
	}
	if kind.Err != nil {
		return Answer{}, fmt.Errorf("%s: %w: %w", KindName(request.Kind), ErrBroken, kind.Err)
	}
	answer, err := kind.Answer(ctx, request)
	if err != nil {
		return Answer{}, fmt.Errorf("%s: %w", KindName(request.Kind), err)
	}
	return answer, nil
}

// KindName spells a kind as messages do: "apps.kruise.io/v1alpha1 CloneSet".
func KindName(kind schema.GroupVersionKind) string {
	return kind.GroupVersion().String() + " " + kind.Kind
}
