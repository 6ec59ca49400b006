package registration

import (
	"context"
	"errors"
	"fmt"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/dragoman-io/dragoman/internal/singleton"
)

// resync bounds how late a change that no watch reports is noticed: a new aggregated API, or a new owner.
const resync = time.Minute

// Options say what to register.
type Options struct {
	Installation Installation
	// Name is the name of each configuration.
	Name string
	// Labels and Annotations are merged with those that others set.
	Labels, Annotations map[string]string
	// Owner, if set and while it exists, owns the configurations.
	Owner *Owner

	Endpoint Endpoint
	Bundle   func() Bundle
	// Leading says whether this replica may write. Call Refresh when it, or Bundle, changes.
	Leading func() bool

	Admission []AdmissionHook
	// Interpreter is nil for a server that does not answer Karmada.
	Interpreter *Interpreter
}

// Controller keeps one installation's configurations true.
type Controller struct {
	options   Options
	client    client.Client
	apiReader client.Reader
	discovery discovery.DiscoveryInterface
	trigger   singleton.Trigger
	// These have been logged.
	withheld  map[Conflict]bool
	unmatched []string
}

// Setup adds a Controller to a manager, whose scheme must know CRDs and the kinds of configuration.
func Setup(mgr manager.Manager, options Options) (*Controller, error) {
	discoverer, err := discovery.NewDiscoveryClientForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return nil, err
	}
	c := &Controller{
		options: options, client: mgr.GetClient(), apiReader: mgr.GetAPIReader(),
		discovery: discoverer, trigger: singleton.NewTrigger(),
	}
	watched := []client.Object{&apiextensionsv1.CustomResourceDefinition{}}
	for _, k := range c.kinds() {
		watched = append(watched, k.empty())
	}
	if options.Interpreter != nil {
		watched = append(watched, options.Interpreter.Neighbours.Watched()...)
	}
	return c, singleton.Add(mgr, "registration", c.trigger, c.reconcile, watched...)
}

// Refresh asks for another look soon. It never blocks.
func (c *Controller) Refresh() {
	c.trigger.Pull()
}

func (c *Controller) kinds() []anyKind {
	return kindsOf(c.options.Interpreter != nil)
}

func (c *Controller) reconcile(ctx context.Context) (reconcile.Result, error) {
	if !c.options.Leading() {
		return reconcile.Result{}, nil
	}
	var crds apiextensionsv1.CustomResourceDefinitionList
	if err := c.client.List(ctx, &crds, client.UnsafeDisableDeepCopy); err != nil {
		return reconcile.Result{}, fmt.Errorf("listing CRDs: %w", err)
	}
	served := newServedKinds(crds.Items, c.discovery)
	if err := errors.Join(c.keepInterpreter(ctx, served), c.keepAdmission(ctx, served)); err != nil {
		return reconcile.Result{}, err
	}
	if served.unwatched {
		// This may be a CRD that has just gone, and that discovery still lists.
		return reconcile.Result{RequeueAfter: 10 * time.Second}, nil
	}
	return reconcile.Result{RequeueAfter: resync}, nil
}

func (c *Controller) keepAdmission(ctx context.Context, served *servedKinds) error {
	var mutating []admissionv1.MutatingWebhook
	var validating []admissionv1.ValidatingWebhook
	for _, hook := range c.options.Admission {
		switch {
		case hook.RequiresCRD != "" && !served.crdNames.Has(hook.RequiresCRD):
		case hook.Mutating:
			mutating = append(mutating, hook.mutating(c.options.Endpoint))
		default:
			validating = append(validating, hook.validating(c.options.Endpoint))
		}
	}
	return errors.Join(mutatingKind.keep(ctx, c, mutating), validatingKind.keep(ctx, c, validating))
}
