package rule

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/pod"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

type dependencySource struct {
	iteration
	kind, apiVersion          string
	names                     []*selector
	name                      *text
	refs, containers, volumes *selector
	pods                      shape
}

func (c *compiler) dependencySource(spec *v1alpha1.DependencySource, at *field.Path) dependencySource {
	named := len(spec.Names) > 0 || spec.Name != nil
	c.exactlyOne(at, "names, name, refs, template, podSpec, containers and volumes",
		len(spec.Names) > 0, spec.Name != nil, spec.Refs != "", spec.Template != "", spec.PodSpec != "", spec.Containers != "", spec.Volumes != "")
	source := dependencySource{
		iteration:  c.iteration(spec.Each, spec.When, at),
		kind:       spec.Kind,
		apiVersion: cmp.Or(spec.APIVersion, interpreter.APIVersionOf(spec.Kind)),
		names:      c.selectors(spec.Names, at.Child("names")),
		name:       c.text(spec.Name, expr.Item, at.Child("name")),
		refs:       c.selector(spec.Refs, at.Child("refs")),
		containers: c.selector(spec.Containers, at.Child("containers")),
		volumes:    c.selector(spec.Volumes, at.Child("volumes")),
		pods:       shape{template: c.selector(spec.Template, at.Child("template")), podSpec: c.selector(spec.PodSpec, at.Child("podSpec"))},
	}
	version, badVersion := schema.ParseGroupVersion(spec.APIVersion)
	switch {
	case !named && spec.Refs == "" && (spec.Kind != "" || spec.APIVersion != ""):
		c.forbid(at.Child("kind"), "kind and apiVersion go only with names, name or refs")
	case named && spec.Kind == "":
		c.require(at.Child("kind"), "say what kind of object the names refer to")
	case interpreter.IsClusterScoped(version.Group, spec.Kind):
		c.invalid(at.Child("kind"), spec.Kind, "is cluster-scoped: deleting one parent would remove it from under the others")
	case spec.Kind != "" && source.apiVersion == "":
		c.require(at.Child("apiVersion"), spec.Kind+" is not a kind built into Kubernetes")
	case badVersion != nil:
		c.invalid(at.Child("apiVersion"), spec.APIVersion, "must be group/version")
	}
	return source
}

type dependencyFunc = func(context.Context, document.Value) ([]interpreter.Dependency, error)

func dependencyFinder(base dependencyFunc, w *workload, sources []dependencySource) dependencyFunc {
	return func(ctx context.Context, object document.Value) (_ []interpreter.Dependency, err error) {
		var found pod.References
		if base != nil {
			if found, err = base(ctx, object); err != nil {
				return nil, err
			}
		}
		err = w.addReferences(ctx, object, &found)
		for i := 0; err == nil && i < len(sources); i++ {
			err = sources[i].run(ctx, object, nil, func(vars *expr.Vars) error { return sources[i].addTo(ctx, vars, &found) })
		}
		return found, err
	}
}

func (d *dependencySource) addTo(ctx context.Context, vars *expr.Vars, found *pod.References) error {
	add := func(name string, err error) error {
		return cmp.Or(err, found.Add(interpreter.Dependency{APIVersion: d.apiVersion, Kind: d.kind, Name: name}))
	}
	for _, names := range d.names {
		if err := names.each(vars, func(v document.Value) error { return add(v.Text()) }); err != nil {
			return err
		}
	}
	return cmp.Or(
		add(d.name.read(ctx, vars)),
		d.refs.each(vars, func(ref document.Value) error { return d.addRef(ref, found) }),
		d.containers.each(vars, found.AddContainer),
		d.volumes.each(vars, found.AddVolume),
		d.pods.addReferences(vars, found),
	)
}

// objectRef covers the ways in which APIs spell a reference.
type objectRef struct {
	APIVersion string  `json:"apiVersion"`
	Group      *string `json:"group"`
	APIGroup   *string `json:"apiGroup"`
	Kind       string  `json:"kind"`
	Namespace  string  `json:"namespace"`
	Name       string  `json:"name"`
}

func (d *dependencySource) addRef(v document.Value, found *pod.References) error {
	var ref objectRef
	if err := document.Decode(v, &ref); err != nil {
		return err
	}
	kind := cmp.Or(ref.Kind, d.kind)
	if ref.Name == "" || d.kind != "" && kind != d.kind {
		return nil
	}
	apiVersion := cmp.Or(ref.APIVersion, d.apiVersion, interpreter.APIVersionOf(kind))
	version, err := schema.ParseGroupVersion(apiVersion)
	group := cmp.Or(ptr.Deref(cmp.Or(ref.Group, ref.APIGroup), ""), version.Group)
	// The same kind in another group is another kind.
	other := group != "core" && group != version.Group
	switch {
	case interpreter.IsClusterScoped(group, kind):
		return nil
	case err != nil:
		return v.Invalid("has a malformed apiVersion")
	case other && d.kind != "":
		return nil
	case other || kind == "" || apiVersion == "":
		return v.Invalid("refers to an object whose kind or API version is not known: set them in the rule")
	}
	return found.Add(interpreter.Dependency{APIVersion: apiVersion, Kind: kind, Namespace: ref.Namespace, Name: ref.Name})
}
