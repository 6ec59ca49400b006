package registration

import (
	"fmt"
	"slices"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	components = configv1alpha1.InterpreterOperationInterpretComponent
	revise     = configv1alpha1.InterpreterOperationReviseReplica
)

// Conflict is a kind for which both InterpretComponent and ReviseReplica would be answered.
// When it schedules by components, Karmada then revises the replicas to 0.
type Conflict struct {
	Kind schema.GroupVersionKind
	// Ours is the one of the two operations that we answer, and Other is who answers the other.
	Ours  Operation
	Other string
}

func (c Conflict) Error() string {
	return fmt.Sprintf("%s answers %s for %s %s; together with %s, that lets Karmada scale the workload to zero",
		c.Other, opposite(c.Ours), c.Kind.GroupVersion(), c.Kind.Kind, c.Ours)
}

// withheld returns the operations that stay unregistered. A count that cannot be
// revised goes too: Karmada would divide it on paper and run all of it everywhere.
func (c Conflict) withheld() []Operation {
	if c.Ours == revise {
		return []Operation{configv1alpha1.InterpreterOperationInterpretReplica, revise}
	}
	return []Operation{components}
}

func opposite(operation Operation) Operation {
	if operation == revise {
		return components
	}
	return revise
}

// View is who answers what on a hub at one moment.
type View struct {
	ours   []configv1alpha1.RuleWithOperations
	others []answerer
}

type answerer struct {
	name  string
	rules []configv1alpha1.RuleWithOperations
}

// Conflict reports whether answering these operations for the kind would be unsafe.
func (v View) Conflict(gvk schema.GroupVersionKind, operations []Operation) (Conflict, bool) {
	for _, ours := range []Operation{revise, components} {
		if !slices.Contains(operations, ours) {
			continue
		}
		if slices.Contains(operations, opposite(ours)) {
			return Conflict{gvk, ours, "Dragoman itself"}, true
		}
		for _, other := range v.others {
			if operationsFor(other.rules, gvk).HasAny(opposite(ours), configv1alpha1.InterpreterOperationAll) {
				return Conflict{gvk, ours, other.name}, true
			}
		}
	}
	return Conflict{}, false
}

// Registered reports whether our configuration names the kind.
func (v View) Registered(gvk schema.GroupVersionKind) bool {
	return len(operationsFor(v.ours, gvk)) > 0
}

// withVersions replaces each kind that has no version by those of its registered versions that are not listed.
func (v View) withVersions(kinds []Kind) []Kind {
	result := slices.DeleteFunc(slices.Clone(kinds), func(k Kind) bool { return k.Version == "" })
	for _, kind := range kinds {
		if kind.Version != "" {
			continue
		}
		for _, rule := range v.ours {
			for _, version := range rule.APIVersions {
				gvk := kind.GroupKind().WithVersion(version)
				listed := slices.ContainsFunc(result, func(k Kind) bool { return k.GroupVersionKind == gvk })
				if !listed && v.Registered(gvk) {
					result = append(result, Kind{GroupVersionKind: gvk, Broken: true})
				}
			}
		}
	}
	return result
}

// withRegistered returns what is registered for a broken kind, plus those of its operations that do not conflict with that.
func (v View) withRegistered(kind Kind) sets.Set[Operation] {
	operations := operationsFor(v.ours, kind.GroupVersionKind)
	for _, operation := range slices.Sorted(slices.Values(kind.Operations)) {
		if operation != revise && operation != components || !operations.Has(opposite(operation)) {
			operations.Insert(operation)
		}
	}
	return operations
}

func operationsFor(rules []configv1alpha1.RuleWithOperations, gvk schema.GroupVersionKind) sets.Set[Operation] {
	covers := func(values []string, value string) bool {
		return slices.Contains(values, value) || slices.Contains(values, "*")
	}
	operations := sets.New[Operation]()
	for _, rule := range rules {
		if covers(rule.APIGroups, gvk.Group) && covers(rule.APIVersions, gvk.Version) && covers(rule.Kinds, gvk.Kind) {
			operations.Insert(rule.Operations...)
		}
	}
	return operations
}
