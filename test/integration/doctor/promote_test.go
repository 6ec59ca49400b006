package doctor_test

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

// rehearsal is one namespace, on the member and the hub, and a user who may do anything in both.
type rehearsal struct {
	t           *testing.T
	namespace   string
	hub, member *harness.Account
}

func newRehearsal(t *testing.T) rehearsal {
	r := rehearsal{t: t, namespace: member.Namespace(t, nil)}
	for cluster, account := range map[*harness.Cluster]**harness.Account{hub: &r.hub, member: &r.member} {
		var err error
		*account, err = cluster.User("promoter")
		harness.Must(t, err)
		harness.Must(t, cluster.Apply(t.Context(), "", roleBinding("cluster-admin", "promoter")))
	}
	harness.Must(t, hub.Apply(t.Context(), "", "---\n{apiVersion: v1, kind: Namespace, metadata: {name: "+r.namespace+"}}"))
	recorder := member.Record(t)
	t.Cleanup(func() { harness.Must(t, recorder.Requests().By("promoter").Writes().None()) })
	return r
}

func (r rehearsal) finds(object string, want ...string) outcome {
	r.t.Helper()
	for i := range want {
		want[i] = strings.ReplaceAll(want[i], "NS", r.namespace)
	}
	return expect(r.t, r.hub, []string{"--promote", object, "-n", r.namespace, "--cluster-kubeconfig", r.member.Kubeconfig}, want...)
}

const usesTwo = `template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a, envFrom: [{configMapRef: {name: one}}, {configMapRef: {name: two, optional: true}}]}]}}`

func TestPromoteDependencies(t *testing.T) {
	for kind, resource := range map[schema.GroupVersionKind]string{sample.CloneSet: "clonesets.v1beta1.apps.kruise.io", deployment: "deploy"} {
		t.Run(kind.Kind, func(t *testing.T) {
			r, parent := newRehearsal(t), object(kind, "web", "spec: {selector: {matchLabels: {app: a}}, "+usesTwo+"}")
			create(t, member.Account, r.namespace, parent, object(configMap, "one", "data: {}"))
			r.finds(resource+"/web", "error promote-dependency-missing ConfigMap NS/two")

			create(t, member.Account, r.namespace, object(configMap, "two", "data: {}"))
			r.finds(resource + "/web")

			create(t, hub.Account, r.namespace, parent, object(configMap, "two", "data: {}"))
			r.finds(resource+"/web", "error promote-dependency-on-hub ConfigMap NS/two", "error promote-already-on-hub "+kind.Kind+" NS/web")
		})
	}
}

func TestPromoteToAHubThatIsNotReady(t *testing.T) {
	r, kind := newRehearsal(t), newKind(t, "Local", member)
	r.namespace = member.Namespace(t, nil)
	create(t, member.Account, r.namespace, object(kind, "a", "spec: {}"))
	r.finds("local/a", "error promote-hub-lacks Namespace NS", "error promote-hub-lacks doctor.test/v1 Local", "warning promote-no-interpreter Local NS/a")
}

func TestPromoteWithDependenciesThatCannotBeFound(t *testing.T) {
	r, kind := newRehearsal(t), newKind(t, "Needy", hub, member)
	newKind(t, "Service", member)
	sidecar := newKind(t, "Sidecar", member)
	script := fmt.Sprintf(`function GetDependencies(object) return {
  {apiVersion = "v1", kind = "Secret", namespace = %q, labelSelector = {matchLabels = {app = "a"}}},
  {apiVersion = "doctor.test/v1", kind = "Service", namespace = %[1]q, name = "twin"},
  {apiVersion = "doctor.test/v1", kind = "Sidecar", namespace = %[1]q, name = "proxy"},
  {apiVersion = "doctor.test/v1", kind = "Unheard", namespace = %[1]q, name = "of"},
} end`, r.namespace)
	create(t, hub.Account, "", lua("needy", kind, script, "dependencyInterpretation"))
	create(t, member.Account, r.namespace, object(kind, "a", "spec: {}"), object(sidecar, "proxy", "spec: {}"))
	r.finds("Needy/a",
		"error promote-dependency-selector v1 Secret",
		"error promote-dependency-ambiguous Service NS/twin",
		"error promote-hub-lacks doctor.test/v1 Sidecar",
		"error promote-dependency-missing Unheard NS/of",
	).says(t, "app=a", "finds v1 Service, not doctor.test/v1 Service")
}

func TestPromoteWhenTheInterpreterFails(t *testing.T) {
	r := newRehearsal(t)
	const finding = "error promote-interpreter-fails CloneSet NS/web"
	create(t, member.Account, r.namespace, object(sample.CloneSet, "web, annotations: {dragoman.io/dependencies: nonsense}", "spec: {"+usesTwo+"}"))
	r.finds("cloneset/web", finding).says(t, "nonsense")

	create(t, hub.Account, "", webhook{name: "away", address: urlOf("https://" + harness.FreePort().Address()), ca: serveCA(t),
		rules: `{operations: ["*"], apiGroups: [apps.kruise.io], apiVersions: ["*"], kinds: ["*"]}`}.String())
	r.finds("cloneset/web", finding).says(t, "connection refused")
}
