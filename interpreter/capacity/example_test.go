package capacity_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func ExampleRegister() {
	var registry interpreter.Registry
	if err := capacity.Register(&registry); err != nil {
		log.Fatal(err)
	}
	answer, err := registry.Interpret(context.Background(), &interpreter.Request{
		Operation: interpreter.ReviseReplica,
		Kind:      v1alpha1.GroupVersion.WithKind("CapacityClaim"),
		Object:    document.MustParse(`{"spec": {"claim": {"cpu": "3"}, "units": 6}}`),
		Replicas:  new(int32(3)),
	})
	if err != nil {
		log.Fatal(err)
	}
	share, err := answer.Patch.Result()
	fmt.Println(string(share.Get("spec", "claim", "cpu").Raw()), err)
	// Output: "1500m" <nil>
}
