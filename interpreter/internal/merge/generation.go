package merge

import (
	"errors"
	"strconv"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// A member counts its own generations, which have nothing to do with the hub's.
// InterpretStatus therefore adds these two fields, to say which is which.
const (
	generationField         = "generation"
	templateGenerationField = "resourceTemplateGeneration"

	templateGenerationAnnotation = "resourcetemplate.karmada.io/generation"
)

type generation struct {
	node *node
}

func (c *compiler) addGeneration(path string, at *field.Path) {
	strategy := &generation{}
	if strategy.node = c.add(path, strategy, at); strategy.node == nil {
		return
	}
	if c.plan.generation = strategy.node.path; !c.plan.generation.Single() {
		c.invalid(at, path, errors.New("must name one field"))
	}
}

func (g *generation) start() accumulator { return &generationValue{generation: g} }

type generationValue struct {
	*generation
	observed []observation
	quoted   bool
}

type observation struct {
	member     *member
	generation int64
}

func (g *generationValue) add(m *member, v document.Value) error {
	seen, err := ObservedGeneration(v)
	g.observed = append(g.observed, observation{m, seen})
	g.quoted = v.Kind() == document.String
	return err
}

// write advances the hub's value only when every member has received the hub's
// generation and observed its own. Otherwise the hub's value stands.
func (g *generationValue) write(f *fleet, patch *document.Patch) error {
	current := 0
	for _, o := range g.observed {
		if o.generation >= o.member.generation && o.member.templateGeneration >= f.generation {
			current++
		}
	}
	switch quoted := g.quoted || patch.Base().Kind() == document.String || g.node.fallback.Kind() == document.String; {
	case current < len(f.members) || f.generation == 0:
	case quoted:
		patch.SetText(strconv.FormatInt(f.generation, 10))
	default:
		patch.SetInt(f.generation)
	}
	return nil
}

// ObservedGeneration reads a generation that a controller wrote as a number or
// as a string. Other text, such as the hash that old Argo Rollouts wrote, is 0.
func ObservedGeneration(v document.Value) (int64, error) {
	if v.Kind() != document.String {
		return v.Int()
	}
	text, _ := v.Text()
	seen, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, nil
	}
	return seen, nil
}

// Behind reports whether an object's status describes an older spec.
func (p *Plan) Behind(object document.Value) (bool, error) {
	if len(p.generation.Steps) == 0 {
		return false, nil
	}
	observed := p.generation.Get(object.Get("status"))
	if !observed.Exists() {
		return false, nil
	}
	seen, err := ObservedGeneration(observed)
	if err != nil {
		return false, err
	}
	wanted, err := object.Get("metadata", "generation").Int()
	return seen < wanted, err
}
