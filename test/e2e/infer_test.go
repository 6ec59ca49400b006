//go:build e2e

package e2e

import (
	"context"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

var kilnKind = schema.GroupVersionKind{Group: "pottery.example", Version: "v1", Kind: "Kiln"}

const kilnManifest = `
apiVersion: v1
kind: Secret
metadata: {name: gas}
stringData: {account: example}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: glaze}
data: {colour: green}
---
apiVersion: pottery.example/v1
kind: Kiln
metadata: {name: big}
spec:
  chambers: 6
  gasSecretRef: {name: gas}
  firing:
    spec:
      containers:
      - {name: fire, image: kiln, envFrom: [{configMapRef: {name: glaze}}], resources: {requests: {cpu: 250m}}}
`

func init() {
	extend(extension{crds: func(context.Context) ([]*harness.CRD, error) { return harness.ReadCRDs("testdata/kiln-crd.yaml") }})
}

func kilnStatus(site string) sample.Status {
	return func(kiln *unstructured.Unstructured) map[string]any {
		chambers, _, _ := unstructured.NestedInt64(kiln.Object, "spec", "chambers")
		return map[string]any{
			"observedGeneration": kiln.GetGeneration(), "readyChambers": chambers, "phase": "Ready", "sites": []any{site},
			"conditions": []any{map[string]any{"type": "Ready", "status": "True"}},
		}
	}
}

func TestALabelledCRDNeedsNoRule(t *testing.T) {
	t.Parallel()
	checkRBAC(t)
	for _, member := range theFleet.Members {
		sample.RunOperator(t.Context(), member, kilnKind, kilnStatus(member.Name))
	}
	_, err := hub.Kubectl(t.Context(), "", "label", "--overwrite", "crd", "kilns.pottery.example", "dragoman.io/infer=divide")
	harness.Must(t, err)
	harness.Must(t, theFleet.AwaitRegistered(t.Context(), kilnKind, configv1alpha1.InterpreterOperationReviseReplica))

	namespace := newNamespace(t, nil)
	kiln := ref{kilnKind, namespace, "big"}
	harness.Must(t, hub.Apply(t.Context(), namespace, kilnManifest))
	kiln.propagate(t, fleet.Propagate(kilnKind, "big", fleet.Divided(fleet.Weights{member1.Name: 2, member2.Name: 1})))

	kiln.await(t, member1, fields{"spec.chambers": 4})
	kiln.await(t, member2, fields{"spec.chambers": 2})
	binding, err := kiln.binding(t)
	harness.Must(t, err)
	harness.Must(t, harness.Equal("250m", binding.Spec.ReplicaRequirements.ResourceRequest.Cpu().String()))
	for _, member := range theFleet.Members {
		ref{secretKind, namespace, "gas"}.await(t, member, fields{"data.account": []byte("example")})
		ref{configMapKind, namespace, "glaze"}.await(t, member, fields{"data.colour": "green"})
	}
	harness.Eventually(t, "the hub shows the merged status at its own generation", func() error {
		object, err := kiln.get(t, hub)
		if err != nil {
			return err
		}
		return kiln.has(t, hub, fields{
			"status.observedGeneration": object.GetGeneration(), "status.readyChambers": 6,
			"status.phase": "Ready", "status.sites": []string{member1.Name, member2.Name},
			"status.conditions": []fields{{"type": "Ready", "status": "True", "message": member1.Name + "; " + member2.Name}},
		})
	})
}
