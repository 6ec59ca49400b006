package registration

import (
	"cmp"
	"context"
	"slices"
	"time"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// Operation is one of Karmada's interpreter operations.
type Operation = configv1alpha1.InterpreterOperation

// Kind is one version of a kind, and what the server answers for it.
type Kind struct {
	schema.GroupVersionKind
	Operations []Operation
	// Broken says that the kind's rule could not be loaded. Whatever is registered
	// for it stays so: without us, Karmada would quietly answer differently.
	// A broken kind may lack a version, and then stands for those that are registered.
	Broken bool
}

// Interpreter describes the interpreter webhook.
type Interpreter struct {
	// Kinds reports false until the rules are loaded, and the configuration is left as it is until then.
	// Call Refresh when its answer changes.
	Kinds      func() (kinds []Kind, loaded bool)
	Filter     Filter
	Neighbours *Neighbours
	// Timeout defaults to DefaultTimeout.
	Timeout time.Duration
}

func (c *Controller) keepInterpreter(ctx context.Context, served *servedKinds) error {
	interpreter := c.options.Interpreter
	if interpreter == nil {
		return nil
	}
	kinds, loaded := interpreter.Kinds()
	if !loaded {
		return nil
	}
	view, err := interpreter.Neighbours.View(ctx)
	if err != nil {
		return err
	}
	rules, conflicts, err := plan(kinds, interpreter.Filter, served, view)
	if err != nil {
		return err
	}
	c.logConflicts(ctx, conflicts)
	c.logUnmatched(ctx, kinds)

	var hooks []configv1alpha1.ResourceInterpreterWebhook
	if len(rules) > 0 {
		hooks = append(hooks, configv1alpha1.ResourceInterpreterWebhook{
			Name:                       hookName("interpreter"),
			ClientConfig:               c.options.Endpoint.clientConfig(webhook.Path),
			Rules:                      rules,
			TimeoutSeconds:             timeoutSeconds(interpreter.Timeout),
			InterpreterContextVersions: []string{configv1alpha1.GroupVersion.Version},
		})
	}
	return interpreterKind.keep(ctx, c, hooks)
}

// plan returns one sorted rule for each version of each kind that is to be registered.
func plan(kinds []Kind, filter Filter, served *servedKinds, view View) ([]configv1alpha1.RuleWithOperations, []Conflict, error) {
	var rules []configv1alpha1.RuleWithOperations
	var conflicts []Conflict
	for _, kind := range slices.SortedFunc(slices.Values(view.withVersions(kinds)), compareKinds) {
		isServed, hasStatus, err := served.lookup(kind.GroupVersionKind)
		if err != nil {
			return nil, nil, err
		}
		if registered := operationsFor(view.ours, kind.GroupVersionKind); !isServed && len(registered) > 0 && builtIn(kind.GroupVersionKind) {
			// Discovery may leave it out while an API server starts. Karmada's own answer would then delete the dependencies that we add.
			isServed, hasStatus = true, registered.Has(configv1alpha1.InterpreterOperationAggregateStatus)
		}
		if !isServed || !filter.Allows(kind.GroupKind()) {
			continue
		}
		operations := sets.New(kind.Operations...)
		if kind.Broken {
			operations = view.withRegistered(kind)
		}
		// Karmada refuses a configuration that names Prune, and "*" takes in operations that we do not answer.
		operations.Delete(configv1alpha1.InterpreterOperationPrune, configv1alpha1.InterpreterOperationAll)
		if !hasStatus {
			operations.Delete(configv1alpha1.InterpreterOperationAggregateStatus)
		}
		if conflict, found := view.Conflict(kind.GroupVersionKind, operations.UnsortedList()); found {
			conflicts = append(conflicts, conflict)
			operations.Delete(conflict.withheld()...)
		}
		if len(operations) > 0 {
			rules = append(rules, configv1alpha1.RuleWithOperations{
				Operations: sets.List(operations),
				Rule:       configv1alpha1.Rule{APIGroups: []string{kind.Group}, APIVersions: []string{kind.Version}, Kinds: []string{kind.Kind}},
			})
		}
	}
	return rules, conflicts, nil
}

func compareKinds(a, b Kind) int {
	return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Version, b.Version))
}

func (c *Controller) logConflicts(ctx context.Context, conflicts []Conflict) {
	logged := c.withheld
	c.withheld = map[Conflict]bool{}
	for _, conflict := range conflicts {
		c.withheld[conflict] = true
		if !logged[conflict] {
			log.FromContext(ctx).Error(conflict, "Leaving operations unregistered", "operations", conflict.withheld())
		}
	}
}

func (c *Controller) logUnmatched(ctx context.Context, kinds []Kind) {
	if unmatched := c.options.Interpreter.Filter.unmatched(kinds); !slices.Equal(unmatched, c.unmatched) {
		if c.unmatched = unmatched; len(unmatched) > 0 {
			log.FromContext(ctx).Info("No rule describes these included or excluded kinds", "patterns", unmatched)
		}
	}
}

var interpreterKind = kind[configv1alpha1.ResourceInterpreterWebhook]{
	name:      configv1alpha1.ResourceKindResourceInterpreterWebhookConfiguration,
	newObject: func() client.Object { return &configv1alpha1.ResourceInterpreterWebhookConfiguration{} },
	newList:   func() client.ObjectList { return &configv1alpha1.ResourceInterpreterWebhookConfigurationList{} },
	hooks: func(o client.Object) *[]configv1alpha1.ResourceInterpreterWebhook {
		return &o.(*configv1alpha1.ResourceInterpreterWebhookConfiguration).Webhooks
	},
	parts: func(h *configv1alpha1.ResourceInterpreterWebhook) (string, *admissionv1.WebhookClientConfig) {
		return h.Name, &h.ClientConfig
	},
}
