package admission

import (
	"context"
	"fmt"
	"net/http"

	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// validator judges an object; old is nil on create. It must let pass an update that leaves a fault
// as it was, or a faulty object could never lose its finalizers.
type validator[T any] func(old, next *T) (problems field.ErrorList, warnings []string)

// Handle refuses as the API server itself does, with each problem a cause that has its field path.
func (v validator[T]) Handle(_ context.Context, request admission.Request) admission.Response {
	old, next, err := decode[T](request)
	if err != nil {
		return admission.Errored(http.StatusBadRequest, err)
	}
	problems, warnings := v(old, next)
	if len(problems) == 0 {
		return admission.Allowed("").WithWarnings(warnings...)
	}
	status := apierrors.NewInvalid(schema.GroupKind{Group: request.Kind.Group, Kind: request.Kind.Kind}, request.Name, problems).Status()
	return admission.Response{AdmissionResponse: admissionv1.AdmissionResponse{Result: &status}}
}

func decode[T any](request admission.Request) (old, next *T, err error) {
	next = new(T)
	if err := json.Unmarshal(request.Object.Raw, next); err != nil {
		return nil, nil, fmt.Errorf("reading the object: %w", err)
	}
	if request.Operation == admissionv1.Update {
		old = new(T)
		if err := json.Unmarshal(request.OldObject.Raw, old); err != nil {
			return nil, nil, fmt.Errorf("reading the stored object: %w", err)
		}
	}
	return old, next, nil
}
