//go:build e2e

package e2e

import (
	"context"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

func init() {
	extend(extension{
		crds: func(context.Context) ([]*harness.CRD, error) { return sample.CRDs(), nil },
		setUp: func(ctx context.Context, f *fleet.Fleet) error {
			for _, member := range f.Members {
				sample.RunOperators(ctx, member)
			}
			return f.AwaitRegistered(ctx, sample.CloneSet, configv1alpha1.InterpreterOperationReviseReplica)
		},
	})
}

// shop is the objects of the example cloneset.yaml.
type shop struct{ cloneSet, settings, login ref }

func shopIn(namespace string) shop {
	return shop{
		cloneSet: ref{sample.CloneSet, namespace, "shop"},
		settings: ref{configMapKind, namespace, "shop-settings"},
		login:    ref{secretKind, namespace, "shop-login"},
	}
}

// runShop applies the example in a new namespace, and waits until it runs in both members.
func runShop(t *testing.T) shop {
	t.Helper()
	namespace := newNamespace(t, nil)
	harness.Must(t, sample.Apply(t.Context(), hub, namespace, "cloneset.yaml"))
	s := shopIn(namespace)
	s.cloneSet.await(t, member1, fields{"spec.replicas": 4})
	s.cloneSet.await(t, member2, fields{"spec.replicas": 2})
	s.awaitDependencies(t, member1)
	s.awaitDependencies(t, member2)
	s.cloneSet.await(t, hub, fields{"status.readyReplicas": 6})
	return s
}

func (s shop) awaitDependencies(t *testing.T, cluster *harness.Cluster) {
	t.Helper()
	s.settings.await(t, cluster, fields{"data.currency": "EUR"})
	s.login.await(t, cluster, fields{"data.password": []byte("example")})
}
