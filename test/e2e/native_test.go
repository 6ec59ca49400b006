//go:build e2e

package e2e

import (
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

// The tests of Kueue and of claim selectors depend on this too.
func init() { extend(extension{values: []string{"extendNative={Deployment,StatefulSet,Job}"}}) }

func TestExtendedDeploymentKeepsKarmadasOwnAnswers(t *testing.T) {
	t.Parallel()
	checkRBAC(t)
	namespace := newNamespace(t, nil)
	web := ref{appsv1.SchemeGroupVersion.WithKind("Deployment"), namespace, "web"}
	harness.Must(t, theFleet.AwaitRegistered(t.Context(), web.kind, configv1alpha1.InterpreterOperationInterpretDependency))
	harness.Must(t, hub.Apply(t.Context(), namespace, `
apiVersion: v1
kind: ConfigMap
metadata: {name: mounted}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: annotated}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, annotations: {dragoman.io/dependencies: ConfigMap/annotated}}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: example, envFrom: [{configMapRef: {name: mounted}}]}]}`))
	web.propagate(t, fleet.Propagate(web.kind, web.name, fleet.Divided(fleet.Weights{fleet.Member1: 2, fleet.Member2: 1})))

	for _, member := range theFleet.Members {
		member.KeepPodsReady(t.Context(), client.InNamespace(namespace))
		ref{configMapKind, namespace, "mounted"}.await(t, member, nil)
		ref{configMapKind, namespace, "annotated"}.await(t, member, nil)
	}
	web.await(t, member1, fields{"spec.replicas": 2})
	web.await(t, hub, fields{"status.readyReplicas": 3})
}
