package check

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	aCount    = typed("an integer", openapi.Integer, openapi.Number, openapi.IntOrString)
	aString   = typed("a string", openapi.String, openapi.IntOrString)
	aBoolean  = typed("a boolean", openapi.Boolean)
	aQuantity = typed("a quantity", openapi.String, openapi.Integer, openapi.Number, openapi.IntOrString)

	aPodSpec     = having("a pod spec", "containers", "initContainers", "volumes", "imagePullSecrets", "serviceAccountName", "nodeSelector", "tolerations")
	aResources   = having("a container's resources", "requests", "limits")
	aPlacement   = having("a pod's placement", "nodeSelector", "tolerations", "affinity", "priorityClassName")
	aContainer   = having("a container", "env", "envFrom")
	aVolume      = having("a volume", "secret", "configMap", "projected", "persistentVolumeClaim", "csi")
	aReference   = having("a reference", "name")
	aConditionOf = having("a condition", "type")
)

// having demands an object with one of some fields.
func having(wanted string, names ...string) demand {
	return func(n *openapi.Node) string {
		switch {
		case n.Open(), n.HasAny(names...), n.Is(openapi.Map):
			return ""
		case n.Is(openapi.List):
			return "is a list, not " + wanted + ": [*] selects its items"
		case !n.Is(openapi.Object):
			return "is " + n.Kind().String() + ", not " + wanted
		}
		return "is not " + wanted + ": it has no " + strings.Join(names[:min(len(names), 4)], " or ")
	}
}

func aTemplate(n *openapi.Node) string {
	switch spec := n.Field("spec"); {
	case spec == nil && n.Has("containers"):
		return "is a pod spec, not a pod template: use podSpec"
	case spec == nil:
		return having("a pod template", "spec")(n)
	case aPodSpec(spec) != "":
		return "is not a pod template: its spec has no containers"
	}
	return ""
}

func (c *checker) rule(spec *v1alpha1.RuleSpec, at *field.Path) {
	c.count(c.root, spec.Replicas, at.Child("replicas"))
	c.shape(c.root, &spec.PodShape, at)
	for i := range spec.Components {
		c.component(&spec.Components[i], at.Child("components").Index(i))
	}
	if spec.Health != nil {
		c.health(spec.Health, at.Child("health"))
	}
	if spec.Status != nil {
		c.status(spec.Status, at.Child("status"))
	}
	for i, retained := range spec.Retain {
		c.resolve(c.root, retained.Path, at.Child("retain").Index(i).Child("path"))
		c.expression(c.root, retained.When, expr.Bool, at.Child("retain").Index(i).Child("when"))
	}
	for i, path := range spec.Prune {
		c.resolve(c.root, path, at.Child("prune").Index(i))
	}
	for i := range spec.Dependencies {
		c.dependency(&spec.Dependencies[i], at.Child("dependencies").Index(i))
	}
	if spec.Queue != nil {
		c.expect(c.root, spec.Queue.Suspend, at.Child("queue", "suspend"), aBoolean)
		for i, path := range spec.Queue.Owns {
			c.resolve(c.root, path, at.Child("queue", "owns").Index(i))
		}
		for i, path := range spec.Queue.Holds {
			c.resolve(c.root, path, at.Child("queue", "holds").Index(i))
		}
	}
}

func (c *checker) count(from place, count *v1alpha1.Count, at *field.Path) {
	if count != nil {
		c.expect(from, count.Path, at, aCount)
		c.expression(from, count.CEL, expr.Count, at.Child("cel"))
		c.expression(from, count.When, expr.Bool, at.Child("when"))
	}
}

func (c *checker) text(from place, text *v1alpha1.Text, at *field.Path) {
	if text != nil {
		c.expect(from, text.Path, at.Child("path"), aString)
		c.expression(from, text.CEL, expr.Text, at.Child("cel"))
	}
}

func (c *checker) component(component *v1alpha1.Component, at *field.Path) {
	item := c.items(component.Each, component.When, at)
	c.text(item, component.Name, at.Child("name"))
	c.count(item, component.Replicas, at.Child("replicas"))
	c.count(item, component.PodsPerReplica, at.Child("podsPerReplica"))
	c.shape(item, &component.PodShape, at)
}

func (c *checker) shape(from place, shape *v1alpha1.PodShape, at *field.Path) {
	c.expect(from, shape.Template, at.Child("template"), aTemplate)
	c.expect(from, shape.PodSpec, at.Child("podSpec"), aPodSpec)
	c.expect(from, shape.Resources, at.Child("resources"), aResources)
	for i, request := range shape.Requests {
		at := at.Child("requests").Index(i)
		c.text(from, request.Name, at.Child("name"))
		c.expect(from, request.Path, at.Child("path"), aQuantity)
		c.expression(from, request.CEL, expr.Quantity, at.Child("cel"))
	}
	for i, path := range shape.Placement {
		c.expect(from, path, at.Child("placement").Index(i), aPlacement)
	}
}

func (c *checker) dependency(source *v1alpha1.DependencySource, at *field.Path) {
	item := c.items(source.Each, source.When, at)
	for i, path := range source.Names {
		c.expect(item, path, at.Child("names").Index(i), aString)
	}
	c.text(item, source.Name, at.Child("name"))
	c.expect(item, source.Refs, at.Child("refs"), aReference)
	c.expect(item, source.Template, at.Child("template"), aTemplate)
	c.expect(item, source.PodSpec, at.Child("podSpec"), aPodSpec)
	c.expect(item, source.Containers, at.Child("containers"), aContainer)
	c.expect(item, source.Volumes, at.Child("volumes"), aVolume)
}

func (c *checker) health(health *v1alpha1.Health, at *field.Path) {
	c.expression(c.root, health.Idle, expr.Bool, at.Child("idle"))
	c.expression(c.root, health.CEL, expr.Bool, at.Child("cel"))
	for i, name := range slices.Concat(health.Require, health.Forbid) {
		section := at.Child("require")
		if i >= len(health.Require) {
			section, i = at.Child("forbid"), i-len(health.Require)
		}
		c.allowed(c.expect(c.root, "status.conditions[*].type", section, aString), name, section.Index(i))
	}
}
