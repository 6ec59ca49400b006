package daemon_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/webhook/configuration"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
	"github.com/dragoman-io/dragoman/test/harness"
)

type interpreterConfig = configv1alpha1.ResourceInterpreterWebhookConfiguration

// interpreting is a replica whose kinds the test sets. They start out not loaded.
type interpreting struct {
	*replica
	kinds atomic.Pointer[[]registration.Kind]
}

func newInterpreting(t *testing.T, filter registration.Filter) *interpreting {
	r := &interpreting{replica: newReplica(t)}
	r.setup = func(d *daemon.Daemon) error {
		neighbours, err := registration.NewNeighbours(d.Manager().GetClient(), d.Installation(), d.RegistrationName())
		d.RegisterInterpreter(registration.Interpreter{Filter: filter, Neighbours: neighbours, Kinds: func() ([]registration.Kind, bool) {
			if kinds := r.kinds.Load(); kinds != nil {
				return *kinds, true
			}
			return nil, false
		}})
		return err
	}
	return r
}

func (r *interpreting) load(kinds ...registration.Kind) {
	r.kinds.Store(&kinds)
	r.running.RefreshRegistration()
}

func kind(apiVersion, name string, operations ...registration.Operation) registration.Kind {
	return registration.Kind{GroupVersionKind: schema.FromAPIVersionAndKind(apiVersion, name), Operations: operations}
}

// registers checks the rules, and that Karmada's own validation accepts the configuration.
func registers(t *testing.T, want ...string) func() error {
	return func() error {
		var config interpreterConfig
		if err := admin.Get(t.Context(), client.ObjectKey{Name: nameOf(t)}, &config); err != nil {
			return err
		}
		var request admission.Request
		request.Object.Raw, _ = json.Marshal(config)
		validator := configuration.ValidatingAdmission{Decoder: admission.NewDecoder(admin.Scheme())}
		if response := validator.Handle(t.Context(), request); !response.Allowed || config.Webhooks[0].TimeoutSeconds == nil {
			return fmt.Errorf("no timeout, or Karmada refuses it: %v", response.Result)
		}
		var got []string
		for _, rule := range config.Webhooks[0].Rules {
			got = append(got, strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprint(rule.APIVersions, rule.Kinds, rule.Operations)))
		}
		return harness.Equal(want, got)
	}
}

func TestInterpreterFollowsKindsAndCRDs(t *testing.T) {
	t.Parallel()
	r := newInterpreting(t, registration.Filter{Include: []string{"*.kinds.test", "Job", "Secret"}, Exclude: []string{"Left.kinds.test"}})
	r.AdvertiseService = "ns/dragoman"
	r.start()
	kinds := []registration.Kind{
		kind("kinds.test/v1", "Widget", "Retain", "Prune", "AggregateStatus"), kind("kinds.test/v2", "Widget", "Retain"),
		kind("kinds.test/v1", "Flat", "AggregateStatus", "Retain"), kind("kinds.test/v1", "Left", "Retain"),
		kind("batch/v1", "Job", "AggregateStatus"), kind("batch/v9", "Job", "Retain"),
		kind("v1", "Secret", "AggregateStatus", "Prune"), kind("batch/v1", "CronJob", "Retain"),
	}
	r.load(kinds...)
	harness.Eventually(t, "only what is served is registered", registers(t, "v1 Job AggregateStatus"))

	widget, flat := harness.OpenCRD(kinds[0].GroupVersionKind), harness.OpenCRD(kinds[2].GroupVersionKind)
	flat.Spec.Versions[0].Subresources = nil
	widget.Spec.Versions = append(widget.Spec.Versions, widget.Spec.Versions[0])
	widget.Spec.Versions[1].Name, widget.Spec.Versions[1].Served, widget.Spec.Versions[1].Storage = "v2", false, false
	harness.Must(t, cluster.InstallCRDs(t.Context(), widget, flat, harness.OpenCRD(kinds[3].GroupVersionKind)))
	all := registers(t, "v1 Job AggregateStatus", "v1 Flat Retain", "v1 Widget AggregateStatus Retain")
	harness.Eventually(t, "new CRDs are registered", all)
	harness.Must(t, admin.Delete(t.Context(), &interpreterConfig{ObjectMeta: metav1.ObjectMeta{Name: nameOf(t)}}))
	harness.Eventually(t, "a deletion is repaired", all)

	r.stop()
	r.kinds.Store(nil)
	r.start()
	harness.Consistently(t, 2*time.Second, "nothing changes before the rules are loaded", all)
	kinds[0].Operations, kinds[0].Broken = nil, true
	r.load(kinds[:4]...)
	harness.Must(t, admin.Delete(t.Context(), flat))
	harness.Eventually(t, "only the broken kind stays", registers(t, "v1 Widget AggregateStatus Retain"))
	r.load()
	harness.Eventually(t, "the empty configuration is removed", absent(t, nameOf(t), &interpreterConfig{}))
}

func TestComponentsAndReviseNeverMeet(t *testing.T) {
	t.Parallel()
	divided := kind("meet.test/v1", "Divided", "InterpretReplica", "ReviseReplica", "Retain")
	parts := kind("meet.test/v1", "Part", "InterpretComponent", "Retain")
	harness.Must(t, cluster.InstallCRDs(t.Context(), harness.OpenCRD(divided.GroupVersionKind), harness.OpenCRD(parts.GroupVersionKind)))
	r := newInterpreting(t, registration.Filter{})
	r.start()
	r.load(divided, parts)
	everything := registers(t, "v1 Divided InterpretReplica Retain ReviseReplica", "v1 Part InterpretComponent Retain")
	harness.Eventually(t, "both are registered", everything)

	lua := &configv1alpha1.ResourceInterpreterCustomization{ObjectMeta: metav1.ObjectMeta{Name: "meet"}}
	lua.Spec.Target = configv1alpha1.CustomizationTarget{APIVersion: "meet.test/v1", Kind: "Divided"}
	lua.Spec.Customizations.ComponentResource = &configv1alpha1.ComponentResourceRequirement{LuaScript: "function GetComponents(o) return {} end"}
	harness.Must(t, admin.Create(t.Context(), lua))
	harness.Eventually(t, "it yields to Lua", registers(t, "v1 Divided Retain", "v1 Part InterpretComponent Retain"))
	harness.Must(t, admin.Delete(t.Context(), lua))
	harness.Eventually(t, "it comes back", everything)

	harness.Must(t, admin.Create(t.Context(), &interpreterConfig{
		ObjectMeta: metav1.ObjectMeta{Name: "meet"},
		Webhooks: []configv1alpha1.ResourceInterpreterWebhook{{
			Name: "other.meet.test", InterpreterContextVersions: []string{"v1alpha1"},
			ClientConfig: admissionv1.WebhookClientConfig{URL: new(r.running.URL())},
			Rules: []configv1alpha1.RuleWithOperations{{
				Operations: []registration.Operation{"*"},
				Rule:       configv1alpha1.Rule{APIGroups: []string{"meet.test"}, APIVersions: []string{"*"}, Kinds: []string{"*"}},
			}},
		}},
	}))
	harness.Eventually(t, "it yields to a wildcard webhook", registers(t, "v1 Divided Retain", "v1 Part Retain"))
}
