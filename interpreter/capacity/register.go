package capacity

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	claimKind      = v1alpha1.GroupVersion.WithKind("CapacityClaim")
	capsuleVersion = schema.GroupVersion{Group: "capsule.clastix.io", Version: "v1beta2"}

	claimAmounts = []string{"spec", "claim"}
	poolAmounts  = []string{"spec", "quota", "hard"}
)

// Register adds the pools and claims to a registry, to be the base of rule.Build.
func Register(registry *interpreter.Registry) error {
	return errors.Join(
		registry.Register(claimKind, ownClaim.interpreter()),
		registry.Register(v1alpha1.GroupVersion.WithKind("CapacityPool"), ownPool.interpreter()),
		registry.Register(capsuleVersion.WithKind("ResourcePoolClaim"), capsuleClaim.interpreter()),
		registry.Register(capsuleVersion.WithKind("ResourcePool"), capsulePool.interpreter()),
	)
}

// kind is what every pool and claim has.
type kind struct {
	divisible
	// reflected names the fields of a member's status that go to the hub. Ledgers stay behind.
	reflected []string
	// memberAnnotations have no meaning outside the cluster that set them.
	memberAnnotations []string
}

func (k kind) interpreter() interpreter.Interpreter {
	return interpreter.Interpreter{
		Source: "built-in", Replicas: k.replicas, Revise: k.revise, Status: k.reflect, Prune: k.prune,
		// Never a claim's pool: Karmada would delete it from a member along with any one of its claims.
		Dependencies: func(context.Context, document.Value) ([]interpreter.Dependency, error) { return nil, nil },
	}
}

func (k kind) prune(_ context.Context, _ document.Value, patch *document.Patch) error {
	patch.Field("metadata", "labels", heldBackLabel).Remove()
	for _, name := range k.memberAnnotations {
		patch.Field("metadata", "annotations", name).Remove()
	}
	return nil
}

func annotation(object document.Value, name string) document.Value {
	return object.Get("metadata", "annotations", name)
}
