package doctor_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/test/harness"
)

// Parts of a binding's spec, as Karmada's detector and scheduler write them.
const (
	divided     = `placement: {replicaScheduling: {replicaSchedulingType: Divided}}`
	duplicated  = `placement: {}`
	twoClusters = `, clusters: [{name: east}, {name: west}]`
	oneCluster  = `, clusters: [{name: east}]`
)

func object(kind schema.GroupVersionKind, name, rest string) string {
	return fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {name: %s}, %s}`, kind.GroupVersion(), kind.Kind, name, rest)
}

// binding stands in for Karmada's controllers. Without a namespace it is a ClusterResourceBinding.
func binding(kind schema.GroupVersionKind, namespace, name, spec string) string {
	prefix := ""
	if namespace == "" {
		prefix = "Cluster"
	}
	return fmt.Sprintf(`{apiVersion: work.karmada.io/v1alpha2, kind: %sResourceBinding,
  metadata: {name: %s-%s, annotations: {%spropagationpolicy.karmada.io/name: spread}},
  spec: {resource: {apiVersion: %s, kind: %s, namespace: %q, name: %[2]s}, %[8]s}}`,
		prefix, name, strings.ToLower(kind.Kind), strings.ToLower(prefix), kind.GroupVersion(), kind.Kind, namespace, spec)
}

// lua defines one script for each of the named fields of a customization.
func lua(name string, kind schema.GroupVersionKind, script string, fields ...string) string {
	var scripts []string
	for _, field := range fields {
		scripts = append(scripts, fmt.Sprintf("%s: {luaScript: %q}", field, script))
	}
	return fmt.Sprintf(`{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterCustomization, metadata: {name: %s},
  spec: {target: {apiVersion: %s, kind: %s}, customizations: {%s}}}`, name, kind.GroupVersion(), kind.Kind, strings.Join(scripts, ", "))
}

func rule(name string, kind schema.GroupVersionKind, spec string) string {
	return fmt.Sprintf(`{apiVersion: dragoman.io/v1alpha1, kind: InterpreterRule, metadata: {name: %s},
  spec: {target: {group: %s, kind: %s, versions: [%s]}, %s}}`, name, kind.Group, kind.Kind, kind.Version, spec)
}

// webhook is an interpreter webhook's configuration. The zero value takes a kind that no test uses.
type webhook struct {
	name, labels string
	// address is the url or the service of its clientConfig.
	address string
	ca      []byte
	rules   string
}

func (w webhook) String() string {
	if w.rules == "" {
		w.rules = `{operations: [InterpretStatus], apiGroups: [unused.test], apiVersions: [v1], kinds: [Unused]}`
	}
	return fmt.Sprintf(`{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterWebhookConfiguration, metadata: {name: %s, labels: {%s}},
  webhooks: [{name: hook.example.com, interpreterContextVersions: [v1alpha1], clientConfig: {%s, caBundle: %q}, rules: [%s]}]}`,
		w.name, w.labels, w.address, base64.StdEncoding.EncodeToString(w.ca), w.rules)
}

// setStatus writes the status of a document's object on the hub.
func setStatus(t *testing.T, namespace, document, status string) {
	t.Helper()
	target := &unstructured.Unstructured{}
	harness.Must(t, yaml.Unmarshal([]byte(document), target))
	target.SetNamespace(namespace)
	patch, err := yaml.YAMLToJSON([]byte("status: " + status))
	harness.Must(t, err)
	harness.Must(t, hub.Client.Status().Patch(t.Context(), target, client.RawPatch(types.MergePatchType, patch)))
}
