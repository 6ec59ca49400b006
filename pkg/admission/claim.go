package admission

import (
	"reflect"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var releasePath = field.NewPath("metadata", "annotations").Key(v1alpha1.ReleaseAnnotation)

func validateClaim(old, next *v1alpha1.CapacityClaim) (field.ErrorList, []string) {
	problems := claimSpecProblems(old, next)
	if value, set := setsRelease(old, next); set && value != "true" && value != "false" {
		problems = append(problems, field.NotSupported(releasePath, value, []string{"true", "false"}))
	}
	return problems, nil
}

func validateHubClaim(old, next *v1alpha1.CapacityClaim) (field.ErrorList, []string) {
	problems := claimSpecProblems(old, next)
	if _, set := setsRelease(old, next); set {
		problems = append(problems, field.Forbidden(releasePath,
			"a claim is released in a member cluster; on the hub, shrink or delete it"))
	}
	return problems, nil
}

func claimSpecProblems(old, next *v1alpha1.CapacityClaim) field.ErrorList {
	if old != nil && reflect.DeepEqual(old.Spec, next.Spec) {
		return nil
	}
	_, problems := capacity.ReadClaim(next.Spec)
	// An empty pool, or the one that already serves the claim, moves nothing.
	if pool := next.Spec.Pool; old != nil && old.HoldsGrant() && pool != "" && pool != old.Spec.Pool && pool != old.Status.Pool {
		problems = append(problems, field.Forbidden(field.NewPath("spec", "pool"), "cannot change while the claim holds a grant; release it first"))
	}
	return problems
}

// setsRelease reports whether a write adds or changes the release annotation.
func setsRelease(old, next *v1alpha1.CapacityClaim) (value string, set bool) {
	value, set = next.Annotations[v1alpha1.ReleaseAnnotation]
	if old == nil {
		return value, set
	}
	before, had := old.Annotations[v1alpha1.ReleaseAnnotation]
	return value, set && (!had || before != value)
}
