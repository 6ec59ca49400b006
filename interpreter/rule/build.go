package rule

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Rule is an InterpreterRule's spec, and where it came from.
type Rule struct {
	// Source names the rule in answers and errors, such as "catalog" or "rules.yaml:12".
	Source string
	Spec   v1alpha1.RuleSpec
	// Problems holds what the rule's reader already found wrong, such as unknown fields.
	Problems field.ErrorList
	// Locate, if set, returns where a field is written, to stand for Source in errors.
	Locate func(fieldPath string) string
}

// Options are what rules are built on.
type Options struct {
	// Decorate, if set, wraps each kind's interpreter once all of its layers are in place.
	Decorate func(interpreter.Interpreter) interpreter.Interpreter
	// Base holds interpreters written in Go. A rule for one of their kinds
	// layers on it as on an earlier rule.
	Base *interpreter.Registry
	// LocalQueueVersion says how a queued workload names its LocalQueue. Leave it nil when there is no hub.
	LocalQueueVersion interpreter.LocalQueueVersion
}

// Error holds all that is wrong with one rule.
type Error struct {
	// Index is the rule's position among those given to Build.
	Index    int
	Source   string
	Problems field.ErrorList

	locate func(fieldPath string) string
}

func (e *Error) Error() string {
	lines := make([]string, len(e.Problems))
	for i, problem := range e.Problems {
		where := e.Source
		if e.locate != nil {
			where = e.locate(problem.Field)
		}
		lines[i] = where + ": " + problem.Error()
	}
	return strings.Join(lines, "\n")
}

// Errors is the error that Build returns: one entry for each bad rule, in order.
type Errors []*Error

func (e Errors) Error() string {
	lines := make([]string, len(e))
	for i, err := range e {
		lines[i] = err.Error()
	}
	return strings.Join(lines, "\n")
}

// Build compiles rules into a registry. Later rules win.
//
// The registry is complete even when the error, of type Errors, is not nil. In
// it, each kind that a bad rule targets fails every request: answering from the
// other layers alone could drop a dependency or undo a member's field.
func Build(rules []Rule, options Options) (*interpreter.Registry, error) {
	b := builder{base: options.Base.Clone(), stacks: map[schema.GroupVersionKind]*stack{}, localQueueVersion: options.LocalQueueVersion}
	var errs Errors
	for i := range rules {
		if problems := b.add(&rules[i]); len(problems) > 0 {
			errs = append(errs, &Error{Index: i, Source: rules[i].Source, Problems: problems, locate: rules[i].Locate})
		}
	}
	registry := options.Base.Clone()
	for kind, s := range b.stacks {
		assembled := s.assemble()
		err := s.err
		if err == nil {
			err = registry.Register(kind, assembled)
		}
		if err != nil {
			registry.RegisterBroken(kind, assembled, err)
		}
	}
	if options.Decorate != nil {
		registry.Decorate(options.Decorate)
	}
	if len(errs) > 0 {
		return registry, errs
	}
	return registry, nil
}

type builder struct {
	base   *interpreter.Registry
	stacks map[schema.GroupVersionKind]*stack

	localQueueVersion interpreter.LocalQueueVersion
}

func (b *builder) add(rule *Rule) field.ErrorList {
	layer, problems := compile(&rule.Spec)
	kinds, targetProblems := b.targets(rule.Spec.Target)
	problems = slices.Concat(rule.Problems, targetProblems, problems)
	for _, kind := range kinds {
		for _, problem := range b.stack(kind).push(rule, layer) {
			if !slices.ContainsFunc(problems, func(known *field.Error) bool { return known.Error() == problem.Error() }) {
				problems = append(problems, problem)
			}
		}
	}
	if len(problems) > 0 {
		for _, kind := range kinds {
			s := b.stack(kind)
			s.err = errors.Join(s.err, fmt.Errorf("%s: %w", rule.Source, problems.ToAggregate()))
		}
	}
	return problems
}

func (b *builder) stack(kind schema.GroupVersionKind) *stack {
	s, ok := b.stacks[kind]
	if !ok {
		base, _ := b.base.Lookup(kind)
		s = &stack{kind: kind, base: base.Interpreter, err: base.Err, localQueueVersion: b.localQueueVersion}
		b.stacks[kind] = s
	}
	return s
}
