//go:build e2e

package e2e

import (
	"testing"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

func TestPromoteAdoptsARunningWorkload(t *testing.T) {
	t.Parallel()
	checkRBAC(t)
	namespace := newNamespace(t, nil)
	s := shopIn(namespace)
	manifest, err := sample.Read("cloneset.yaml")
	harness.Must(t, err)
	objects, err := harness.Objects(manifest)
	harness.Must(t, err)
	for _, object := range objects {
		if object.GetKind() != "PropagationPolicy" {
			harness.Must(t, member1.ApplyObjects(t.Context(), namespace, object))
		}
	}
	s.cloneSet.await(t, member1, fields{"status.readyReplicas": 6})
	before, err := s.cloneSet.get(t, member1)
	harness.Must(t, err)
	recorder := member1.Record(t)

	_, err = theFleet.Karmadactl(t.Context(), "promote", "cloneset", "shop", "--namespace", namespace, "--cluster", member1.Name, "--dependencies")
	harness.Must(t, err)

	s.awaitDependencies(t, hub)
	s.cloneSet.await(t, hub, fields{"spec": before.Object["spec"], "status.readyReplicas": 6})
	for _, adopted := range []ref{s.cloneSet, s.settings, s.login} {
		harness.Eventually(t, "Karmada manages "+adopted.name, func() error {
			object, err := adopted.get(t, member1)
			if err != nil {
				return err
			}
			return harness.Equal("true", object.GetLabels()["karmada.io/managed"])
		})
	}
	// The generation would show even a change that was undone.
	harness.Must(t, s.cloneSet.has(t, member1, fields{
		"spec": before.Object["spec"], "metadata.uid": before.GetUID(), "metadata.generation": before.GetGeneration(),
	}))
	harness.Must(t, deletions(recorder, namespace).None())
	harness.Must(t, s.cloneSet.absent(t, member2))
}
