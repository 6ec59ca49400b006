package doctor

import (
	"context"
	"slices"
	"strings"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/declarative"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/default/native"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/default/thirdparty"
	karmadainterpreter "github.com/karmada-io/karmada/pkg/util/interpreter"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// ours selects the configurations of every Dragoman installation.
var ours = registration.Installation{}.Labels()[registration.ManagedByLabel]

// hook is one registered interpreter webhook.
type hook struct {
	configv1alpha1.ResourceInterpreterWebhook
	configuration Object
	// instance is the Dragoman installation that registered it, if one did.
	instance string
	isOurs   bool
}

// readHooks returns the hooks in the order in which Karmada tries them.
func readHooks(ctx context.Context, h *hub) ([]hook, error) {
	configurations, err := list[configv1alpha1.ResourceInterpreterWebhookConfiguration](ctx, h, &configv1alpha1.ResourceInterpreterWebhookConfigurationList{})
	var hooks []hook
	for _, c := range configurations {
		for _, webhook := range c.Webhooks {
			hooks = append(hooks, hook{
				ResourceInterpreterWebhook: webhook, configuration: objectOf(interpreterConfiguration, "", c.Name),
				instance: c.Labels[registration.InstanceLabel], isOurs: c.Labels[registration.ManagedByLabel] == ours,
			})
		}
	}
	slices.SortStableFunc(hooks, func(a, b hook) int {
		return strings.Compare(a.configuration.Name+"/"+a.Name, b.configuration.Name+"/"+b.Name)
	})
	return hooks, err
}

func (h *hook) HookEnabled(kind schema.GroupVersionKind, operation interpreter.Operation) bool {
	return slices.ContainsFunc(h.Rules, func(rule configv1alpha1.RuleWithOperations) bool {
		return (&karmadainterpreter.Matcher{ObjGVK: kind, Operation: operation, Rule: rule}).Matches()
	})
}

// origin is one of the four places where Karmada looks for an answer.
type origin int

const (
	nobody origin = iota
	userLua
	webhook
	bundledLua
	nativeCode
)

// answerer is one source of answers.
type answerer struct {
	origin origin
	name   string
	// hook is set for a webhook.
	hook   *hook
	source interface {
		HookEnabled(schema.GroupVersionKind, interpreter.Operation) bool
	}
}

// answerers is everyone who may answer on a hub, in Karmada's order.
type answerers struct {
	all []answerer
	// lua holds all of the user's scripts together.
	lua     *declarative.ConfigurableInterpreter
	bundled *thirdparty.ConfigurableInterpreter
	native  *native.DefaultInterpreter
}

func readAnswerers(ctx context.Context, h *hub) (*answerers, error) {
	hooks, err := h.hooks()
	if err != nil {
		return nil, err
	}
	scripts, err := list[configv1alpha1.ResourceInterpreterCustomization](ctx, h, &configv1alpha1.ResourceInterpreterCustomizationList{})
	if err != nil {
		return nil, err
	}
	a := &answerers{lua: loadLua(scripts...), bundled: thirdparty.NewConfigurableInterpreter(), native: native.NewDefaultInterpreter()}
	for _, script := range scripts {
		a.all = append(a.all, answerer{origin: userLua, name: "ResourceInterpreterCustomization " + script.Name, source: loadLua(script)})
	}
	for i := range hooks {
		a.all = append(a.all, answerer{origin: webhook, name: hooks[i].configuration.String(), hook: &hooks[i], source: &hooks[i]})
	}
	a.all = append(a.all,
		answerer{origin: bundledLua, name: "Karmada's bundled Lua", source: a.bundled},
		answerer{origin: nativeCode, name: "Karmada's built-in interpreter", source: a.native})
	return a, nil
}

func loadLua(scripts ...*configv1alpha1.ResourceInterpreterCustomization) *declarative.ConfigurableInterpreter {
	lua := declarative.NewConfigurableInterpreter(nil)
	lua.LoadConfig(scripts)
	return lua
}

// who returns the one that Karmada asks, or the zero answerer.
func (a *answerers) who(kind schema.GroupVersionKind, operation interpreter.Operation) answerer {
	for _, candidate := range a.all {
		if candidate.source.HookEnabled(kind, operation) {
			return candidate
		}
	}
	return answerer{}
}

func (a *answerers) answered(kind schema.GroupVersionKind, operation interpreter.Operation) bool {
	return a.who(kind, operation).origin != nobody
}

// interpreted reports whether anyone knows the kind. Karmada's code reflects the status of any, so that does not count.
func (a *answerers) interpreted(kind schema.GroupVersionKind) bool {
	return slices.ContainsFunc(interpreter.Operations(), func(operation interpreter.Operation) bool {
		origin := a.who(kind, operation).origin
		return origin != nobody && (origin != nativeCode || operation != interpreter.InterpretStatus)
	})
}
