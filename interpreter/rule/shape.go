package rule

import (
	"context"
	"fmt"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/pod"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// shape is a compiled PodShape. A nil shape is a pod that needs nothing.
type shape struct {
	template, podSpec, resources *selector
	requests                     []request
	container                    string
	placement                    []*selector
	// inlined says that the pod spec's own resources field is the one that
	// resources names: a container's, and not the pod's as a whole.
	inlined bool
}

type request struct {
	name    *text
	path    *selector
	program *expr.Program
	limit   bool
}

func (c *compiler) shape(spec *v1alpha1.PodShape, scope expr.Scope, at *field.Path) *shape {
	if reflect.ValueOf(*spec).IsZero() {
		return nil
	}
	s := &shape{
		template:  c.selector(spec.Template, at.Child("template")),
		podSpec:   c.selector(spec.PodSpec, at.Child("podSpec")),
		resources: c.selector(spec.Resources, at.Child("resources")),
		container: spec.Container,
		placement: c.selectors(spec.Placement, at.Child("placement")),
	}
	s.inlined = s.podSpec != nil && s.resources != nil && s.podSpec.rooted == s.resources.rooted &&
		s.podSpec.Join(document.MustParsePath("resources")).String() == s.resources.String()
	for i, r := range spec.Requests {
		at := at.Child("requests").Index(i)
		if r.Name == nil {
			c.require(at.Child("name"), "name the resource")
		}
		c.exactlyOne(at, "path and cel", r.Path != "", r.CEL != "")
		s.requests = append(s.requests, request{
			name:    c.text(r.Name, scope, at.Child("name")),
			path:    c.single(r.Path, at.Child("path")),
			program: c.expression(r.CEL, scope, expr.Quantity, at.Child("cel")),
			limit:   r.Limit,
		})
	}
	return s
}

func (s *shape) read(ctx context.Context, vars *expr.Vars) (pod.Pod, error) {
	if s == nil {
		return pod.Pod{}, nil
	}
	own, err := s.readOwn(ctx, vars)
	if err != nil {
		return pod.Pod{}, err
	}
	p, err := s.readSpecs(vars, own)
	p.Add(own)
	for i := 0; err == nil && i < len(s.placement); i++ {
		err = s.placement[i].each(vars, p.Overlay)
	}
	return p, err
}

// readOwn returns what the operator gives its own container.
func (s *shape) readOwn(ctx context.Context, vars *expr.Vars) (own pod.Resources, err error) {
	err = s.resources.each(vars, func(requirements document.Value) error {
		more, err := pod.ReadResources(requirements)
		own.Add(more)
		return err
	})
	for i := 0; err == nil && i < len(s.requests); i++ {
		err = s.requests[i].addTo(ctx, vars, &own)
	}
	return own, err
}

// readSpecs returns the largest of the pod specs that the shape selects.
func (s *shape) readSpecs(vars *expr.Vars, own pod.Resources) (pod.Pod, error) {
	var found []pod.Set
	read := func(spec document.Value) error {
		if len(found) == maxRoles {
			return spec.TooMany(maxRoles, "pod templates")
		}
		p, err := pod.Read(spec)
		// The second reading is of a copy, so only the first gives errors their paths.
		if err == nil && (s.container != "" || s.inlined) {
			p, err = s.readReplaced(spec, own)
		}
		found = append(found, pod.Set{Pod: p})
		return err
	}
	err := s.template.each(vars, func(template document.Value) error { return read(template.Get("spec")) })
	if err == nil {
		err = s.podSpec.each(vars, read)
	}
	return pod.Largest(found), err
}

// readReplaced reads a pod spec without the amounts that own stands for.
func (s *shape) readReplaced(spec document.Value, own pod.Resources) (pod.Pod, error) {
	patch := document.NewPatch(spec)
	if s.inlined {
		patch.Field("resources").Remove()
	}
	if at, _ := spec.Get("containers").Find("name", s.container); at >= 0 && s.container != "" {
		resources := patch.Field("containers").Item(at).Field("resources")
		for name := range own.Requests {
			resources.Field("requests", string(name)).Remove()
			resources.Field("limits", string(name)).Remove()
		}
	}
	replaced, err := patch.Result()
	if err != nil {
		return pod.Pod{}, err
	}
	return pod.Read(replaced)
}

func (r *request) addTo(ctx context.Context, vars *expr.Vars, resources *pod.Resources) error {
	name, err := r.name.read(ctx, vars)
	if err != nil || name == "" {
		return err
	}
	amount, err := r.amount(ctx, vars)
	if err != nil || amount.IsZero() {
		return err
	}
	if amount.Sign() < 0 {
		return &document.Error{Path: vars.Item.Value.Path(), Problem: "a request must not be negative", Found: fmt.Sprintf("%.64q: %s", name, &amount)}
	}
	more := pod.Resources{Requests: corev1.ResourceList{corev1.ResourceName(name): amount}}
	if r.limit {
		more.Limits = more.Requests
	}
	resources.Add(more)
	return nil
}

func (r *request) amount(ctx context.Context, vars *expr.Vars) (resource.Quantity, error) {
	if r.program != nil {
		return r.program.Quantity(ctx, vars)
	}
	return r.path.get(vars).Quantity()
}

// addReferences adds what the shape's pod specs refer to.
func (s *shape) addReferences(vars *expr.Vars, references *pod.References) error {
	if s == nil {
		return nil
	}
	if err := addTemplateReferences(s.template, vars, references); err != nil {
		return err
	}
	return s.podSpec.each(vars, func(spec document.Value) error { return addSpecReferences(spec, references, spec) })
}

func addTemplateReferences(template *selector, vars *expr.Vars, references *pod.References) error {
	if template == nil {
		return nil
	}
	split := max(len(template.Steps)-1, 0)
	parents, last := document.Path{Steps: template.Steps[:split]}, document.Path{Steps: template.Steps[split:]}
	return parents.Each(template.start(vars), func(parent document.Match) error {
		return last.Each(parent.Value, func(m document.Match) error {
			return addSpecReferences(m.Value.Get("spec"), references, parent.Value, m.Value)
		})
	})
}

var claimTemplateNames = document.MustParsePath("volumeClaimTemplates[*].metadata.name")

// addSpecReferences leaves out the volumes that the owners' volumeClaimTemplates
// replace: their claims are made on the member.
func addSpecReferences(spec document.Value, references *pod.References, owners ...document.Value) error {
	var replaced []string
	for _, owner := range owners {
		if owner.Kind() != document.Object {
			continue
		}
		err := claimTemplateNames.Each(owner, func(m document.Match) error {
			name, err := m.Value.Text()
			replaced = append(replaced, name)
			return err
		})
		if err != nil {
			return err
		}
	}
	return references.AddSpec(spec, replaced...)
}
