package registration

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// kind adapts one of the three kinds of configuration, whose hooks have the type H, to the code that keeps them all.
type kind[H any] struct {
	name      string
	newObject func() client.Object
	newList   func() client.ObjectList
	hooks     func(client.Object) *[]H
	parts     func(*H) (name string, config *admissionv1.WebhookClientConfig)
}

func (k kind[H]) list(ctx context.Context, reader client.Reader) ([]client.Object, error) {
	list := k.newList()
	if err := reader.List(ctx, list); err != nil {
		return nil, fmt.Errorf("listing %ss: %w", k.name, err)
	}
	var objects []client.Object
	err := meta.EachListItem(list, func(o runtime.Object) error {
		objects = append(objects, o.(client.Object))
		return nil
	})
	return objects, err
}

// keep makes the hooks the installation's only configuration of this kind.
// Configurations under old names go only once the new one stands, so callers never see a gap.
func (k kind[H]) keep(ctx context.Context, c *Controller, hooks []H) error {
	all, err := k.list(ctx, c.client)
	if err != nil {
		return err
	}
	var current client.Object
	var stale []client.Object
	for _, o := range all {
		if o.GetName() == c.options.Name && len(hooks) > 0 {
			current = o
		} else if c.options.Installation.owns(o.GetLabels()) {
			stale = append(stale, o)
		}
	}
	if len(hooks) > 0 {
		if err := k.write(ctx, c, current, stale, hooks); err != nil {
			return fmt.Errorf("%s %s: %w", k.name, c.options.Name, err)
		}
	}
	for _, o := range stale {
		if err := k.remove(ctx, c.client, o); err != nil {
			return err
		}
		log.FromContext(ctx).Info("Removed a configuration", "kind", k.name, "name", o.GetName())
	}
	return nil
}

func (k kind[H]) write(ctx context.Context, c *Controller, current client.Object, former []client.Object, hooks []H) error {
	next := k.newObject()
	if current != nil {
		if !c.options.Installation.mayAdopt(current.GetLabels()) {
			return errors.New("it belongs to another installation; choose another name")
		}
		next = current.DeepCopyObject().(client.Object)
	} else if len(former) > 0 {
		k.inheritBundle(next, former[0])
	}
	owner, err := c.owner(ctx)
	if err != nil {
		return err
	}
	next.SetName(c.options.Name)
	next.SetLabels(labels.Merge(labels.Merge(next.GetLabels(), c.options.Labels), c.options.Installation.Labels()))
	next.SetAnnotations(labels.Merge(next.GetAnnotations(), c.options.Annotations))
	setOwner(next, owner)
	k.setHooks(next, hooks, c.options.Bundle())

	switch {
	case current == nil:
		err = c.client.Create(ctx, next)
	case equality.Semantic.DeepEqual(current, next):
		return nil
	default:
		err = c.client.Update(ctx, next)
	}
	if err == nil {
		log.FromContext(ctx).Info("Registered", "kind", k.name, "name", next.GetName(), "hooks", len(hooks))
	}
	return err
}

func (k kind[H]) setHooks(o client.Object, hooks []H, bundle Bundle) {
	ca := chooseBundle(o, k.bundles(o), bundle)
	slices.SortFunc(hooks, func(a, b H) int {
		nameA, _ := k.parts(&a)
		nameB, _ := k.parts(&b)
		return strings.Compare(nameA, nameB)
	})
	for i := range hooks {
		_, config := k.parts(&hooks[i])
		config.CABundle = slices.Clone(ca)
	}
	*k.hooks(o) = hooks
}

// bundles returns each hook's CA bundle.
func (k kind[H]) bundles(o client.Object) [][]byte {
	var bundles [][]byte
	for _, hook := range *k.hooks(o) {
		_, config := k.parts(&hook)
		bundles = append(bundles, config.CABundle)
	}
	return bundles
}

// remove deletes the object as it was seen: if its labels have changed since, it may no longer be ours.
func (k kind[H]) remove(ctx context.Context, writer client.Writer, o client.Object) error {
	seen := client.Preconditions{UID: new(o.GetUID()), ResourceVersion: new(o.GetResourceVersion())}
	if err := client.IgnoreNotFound(writer.Delete(ctx, o, seen)); err != nil {
		return fmt.Errorf("deleting %s %s: %w", k.name, o.GetName(), err)
	}
	return nil
}

// setOwner adds the owner, in place of any earlier object of its name.
func setOwner(o client.Object, owner *metav1.OwnerReference) {
	if owner == nil {
		return
	}
	owners := o.GetOwnerReferences()
	if i := slices.IndexFunc(owners, func(r metav1.OwnerReference) bool { return r.Kind == owner.Kind && r.Name == owner.Name }); i >= 0 {
		owners[i] = *owner
	} else {
		owners = append(owners, *owner)
	}
	o.SetOwnerReferences(owners)
}
