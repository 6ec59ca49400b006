package allocator_test

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func ExampleShare() {
	whole, errs := allocator.Parse(v1alpha1.ResourceList{"cpu": "3", "memory": "6Gi"}, field.NewPath("spec", "claim"))
	if len(errs) > 0 {
		panic(errs.ToAggregate())
	}
	fmt.Println(allocator.Share(whole, 6, 3))
	_, err := allocator.Share(whole, 7, 3)
	fmt.Println(err)
	// Output:
	// cpu=1500m,memory=3Gi <nil>
	// 3 of requests.cpu does not divide into 7 units of whole millicores each
}
