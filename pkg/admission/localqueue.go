package admission

import (
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// localQueue is the part of Kueue's LocalQueue that is checked. It is the same in v1beta1 and v1beta2.
type localQueue struct {
	Spec struct {
		ClusterQueue string `json:"clusterQueue"`
	} `json:"spec"`
}

func validateLocalQueue(old, next *localQueue) (field.ErrorList, []string) {
	path, name := field.NewPath("spec", "clusterQueue"), next.Spec.ClusterQueue
	if old != nil {
		return apivalidation.ValidateImmutableField(name, old.Spec.ClusterQueue, path), nil
	}
	if name == "" {
		return field.ErrorList{field.Required(path, "must name a ClusterQueue")}, nil
	}
	var problems field.ErrorList
	for _, problem := range apivalidation.NameIsDNSSubdomain(name, false) {
		problems = append(problems, field.Invalid(path, name, problem))
	}
	return problems, nil
}
