package registration_test

import (
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

func ExampleFilter() {
	filter := registration.Filter{Include: []string{"*.apps.kruise.io"}, Exclude: []string{"SidecarSet"}}
	fmt.Println(filter.Allows(schema.GroupKind{Group: "apps.kruise.io", Kind: "CloneSet"}))
	fmt.Println(filter.Allows(schema.GroupKind{Group: "apps.kruise.io", Kind: "SidecarSet"}))
	fmt.Println(filter.Allows(schema.GroupKind{Group: "ray.io", Kind: "RayJob"}))
	// Output:
	// true
	// false
	// false
}

func ExampleParseSetting() {
	hook := registration.AdmissionHook{Name: "rules"}
	setting, err := registration.ParseSetting("rules.failurePolicy=Ignore")
	if err != nil {
		panic(err)
	}
	setting.Apply(&hook)
	fmt.Println(hook.Path(), hook.FailurePolicy)
	// Output: /validate/rules Ignore
}
