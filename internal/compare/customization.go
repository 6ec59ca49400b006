package compare

import (
	"errors"
	"fmt"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/manifest"
)

const customizationKind = "ResourceInterpreterCustomization"

// Target is the kind that one of the user's customizations is for.
type Target struct {
	schema.GroupVersionKind
	// Position is the customization's file and line.
	Position string
}

// IsCustomization reports whether a document is a ResourceInterpreterCustomization.
func IsCustomization(doc manifest.Document) bool {
	return doc.Get("kind").Is(customizationKind)
}

// Targets returns the target of each of the user's customizations.
func (k *Karmada) Targets() []Target {
	return k.targets
}

func (k *Karmada) load(documents []manifest.Document) error {
	var (
		customizations []*configv1alpha1.ResourceInterpreterCustomization
		errs           []error
	)
	for _, doc := range documents {
		c, err := decodeCustomization(doc)
		if err != nil {
			errs = append(errs, doc.Locate(err))
			continue
		}
		customizations = append(customizations, c)
		k.targets = append(k.targets, Target{schema.FromAPIVersionAndKind(c.Spec.Target.APIVersion, c.Spec.Target.Kind), doc.Position()})
	}
	k.customized.LoadConfig(customizations)
	return errors.Join(errs...)
}

// decodeCustomization is strict, since a mistyped key would silently compare with the bundled Lua instead.
func decodeCustomization(doc manifest.Document) (*configv1alpha1.ResourceInterpreterCustomization, error) {
	if !IsCustomization(doc) {
		kind, _ := doc.Get("kind").Text()
		return nil, fmt.Errorf("expected kind: %s, and found %.64q", customizationKind, kind)
	}
	c := &configv1alpha1.ResourceInterpreterCustomization{}
	c.Name, _ = doc.Get("metadata", "name").Text()
	if problems := manifest.DecodeStrict(doc.Get("spec").AsRoot(), &c.Spec); len(problems) > 0 {
		return nil, fmt.Errorf("spec: %w", problems.ToAggregate())
	}
	if c.Spec.Target.APIVersion == "" || c.Spec.Target.Kind == "" {
		return nil, errors.New("spec.target needs an apiVersion and a kind")
	}
	// The scripts are all of one shape, which a conversion lets one function take.
	rules := c.Spec.Customizations
	for _, s := range []*script{
		(*script)(rules.Retention), (*script)(rules.ReplicaResource), (*script)(rules.ComponentResource), (*script)(rules.ReplicaRevision),
		(*script)(rules.StatusReflection), (*script)(rules.StatusAggregation), (*script)(rules.HealthInterpretation), (*script)(rules.DependencyInterpretation),
	} {
		s.silence()
	}
	return c, nil
}

type script configv1alpha1.LocalValueRetention

// silence keeps print from writing into the command's output. It adds no line, so errors still point at the right one.
func (s *script) silence() {
	if s != nil && s.LuaScript != "" {
		s.LuaScript = "function print() end " + s.LuaScript
	}
}
