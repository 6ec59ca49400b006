package rules_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

const askForJobSetsDependencies = `{"apiVersion": "config.karmada.io/v1alpha1", "kind": "ResourceInterpreterContext", "request": {
  "uid": "1", "operation": "InterpretDependency", "name": "j", "kind": {"group": "jobset.x-k8s.io", "version": "v1alpha2", "kind": "JobSet"},
  "object": {"apiVersion": "jobset.x-k8s.io/v1alpha2", "kind": "JobSet", "metadata": {"name": "j", "labels": {"kueue.x-k8s.io/queue-name": "team"}}}}}`

// localQueueVersions returns the API versions of a queued workload's dependencies.
func localQueueVersions(replica *harness.Daemon) (versions []string, _ error) {
	c, err := replica.HTTPClient()
	if err != nil {
		return nil, err
	}
	defer c.CloseIdleConnections()
	response, err := c.Post(replica.URL+"/interpret", "application/json", strings.NewReader(askForJobSetsDependencies))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply configv1alpha1.ResourceInterpreterContext
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if !reply.Response.Successful {
		return nil, fmt.Errorf("refused: %v", reply.Response.Status)
	}
	for _, dependency := range reply.Response.Dependencies {
		versions = append(versions, dependency.APIVersion)
	}
	return versions, nil
}

func TestLocalQueueFollowsWhatTheHubServes(t *testing.T) {
	t.Parallel()
	expect := func(want ...string) {
		t.Helper()
		for _, replica := range replicas {
			harness.Eventually(t, fmt.Sprint("the dependencies are ", want), func() error {
				got, err := localQueueVersions(replica)
				if err != nil {
					return err
				}
				return harness.Equal(want, got)
			})
		}
	}
	expect()

	crd := harness.OpenCRD(schema.GroupVersionKind{Group: "kueue.x-k8s.io", Version: "v1beta1", Kind: "LocalQueue"})
	newer := crd.Spec.Versions[0]
	newer.Name, newer.Served, newer.Storage = "v1beta2", false, false
	crd.Spec.Versions = append(crd.Spec.Versions, newer)
	harness.Must(t, hub.InstallCRDs(t.Context(), crd))
	expect("kueue.x-k8s.io/v1beta1")

	serveNewer := `[{"op": "replace", "path": "/spec/versions/1/served", "value": true}]`
	harness.Must(t, hub.Client.Patch(t.Context(), crd, client.RawPatch(types.JSONPatchType, []byte(serveNewer))))
	expect("kueue.x-k8s.io/v1beta2")

	harness.Must(t, hub.Client.Delete(t.Context(), crd))
	expect()
}
