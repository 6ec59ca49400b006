package doctor

import (
	"context"
	"fmt"
	"sync"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/internal/kubeconfig"
)

var interpreterConfiguration = schema.GroupVersion(configv1alpha1.GroupVersion).WithKind(configv1alpha1.ResourceKindResourceInterpreterWebhookConfiguration)

// hub is a Karmada control plane. What several checks need is read once, when the first asks.
type hub struct {
	client.Reader
	mapper meta.RESTMapper
	config *rest.Config

	hooks     func() ([]hook, error)
	answerers func() (*answerers, error)
	bindings  func() ([]binding, error)
}

func connect(ctx context.Context, options Options) (*hub, error) {
	config, err := loadKubeconfig(options.Kubeconfig, options.Context, options)
	if err != nil {
		return nil, fmt.Errorf("--kubeconfig: %w", err)
	}
	scheme, err := daemon.NewScheme()
	if err != nil {
		return nil, err
	}
	if err := workv1alpha2.Install(scheme); err != nil {
		return nil, err
	}
	c, err := client.New(config, client.Options{Scheme: scheme})
	if err != nil {
		return nil, fmt.Errorf("--kubeconfig: %w", err)
	}
	h := &hub{Reader: c, mapper: c.RESTMapper(), config: config}
	if served, err := h.serves(interpreterConfiguration); err != nil {
		return nil, fmt.Errorf("cannot read the API server at %s: %w", config.Host, err)
	} else if !served {
		return nil, fmt.Errorf("%s is not a Karmada control plane: it does not serve %s. "+
			"Give the kubeconfig of the Karmada API server, not that of its host or of a member", config.Host, interpreterConfiguration.Kind)
	}
	h.hooks = sync.OnceValues(func() ([]hook, error) { return readHooks(ctx, h) })
	h.answerers = sync.OnceValues(func() (*answerers, error) { return readAnswerers(ctx, h) })
	h.bindings = sync.OnceValues(func() ([]binding, error) { return readBindings(ctx, h, options.Namespace) })
	return h, nil
}

func loadKubeconfig(path, contextName string, options Options) (*rest.Config, error) {
	config, err := kubeconfig.Load(path, contextName)
	if err != nil {
		return nil, err
	}
	config.Timeout, config.QPS, config.WarningHandler = options.Timeout, -1, rest.NoWarnings{}
	return config, nil
}

func (h *hub) serves(kind schema.GroupVersionKind) (bool, error) {
	_, err := h.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if meta.IsNoMatchError(err) {
		return false, nil
	}
	return err == nil, err
}

// list reads every item of type T, a page at a time. A kind that is not served has none.
func list[T any](ctx context.Context, from client.Reader, empty client.ObjectList, options ...client.ListOption) ([]*T, error) {
	var items []*T
	for next := ""; ; {
		page := empty.DeepCopyObject().(client.ObjectList)
		if err := from.List(ctx, page, append(options, client.Limit(500), client.Continue(next))...); meta.IsNoMatchError(err) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		err := meta.EachListItem(page, func(item runtime.Object) error {
			items = append(items, any(item).(*T))
			return nil
		})
		if next = page.GetContinue(); next == "" || err != nil {
			return items, err
		}
	}
}

func checkNamespace(name string) error {
	if problems := validation.IsDNS1123Label(name); name != "" && len(problems) > 0 {
		return fmt.Errorf("--namespace: %q is not the name of a namespace", name)
	}
	return nil
}
