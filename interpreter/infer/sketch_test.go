package infer_test

import (
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"
)

type props = apiextensionsv1.JSONSchemaProps

// sketch describes a CRD briefly. In its schema a map is an object, in which
// "*" stands for any key and "!" marks a required field. A list is a list of
// its one item. A string is a type or the name of a part, perhaps with
// "/description"; "a|b" is an enum.
type sketch struct {
	schema, scale, column string
	noStatus, cluster     bool
}

var parts = map[string]string{
	"podspec":    `{containers: [{name: string, image: string}], volumes: [{name: string}]}`,
	"pod":        `{metadata: {}, spec: podspec}`,
	"conditions": `[{type: string, status: string, reason: string, message: string}]`,
	"selector":   `{name: string, key: string}`,
	"resources":  `{requests: {"*": string}, limits: {"*": string}}`,
}

func (s sketch) crd() *apiextensionsv1.CustomResourceDefinition {
	version := apiextensionsv1.CustomResourceDefinitionVersion{Name: "v1", Served: true, Storage: true, Subresources: &apiextensionsv1.CustomResourceSubresources{}}
	if s.schema != "" {
		version.Schema = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: ptr.To(parse(s.schema))}
	}
	if !s.noStatus {
		version.Subresources.Status = &apiextensionsv1.CustomResourceSubresourceStatus{}
	}
	if s.scale != "" {
		version.Subresources.Scale = &apiextensionsv1.CustomResourceSubresourceScale{SpecReplicasPath: s.scale}
	}
	if s.column != "" {
		version.AdditionalPrinterColumns = []apiextensionsv1.CustomResourceColumnDefinition{{JSONPath: `.status.conditions[?(@.type=="` + s.column + `")].status`}}
	}
	crd := &apiextensionsv1.CustomResourceDefinition{Spec: apiextensionsv1.CustomResourceDefinitionSpec{
		Group: "example.com", Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: "Widget"},
		Scope: apiextensionsv1.NamespaceScoped, Versions: []apiextensionsv1.CustomResourceDefinitionVersion{version},
	}}
	if crd.Name = "widgets.example.com"; s.cluster {
		crd.Spec.Scope = apiextensionsv1.ClusterScoped
	}
	return crd
}

func parse(text string) props {
	var tree any
	if err := yaml.UnmarshalStrict([]byte(text), &tree); err != nil {
		panic(err)
	}
	return expand(tree)
}

func expand(tree any) props {
	switch tree := tree.(type) {
	case []any:
		return props{Type: "array", Items: &apiextensionsv1.JSONSchemaPropsOrArray{Schema: ptr.To(expand(tree[0]))}}
	case map[string]any:
		object := props{Type: "object", Properties: map[string]props{}}
		for key, field := range tree {
			name, required := strings.CutSuffix(key, "!")
			if name == "*" {
				return props{Type: "object", AdditionalProperties: &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: ptr.To(expand(field))}}
			}
			if object.Properties[name] = expand(field); required {
				object.Required = append(object.Required, name)
			}
		}
		return object
	default:
		name, description, _ := strings.Cut(tree.(string), "/")
		leaf := expandName(name)
		leaf.Description = description
		return leaf
	}
}

func expandName(name string) props {
	switch {
	case parts[name] != "":
		return parse(parts[name])
	case name == "time":
		return props{Type: "string", Format: "date-time"}
	case name == "email":
		return props{Type: "string", Pattern: "@"}
	case name == "opaque":
		return props{Type: "object", XPreserveUnknownFields: ptr.To(true)}
	case !strings.Contains(name, "|"):
		return props{Type: name}
	}
	enum := props{Type: "string"}
	for value := range strings.SplitSeq(name, "|") {
		enum.Enum = append(enum.Enum, apiextensionsv1.JSON{Raw: []byte(`"` + value + `"`)})
	}
	return enum
}
