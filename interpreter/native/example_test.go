package native_test

import (
	"context"
	"fmt"
	"log"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/native"
)

func ExampleRegister() {
	var registry interpreter.Registry
	if err := native.Register(&registry, nil, "Job"); err != nil {
		log.Fatal(err)
	}
	answer, err := registry.Interpret(context.Background(), &interpreter.Request{
		Operation: interpreter.InterpretDependency,
		Kind:      batchv1.SchemeGroupVersion.WithKind("Job"),
		Object: document.MustParse(`{
			"metadata": {"namespace": "ml", "labels": {"kueue.x-k8s.io/queue-name": "team"}},
			"spec": {"template": {"spec": {"imagePullSecrets": [{"name": "pull"}]}}}}`),
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, dependency := range answer.Dependencies {
		fmt.Println(dependency.Kind, dependency.Name)
	}
	// Unordered output:
	// LocalQueue team
	// Secret pull
}
