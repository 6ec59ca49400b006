package rules_test

import (
	"log"

	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
	"github.com/dragoman-io/dragoman/pkg/controller/rules"
)

func ExampleSetup() {
	var mgr manager.Manager // of the hub

	base, err := ruleset.NewBase(nil, rule.Options{})
	if err != nil {
		log.Fatal(err)
	}
	neighbours, err := registration.NewNeighbours(mgr.GetClient(), registration.Installation{Instance: "dragoman"}, "dragoman")
	if err != nil {
		log.Fatal(err)
	}
	var set ruleset.Set // answers calls, with errors until the manager has started
	_, err = rules.Setup(mgr, rules.Options{
		Base: base, Set: &set, Neighbours: neighbours,
		Changed: func() { log.Print("the rules changed") },
		Leading: func() bool { return true },
	})
	if err != nil {
		log.Fatal(err)
	}
}
