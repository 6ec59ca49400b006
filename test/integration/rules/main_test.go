// Package rules_test runs `dragoman serve` against a real API server that has Karmada's config CRDs.
package rules_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
)

var (
	hub      *harness.Cluster
	replicas []*harness.Daemon
	// unchecked is exempt from the admission hook, so it can store broken rules.
	unchecked *harness.Account
)

const serverUser = "dragoman"

func TestMain(m *testing.M) {
	harness.Main(m, func(ctx context.Context, box *harness.Sandbox) error {
		source, err := harness.Karmada.Source(ctx)
		if err != nil {
			return err
		}
		if hub, err = box.StartCluster(ctx, harness.ClusterOptions{CRDs: []string{filepath.Join(source, "charts/karmada/_crds/bases/config")}}); err != nil {
			return err
		}
		if unchecked, err = hub.User("unchecked", "system:masters"); err != nil {
			return err
		}
		server, err := hub.User(serverUser, "system:masters")
		if err != nil {
			return err
		}
		args := []string{"--admission-hook=rules.exemptUser=unchecked", "--admission-hook=rules.timeout=30s", "--leader-elect-lease-duration=6s", "--shutdown-delay=0s", "--extend-native=Job"}
		for range 2 {
			replica, err := box.StartDragoman(ctx, "serve", server, args...)
			if err != nil {
				return err
			}
			replicas = append(replicas, replica)
			args = append(args, "--advertise-url="+replicas[0].URL)
		}
		return harness.Poll(ctx, func() error { return hookIsOn(ctx) })
	})
}

func hookIsOn(ctx context.Context) error {
	broken := &v1alpha1.InterpreterRule{Spec: v1alpha1.RuleSpec{Target: v1alpha1.Target{Kind: "Unknown"}}}
	broken.Name = "probe"
	if err := hub.Client.Create(ctx, broken, client.DryRunAll); err == nil || !strings.Contains(err.Error(), "denied") {
		return fmt.Errorf("a broken rule is not refused: %w", err)
	}
	return nil
}

// widget is a kind in an API group of the test's own.
type widget struct {
	t *testing.T
	schema.GroupVersionKind
}

func newWidget(t *testing.T, group string) widget {
	w := widget{t, schema.GroupVersionKind{Group: group + ".test", Version: "v1", Kind: "Widget"}}
	harness.Must(t, hub.InstallCRDs(t.Context(), harness.OpenCRD(w.GroupVersionKind)))
	return w
}

// rule returns an InterpreterRule named NAME.GROUP. Versions and spec are YAML in flow style.
func (w widget) rule(name, versions, spec string) string {
	return fmt.Sprintf(`{apiVersion: dragoman.io/v1alpha1, kind: InterpreterRule, metadata: {name: %s.%s},
  spec: {target: {group: %[2]s, kind: Widget, versions: %s}, %s}}`, name, w.Group, versions, spec)
}

func (w widget) apply(account *harness.Account, name, versions, spec string) error {
	objects, err := harness.Objects("---\n" + w.rule(name, versions, spec))
	harness.Must(w.t, err)
	return account.Client.Apply(w.t.Context(), client.ApplyConfigurationFromUnstructured(objects[0]), client.FieldOwner("test"), client.ForceOwnership)
}

func (w widget) object(name string) *unstructured.Unstructured {
	rule := &unstructured.Unstructured{}
	rule.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind("InterpreterRule"))
	rule.SetName(name + "." + w.Group)
	return rule
}

func (w widget) delete(name string) {
	harness.Must(w.t, hub.Client.Delete(w.t.Context(), w.object(name)))
}

// reports waits for the rule's status to describe its present generation.
func (w widget) reports(name, reason, message string) {
	w.t.Helper()
	harness.Eventually(w.t, name+" is "+reason, func() error {
		rule := w.object(name)
		if err := hub.Client.Get(w.t.Context(), client.ObjectKeyFromObject(rule), rule); err != nil {
			return err
		}
		var status v1alpha1.RuleStatus
		fields, _, _ := unstructured.NestedMap(rule.Object, "status")
		harness.Must(w.t, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &status))
		got := meta.FindStatusCondition(status.Conditions, v1alpha1.RuleAccepted)
		if got == nil || got.Reason != reason || !strings.Contains(got.Message, message) || status.ObservedGeneration != rule.GetGeneration() {
			return fmt.Errorf("the status is %+v", status)
		}
		return nil
	})
}

// registered returns a check of the operations that Karmada would ask for.
func (w widget) registered(want string) func() error {
	return func() error {
		object := &unstructured.Unstructured{}
		object.SetAPIVersion("config.karmada.io/v1alpha1")
		object.SetKind("ResourceInterpreterWebhookConfiguration")
		if err := hub.Client.Get(w.t.Context(), client.ObjectKey{Name: "dragoman"}, object); client.IgnoreNotFound(err) != nil {
			return err
		}
		var config configv1alpha1.ResourceInterpreterWebhookConfiguration
		harness.Must(w.t, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &config))
		var got string
		for _, hook := range config.Webhooks {
			for _, rule := range hook.Rules {
				if rule.APIGroups[0] == w.Group {
					got += strings.Trim(fmt.Sprint(rule.Operations), "[]")
				}
			}
		}
		return harness.Equal(want, got)
	}
}

// ask returns a replica's count for a widget with spec.a of 1 and spec.b of 2, or its error.
func (w widget) ask(replica *harness.Daemon) (string, error) {
	body := fmt.Sprintf(`{"apiVersion": "config.karmada.io/v1alpha1", "kind": "ResourceInterpreterContext", "request": {
  "uid": "1", "operation": "InterpretReplica", "name": "w", "kind": {"group": %q, "version": "v1", "kind": "Widget"},
  "object": {"apiVersion": "%[1]s/v1", "kind": "Widget", "metadata": {"name": "w"}, "spec": {"a": 1, "b": 2}}}}`, w.Group)
	c, err := replica.HTTPClient()
	if err != nil {
		return "", err
	}
	defer c.CloseIdleConnections()
	response, err := c.Post(replica.URL+"/interpret", "application/json", bytes.NewBufferString(body))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	var reply configv1alpha1.ResourceInterpreterContext
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return "", fmt.Errorf("%s: %w", response.Status, err)
	}
	if !reply.Response.Successful {
		return "error: " + reply.Response.Status.Message, nil
	}
	return fmt.Sprint("replicas: ", *reply.Response.Replicas), nil
}

// answers returns a check that every replica's answer holds the text.
func (w widget) answers(want string) func() error {
	return func() error {
		for _, replica := range replicas {
			if got, err := w.ask(replica); err != nil || !strings.Contains(got, want) {
				return errors.Join(err, fmt.Errorf("%s answers %q; want %q", replica.URL, got, want))
			}
		}
		return nil
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), "rules.dragoman.io\" denied") || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v; want a refusal that mentions %q", err, want)
	}
}
