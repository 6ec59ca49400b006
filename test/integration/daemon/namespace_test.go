package daemon_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

func TestTheHubsNamespaceIsKeptFromMembers(t *testing.T) {
	t.Parallel()
	r := newReplica(t).start()
	var namespace corev1.Namespace
	harness.Must(t, admin.Get(t.Context(), client.ObjectKey{Name: r.Namespace}, &namespace))
	harness.Must(t, harness.Equal("true", namespace.Labels["namespace.karmada.io/skip-auto-propagation"]))
}
