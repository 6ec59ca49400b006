package workloads_test

import (
	"log"

	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/workloads"
)

func ExampleSetup() {
	var mgr manager.Manager            // of a member cluster
	var registry *interpreter.Registry // from rule.Build

	err := workloads.Setup(mgr, workloads.Options{
		Compile: func([]v1alpha1.InterpreterRule) *interpreter.Registry { return registry },
		Home:    "dragoman-system",
	})
	if err != nil {
		log.Fatal(err)
	}
}
