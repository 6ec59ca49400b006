package admission_test

import (
	"fmt"

	"github.com/dragoman-io/dragoman/pkg/admission"
)

func ExampleHubHooks() {
	for _, hook := range admission.HubHooks() {
		fmt.Println(hook.Registration.Path(), "needs", hook.Registration.RequiresCRD)
	}
	// Output:
	// /validate/pools needs capacitypools.dragoman.io
	// /validate/claims needs capacityclaims.dragoman.io
	// /validate/localqueues needs localqueues.kueue.x-k8s.io
}
