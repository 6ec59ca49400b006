package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
)

// items returns where an entry's other paths start.
func (c *checker) items(each, when string, at *field.Path) place {
	if each == "" {
		c.expression(c.root, when, expr.Bool, at.Child("when"))
		return c.root
	}
	item := c.resolve(c.root, each, at.Child("each"))
	var key value
	// An object's fields differ in type, so those that when rules out by key are not held to the rest.
	if keys := fieldsChosen(each, item); len(keys) > 0 && when != "" {
		key = value{place: place{{Node: enumOf(keys), path: document.MustParsePath("key")}}, text: "key"}
		item = slices.DeleteFunc(item, func(s spot) bool { return rulesOut(when, s.path.Steps[len(s.path.Steps)-1].Name) })
	}
	c.expressionWithKey(item, key, when, expr.Bool, at.Child("when"))
	return item
}

// fieldsChosen returns the keys that a path's closing ".*" can choose, if the schema lists them all.
func fieldsChosen(each string, found place) (keys []string) {
	if !strings.HasSuffix(each, ".*") {
		return nil
	}
	for _, s := range found {
		if len(s.path.Steps) == 0 || s.Is(openapi.Unknown) && len(found) == 1 || s.path.Steps[len(s.path.Steps)-1].Type != document.Field {
			return nil
		}
		keys = append(keys, s.path.Steps[len(s.path.Steps)-1].Name)
	}
	return keys
}

func enumOf(values []string) *openapi.Node {
	node := &openapi.Node{JSONSchemaProps: apiextensionsv1.JSONSchemaProps{Type: "string"}}
	for _, value := range values {
		node.Enum = append(node.Enum, apiextensionsv1.JSON{Raw: []byte(strconv.Quote(value))})
	}
	return node
}

// rulesOut reports whether an expression is false for a key, whatever the object.
// Other variables are left unbound, and CEL's && and || absorb the errors that they give.
func rulesOut(when, key string) bool {
	env, err := expr.Functions()
	if err != nil {
		return false
	}
	parsed, issues := env.Parse(when)
	if issues.Err() != nil {
		return false
	}
	program, err := env.Program(parsed, cel.CostLimit(10_000))
	if err != nil {
		return false
	}
	result, _, err := program.Eval(map[string]any{"key": key})
	return err == nil && result == types.False
}
