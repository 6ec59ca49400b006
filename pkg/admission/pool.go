package admission

import (
	"fmt"
	"reflect"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/internal/capacity"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func validatePool(old, next *v1alpha1.CapacityPool) (field.ErrorList, []string) {
	if old != nil && reflect.DeepEqual(old.Spec, next.Spec) {
		return nil, nil
	}
	pool := capacity.ReadPool(next)
	var warnings []string
	if len(next.Spec.Selectors) == 0 {
		warnings = append(warnings, "spec.selectors is empty, so the pool selects no namespace")
	}
	if old != nil {
		granted := capacity.ReadStatus(old.Status.Allocation.Granted)
		if over := granted.Above(pool.Hard); len(over) > 0 {
			warnings = append(warnings, fmt.Sprintf(
				"spec.quota.hard is below the grants (%s): the pool is overcommitted, and grants nothing until they fit", granted.Only(over...)))
		}
	}
	return pool.Problems, warnings
}
