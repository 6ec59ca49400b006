package liverules

import (
	"errors"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

func TestAFailedInferenceLeavesItsKindBroken(t *testing.T) {
	crd := &apiextensionsv1.CustomResourceDefinition{Spec: apiextensionsv1.CustomResourceDefinitionSpec{
		Group: "example.io", Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: "Kiln"},
		Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{Name: "v1", Served: true}, {Name: "v1alpha1"}},
	}}
	base, err := ruleset.NewBase(nil, rule.Options{})
	if err != nil {
		t.Fatal(err)
	}
	snapshot := base.With(nil, brokenRules(crd, errors.New("an odd schema"))...)
	c := &Controller{options: Options{Set: &ruleset.Set{}}}
	c.options.Set.Store(snapshot)

	if kinds, _ := c.Kinds(); len(kinds) != 1 || kinds[0].Version != "v1" || !kinds[0].Broken {
		t.Fatalf("got %+v; want v1 broken, which keeps it registered", kinds)
	}
	if err := snapshot.Registry.Kinds()[0].Err; !strings.Contains(err.Error(), "an odd schema") {
		t.Errorf("calls fail with %q, which does not name the cause", err)
	}
}
