package registration

import (
	"context"
	"fmt"
	"slices"
	"strings"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Neighbours finds who else interprets kinds on a hub: users' Lua, and other webhooks.
type Neighbours struct {
	client       client.Client
	installation Installation
	name         string
	hasLua       bool
}

// NewNeighbours takes the installation whose neighbours they are, and the name of its
// configuration. It fails if the cluster is not a Karmada control plane.
func NewNeighbours(c client.Client, installation Installation, name string) (*Neighbours, error) {
	lookup := func(kind string) error {
		_, err := c.RESTMapper().RESTMapping(schema.GroupKind{Group: configv1alpha1.GroupName, Kind: kind}, configv1alpha1.GroupVersion.Version)
		return err
	}
	if err := lookup(interpreterKind.name); meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("the cluster is not a Karmada control plane: it does not serve %s", interpreterKind.name)
	} else if err != nil {
		return nil, err
	}
	err := lookup(configv1alpha1.ResourceKindResourceInterpreterCustomization)
	if err != nil && !meta.IsNoMatchError(err) {
		return nil, err
	}
	return &Neighbours{client: c, installation: installation, name: name, hasLua: err == nil}, nil
}

// Watched returns the kinds whose changes alter the View.
func (n *Neighbours) Watched() []client.Object {
	if n.hasLua {
		return []client.Object{interpreterKind.newObject(), &configv1alpha1.ResourceInterpreterCustomization{}}
	}
	return []client.Object{interpreterKind.newObject()}
}

// View reads who answers what now.
func (n *Neighbours) View(ctx context.Context) (View, error) {
	var view View
	all, err := interpreterKind.list(ctx, n.client)
	if err != nil {
		return view, err
	}
	for _, o := range all {
		ours := n.installation.owns(o.GetLabels()) || o.GetName() == n.name && n.installation.mayAdopt(o.GetLabels())
		for _, hook := range *interpreterKind.hooks(o) {
			if ours {
				view.ours = append(view.ours, hook.Rules...)
			} else {
				view.others = append(view.others, answerer{interpreterKind.name + " " + o.GetName(), hook.Rules})
			}
		}
	}
	if n.hasLua {
		var list configv1alpha1.ResourceInterpreterCustomizationList
		if err := n.client.List(ctx, &list); err != nil {
			return view, fmt.Errorf("listing ResourceInterpreterCustomizations: %w", err)
		}
		for i := range list.Items {
			view.others = append(view.others, luaAnswerer(&list.Items[i]))
		}
	}
	slices.SortStableFunc(view.others, func(a, b answerer) int { return strings.Compare(a.name, b.name) })
	return view, nil
}

// luaAnswerer covers only the two operations that can conflict.
func luaAnswerer(lua *configv1alpha1.ResourceInterpreterCustomization) answerer {
	target := schema.FromAPIVersionAndKind(lua.Spec.Target.APIVersion, lua.Spec.Target.Kind)
	rule := configv1alpha1.RuleWithOperations{
		Rule: configv1alpha1.Rule{APIGroups: []string{target.Group}, APIVersions: []string{target.Version}, Kinds: []string{target.Kind}},
	}
	if lua.Spec.Customizations.ComponentResource != nil {
		rule.Operations = append(rule.Operations, components)
	}
	if lua.Spec.Customizations.ReplicaRevision != nil {
		rule.Operations = append(rule.Operations, revise)
	}
	return answerer{configv1alpha1.ResourceKindResourceInterpreterCustomization + " " + lua.Name, []configv1alpha1.RuleWithOperations{rule}}
}
