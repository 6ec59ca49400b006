//go:build e2e

package e2e

import (
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook"
	"github.com/karmada-io/karmada/pkg/util/fedinformer/genericmanager"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

// newCaller returns Karmada's own caller. Once its informers are started, it follows the hub's registrations.
func newCaller(t *testing.T) (*webhook.CustomizedInterpreter, genericmanager.SingleClusterInformerManager) {
	t.Helper()
	hubClient, err := dynamic.NewForConfig(hub.Config)
	harness.Must(t, err)
	informers := genericmanager.NewSingleClusterInformerManager(t.Context(), hubClient, 0)
	caller, err := webhook.NewCustomizedInterpreter(informers, nil)
	harness.Must(t, err)
	return caller, informers
}

// callerOf returns a caller with today's registration, which calls one replica.
func callerOf(t *testing.T, replicaURL string) *webhook.CustomizedInterpreter {
	t.Helper()
	configuration, err := registration(t)
	harness.Must(t, err)
	for i := range configuration.Webhooks {
		configuration.Webhooks[i].ClientConfig.URL = new(replicaURL + "/interpret")
	}
	caller, _ := newCaller(t)
	caller.LoadConfig([]*configv1alpha1.ResourceInterpreterWebhookConfiguration{configuration})
	return caller
}

func registration(t *testing.T) (*configv1alpha1.ResourceInterpreterWebhookConfiguration, error) {
	configuration := &configv1alpha1.ResourceInterpreterWebhookConfiguration{}
	return configuration, hub.Client.Get(t.Context(), client.ObjectKey{Name: chart.Release}, configuration)
}
