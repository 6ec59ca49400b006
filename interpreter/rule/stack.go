package rule

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// stack is all the layers of one kind and version, flattened.
type stack struct {
	layer
	kind    schema.GroupVersionKind
	base    interpreter.Interpreter
	sources []string
	// err is why the kind cannot be answered.
	err error

	localQueueVersion interpreter.LocalQueueVersion
}

// push adds a layer, and returns the problems that only the combination has.
func (s *stack) push(rule *Rule, next *layer) field.ErrorList {
	before := s.conflicts()
	s.sources = append(s.sources, rule.Source)
	s.replicas = cmp.Or(next.replicas, s.replicas)
	s.shape = cmp.Or(next.shape, s.shape)
	s.health = cmp.Or(next.health, s.health)
	s.status = cmp.Or(next.status, s.status)
	s.queue = cmp.Or(next.queue, s.queue)
	if next.components != nil {
		s.components = next.components
	}
	s.retain = slices.Concat(s.retain, next.retain)
	s.prune = slices.Concat(s.prune, next.prune)
	s.dependencies = slices.Concat(s.dependencies, next.dependencies)
	s.disable = slices.Concat(s.disable, next.disable)

	// A conflict that was there already is an earlier rule's fault.
	return slices.DeleteFunc(s.conflicts(), func(conflict *field.Error) bool {
		return slices.ContainsFunc(before, func(old *field.Error) bool { return old.Error() == conflict.Error() })
	})
}

func (s *stack) conflicts() (errs field.ErrorList) {
	at := field.NewPath("spec")
	if IsNative(s.kind.GroupKind()) {
		for _, section := range []struct {
			name string
			set  bool
		}{{"replicas", s.replicas != nil}, {"components", s.components != nil}, {"health", s.health != nil}, {"status", s.status != nil}, {"queue", s.queue != nil}} {
			if section.set {
				errs = append(errs, field.Forbidden(at.Child(section.name), "a rule can only add retained fields and dependencies to a native kind"))
			}
		}
		return errs
	}
	if s.shape != nil && s.components != nil {
		errs = append(errs, field.Forbidden(at.Child("components"), "a kind has either one pod template or components: make the template a component"))
	}
	errs = append(errs, s.workload().conflicts(at.Child("replicas"))...)
	errs = append(errs, s.queueConflicts(at.Child("queue"))...)
	if assembled := s.assemble(); assembled.Revise != nil && (assembled.Components != nil || HasBundledComponents(s.kind)) {
		detail := interpreter.ErrComponentsAndRevise.Error()
		if assembled.Components == nil {
			detail = "Karmada's bundled Lua answers InterpretComponent for this kind, and " + detail
		}
		errs = append(errs, field.Forbidden(at.Child("replicas"), detail))
	}
	return errs
}

func (s *stack) workload() *workload {
	return &workload{replicas: s.replicas, shape: s.shape, components: s.components}
}

func (s *stack) assemble() interpreter.Interpreter {
	out, w := s.base, s.workload()
	out.Source = strings.Join(slices.DeleteFunc(slices.Concat([]string{s.base.Source}, s.sources), func(source string) bool { return source == "" }), " + ")
	out.Retain = retainer(s.base.Retain, slices.Concat(w.retainedReplicas(), s.retain))
	if IsNative(s.kind.GroupKind()) {
		out.Dependencies = dependencyFinder(s.base.Dependencies, &workload{}, s.dependencies)
		return out.Without(s.disable...)
	}
	out.Dependencies = dependencyFinder(s.base.Dependencies, w, s.dependencies)
	out.Prune = pruner(s.base.Prune, s.prune)
	w.offer(&out)
	if s.status != nil {
		out.Status, out.Aggregate, out.Finished = s.status.Reflect, s.status.Aggregate, nil
		if s.status.CanEnd() {
			out.Finished = s.status.Ended
		}
	}
	if s.health != nil {
		out.Health = s.health.judge(s.status)
	}
	return s.withQueue(out).Without(s.disable...)
}

type pruneFunc = func(context.Context, document.Value, *document.Patch) error

func pruner(base pruneFunc, paths []document.Path) pruneFunc {
	return func(ctx context.Context, object document.Value, patch *document.Patch) error {
		if base != nil {
			if err := base(ctx, object, patch); err != nil {
				return err
			}
		}
		for _, path := range paths {
			err := path.Edit(patch, func(m document.Match) error {
				m.Patch.Remove()
				return nil
			})
			if err != nil {
				return err
			}
		}
		return nil
	}
}
