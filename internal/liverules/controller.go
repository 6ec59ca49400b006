package liverules

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"

	"github.com/prometheus/client_golang/prometheus"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/internal/singleton"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

var liveRules = prometheus.NewGaugeVec(prometheus.GaugeOpts{
	Name: "dragoman_live_rules",
	Help: "InterpreterRules on the hub, by whether they are valid or invalid.",
}, []string{"state"})

func init() {
	metrics.Registry.MustRegister(liveRules)
}

// Options connect a Controller to its server.
type Options struct {
	// Base is what the hub's rules are layered over.
	Base *ruleset.Base
	// Set receives the result, and Changed is called afterwards.
	Set     *ruleset.Set
	Changed func()

	Neighbours *registration.Neighbours
	// Leading says whether this replica may write. Call Refresh when it changes.
	Leading func() bool
}

// Controller follows the hub's rules.
type Controller struct {
	options   Options
	cache     client.Reader
	apiReader client.Reader
	status    client.StatusWriter
	trigger   singleton.Trigger
	// loaded is the generation of each rule in effect.
	loaded map[types.UID]int64
	// inferred holds what came of each labelled CRD, by name.
	inferred map[string]inference
}

// Setup adds a Controller to a manager. It runs on every replica.
func Setup(mgr manager.Manager, options Options) (*Controller, error) {
	c := &Controller{
		options: options, cache: mgr.GetCache(), apiReader: mgr.GetAPIReader(),
		status: mgr.GetClient().Status(), trigger: singleton.NewTrigger(),
	}
	return c, singleton.Add(mgr, "rules", c.trigger, c.reconcile, append(options.Neighbours.Watched(), &v1alpha1.InterpreterRule{}, &apiextensionsv1.CustomResourceDefinition{})...)
}

// Refresh asks for another look soon. It never blocks.
func (c *Controller) Refresh() {
	c.trigger.Pull()
}

func (c *Controller) reconcile(ctx context.Context) (reconcile.Result, error) {
	if err := c.followLocalQueue(ctx); err != nil {
		return reconcile.Result{}, err
	}
	objects, err := list(ctx, c.cache)
	if err != nil {
		return reconcile.Result{}, err
	}
	reinferred, err := c.followLabels(ctx)
	if err != nil {
		return reconcile.Result{}, err
	}
	c.load(ctx, objects, reinferred)
	if reinferred {
		// An idle process would hold for minutes what the schemas took.
		debug.FreeOSMemory()
	}
	if !c.options.Leading() {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{}, c.report(ctx, objects)
}

func list(ctx context.Context, reader client.Reader) ([]v1alpha1.InterpreterRule, error) {
	var all v1alpha1.InterpreterRuleList
	if err := reader.List(ctx, &all); err != nil {
		return nil, fmt.Errorf("listing InterpreterRules: %w", err)
	}
	return all.Items, nil
}

// load compiles the rules unless only their status or metadata has changed.
func (c *Controller) load(ctx context.Context, objects []v1alpha1.InterpreterRule, reinferred bool) {
	generations := map[types.UID]int64{}
	for i := range objects {
		generations[objects[i].UID] = objects[i].Generation
	}
	if c.loaded != nil && !reinferred && maps.Equal(c.loaded, generations) {
		return
	}
	snapshot := c.options.Base.With(objects, c.inferredRules()...)
	c.options.Set.Store(snapshot)
	c.loaded = generations
	c.options.Changed()

	invalid := 0
	for _, result := range snapshot.Results {
		if result.Err != nil {
			invalid++
			log.FromContext(ctx).Error(result.Err, "A rule is invalid, and its kind gets errors", "rule", result.Name)
		}
	}
	liveRules.WithLabelValues("valid").Set(float64(len(objects) - invalid))
	liveRules.WithLabelValues("invalid").Set(float64(invalid))
	log.FromContext(ctx).Info("Loaded the hub's rules", "rules", len(objects), "invalid", invalid)
}
