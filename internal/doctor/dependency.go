package doctor

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/interpreter"
)

var (
	dependencySelector  = newID("promote-dependency-selector")
	dependencyAmbiguous = newID("promote-dependency-ambiguous")
	dependencyMissing   = newID("promote-dependency-missing")
	dependencyOnHub     = newID("promote-dependency-on-hub")
)

const byHand = "promote without --dependencies, copy the dependencies that the hub lacks yourself, and set propagateDeps in the policy."

// checkDependency takes the steps that karmadactl takes for one dependency, and writes nothing.
func (e *exam) checkDependency(ctx context.Context, from *member, namespace string, dependency interpreter.Dependency) error {
	object := Object{dependency.APIVersion, dependency.Kind, namespace, dependency.Name}
	if dependency.Name == "" {
		e.add(Error, dependencySelector, object,
			fmt.Sprintf("The dependency is the label selector %q. Promote fails on one without a name.", metav1.FormatLabelSelector(dependency.LabelSelector)),
			"Have the interpreter name each object, or "+byHand)
		return nil
	}
	kind, err := from.kindFor(dependency.Kind)
	if err != nil && !meta.IsNoMatchError(err) {
		return err
	}
	found := false
	if err == nil {
		if kind.Group != object.gvk().Group {
			e.add(Error, dependencyAmbiguous, object,
				fmt.Sprintf("Promote looks dependencies up by bare kind, and in %s that finds %s, not %s.", from.name, wholeKind(kind), wholeKind(object.gvk())),
				"To avoid the look-up, "+byHand)
			return nil
		}
		object.APIVersion = kind.GroupVersion().String()
		if found, err = exists(ctx, from, object); err != nil {
			return err
		}
	}
	if !found {
		e.add(Error, dependencyMissing, object, fmt.Sprintf("It does not exist in %s. Promote fails on that, even for an optional reference.", from.name),
			"Create it there, or remove the reference, or "+byHand)
		return nil
	}
	if found, err = e.onHub(ctx, object); found {
		e.add(Error, dependencyOnHub, object,
			"It is already on the hub. Promote would take back the dependencies before it, skip those after it, promote the parent without them, and exit 0.",
			"Check that the hub's copy matches the member's. Then "+byHand)
	}
	return err
}
