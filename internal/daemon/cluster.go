package daemon

import (
	"context"
	"errors"
	"maps"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/dragoman-io/dragoman/internal/kubeconfig"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// LoadRESTConfig reads the kubeconfig or, if its name is empty, the pod's credentials.
// It never looks at $KUBECONFIG or the home folder.
func LoadRESTConfig(kubeconfig string) (*rest.Config, error) {
	var config *rest.Config
	var err error
	if kubeconfig == "" {
		if config, err = rest.InClusterConfig(); errors.Is(err, rest.ErrNotInCluster) {
			return nil, errors.New("not running in a pod: give --kubeconfig")
		}
	} else {
		config, err = loadKubeconfig(kubeconfig)
	}
	if err != nil {
		return nil, err
	}
	// The API server's own priority and fairness does the limiting.
	config.QPS = -1
	return config, nil
}

func loadKubeconfig(path string) (*rest.Config, error) {
	config, err := kubeconfig.Load(path, "")
	return config, flagError("kubeconfig", err)
}

// NewScheme returns the kinds of Kubernetes, Dragoman and Karmada's config group.
func NewScheme() (*runtime.Scheme, error) {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, configv1alpha1.Install, v1alpha1.AddToScheme)
	return scheme, builder.AddToScheme(scheme)
}

// newManager returns a manager, to be started with the same context, that has no listeners and no election of its own.
func (d *Daemon) newManager(ctx context.Context) (manager.Manager, error) {
	scheme, err := NewScheme()
	if err == nil && d.config.AddToScheme != nil {
		err = d.config.AddToScheme(scheme)
	}
	if err != nil {
		return nil, err
	}
	caching := d.config.Cache
	// Building a cache writes defaults into these.
	caching.ByObject, caching.DefaultNamespaces = maps.Clone(caching.ByObject), maps.Clone(caching.DefaultNamespaces)
	if caching.DefaultTransform == nil {
		caching.DefaultTransform = slim
	}
	return manager.New(d.rest, manager.Options{
		Scheme:                  scheme,
		Cache:                   caching,
		NewCache:                newStoppableCache(ctx),
		Logger:                  klog.FromContext(ctx),
		Metrics:                 metricsserver.Options{BindAddress: "0"},
		Controller:              config.Controller{SkipNameValidation: new(true)},
		GracefulShutdownTimeout: &d.options.ShutdownTimeout,
	})
}
