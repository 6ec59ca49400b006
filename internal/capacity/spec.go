// Package capacity reads pools and claims. The admission hooks fail open, so the controller must
// judge every object again; both do it here, and so they cannot disagree.
package capacity

import (
	"errors"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var specPath = field.NewPath("spec")

// Pool is a CapacityPool with its spec parsed.
type Pool struct {
	Object *v1alpha1.CapacityPool
	// Hard and Defaults hold the amounts that are sound.
	Hard, Defaults allocator.Amounts
	// Problems lists all that is wrong with the spec.
	Problems field.ErrorList

	selectors []labels.Selector
}

// ReadPool parses as much of a pool as is sound.
func ReadPool(object *v1alpha1.CapacityPool) *Pool {
	p := &Pool{Object: object}
	var problems field.ErrorList
	p.Hard, p.Problems = readDivisible(object.Spec.Quota.Hard, object.Spec.Units, specPath.Child("quota", "hard"))
	p.Defaults, problems = allocator.Parse(object.Spec.Defaults, specPath.Child("defaults"))
	p.Problems = append(p.Problems, problems...)
	for i := range object.Spec.Selectors {
		selector, err := metav1.LabelSelectorAsSelector(&object.Spec.Selectors[i])
		if err != nil {
			p.Problems = append(p.Problems, field.Invalid(specPath.Child("selectors").Index(i), field.OmitValueType{}, selectorProblem(object.Spec.Selectors[i], err)))
			continue
		}
		p.selectors = append(p.selectors, selector)
	}
	return p
}

// selectorProblem names the first bad label in sorted order. The parser names any one, and a
// message that varies would be written to the status again and again.
func selectorProblem(selector metav1.LabelSelector, err error) string {
	var problems []string
	for key, value := range selector.MatchLabels {
		if _, err := labels.ValidatedSelectorFromSet(labels.Set{key: value}); err != nil {
			problems = append(problems, err.Error())
		}
	}
	if len(problems) > 0 {
		return slices.Min(problems)
	}
	return err.Error()
}

// Selects reports whether the pool's selectors pick a namespace. The agent runs in home.
func (p *Pool) Selects(namespace *corev1.Namespace, home string) bool {
	if namespace == nil || namespace.Name == home ||
		strings.HasPrefix(namespace.Name, "kube-") || strings.HasPrefix(namespace.Name, "karmada-") {
		return false
	}
	return slices.ContainsFunc(p.selectors, func(s labels.Selector) bool { return s.Matches(labels.Set(namespace.Labels)) })
}

// ReadClaim returns what a claim asks for, without zeros, and all that is wrong with its spec.
func ReadClaim(spec v1alpha1.CapacityClaimSpec) (allocator.Amounts, field.ErrorList) {
	ask, problems := readDivisible(spec.Claim, spec.Units, specPath.Child("claim"))
	if spec.Pool != "" {
		for _, problem := range validation.IsDNS1123Subdomain(spec.Pool) {
			problems = append(problems, field.Invalid(specPath.Child("pool"), spec.Pool, problem))
		}
	}
	return ask.NonZero(), problems
}

// ReadStatus parses amounts that the agent wrote, leaving out any that someone has spoiled.
func ReadStatus(list v1alpha1.ResourceList) allocator.Amounts {
	if len(list) == 0 {
		return nil
	}
	amounts, _ := allocator.Parse(list, nil)
	return amounts
}

func readDivisible(list v1alpha1.ResourceList, units *int32, path *field.Path) (allocator.Amounts, field.ErrorList) {
	amounts, problems := allocator.Parse(list, path)
	if units == nil {
		return amounts, problems
	}
	for _, name := range amounts.Names() {
		_, err := allocator.Unit(amounts.Only(name), *units)
		if indivisible, ok := errors.AsType[*allocator.IndivisibleError](err); ok {
			spelled := spelling(list, name)
			problems = append(problems, field.Invalid(path.Key(string(spelled)), string(list[spelled]), indivisible.Error()))
		}
	}
	return amounts, problems
}

// spelling returns the key under which a user's list gives a resource.
func spelling(list v1alpha1.ResourceList, canonical corev1.ResourceName) corev1.ResourceName {
	if _, ok := list[canonical]; ok {
		return canonical
	}
	return corev1.ResourceName(strings.TrimPrefix(string(canonical), "requests."))
}
