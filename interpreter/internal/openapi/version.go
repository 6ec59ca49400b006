package openapi

import (
	"maps"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
)

type props = apiextensionsv1.JSONSchemaProps

// Find returns one version of a CRD, or nil.
func Find(crd *apiextensionsv1.CustomResourceDefinition, name string) *apiextensionsv1.CustomResourceDefinitionVersion {
	for i := range crd.Spec.Versions {
		if crd.Spec.Versions[i].Name == name {
			return &crd.Spec.Versions[i]
		}
	}
	return nil
}

// HasStatus reports whether a version has the status subresource.
func HasStatus(version *apiextensionsv1.CustomResourceDefinitionVersion) bool {
	return version.Subresources != nil && version.Subresources.Status != nil
}

// Root returns the schema of a whole object, with the fields that every object has.
func Root(version *apiextensionsv1.CustomResourceDefinitionVersion) *Node {
	root := props{Type: "object", XPreserveUnknownFields: ptr.To(true)}
	if version.Schema != nil && version.Schema.OpenAPIV3Schema != nil {
		root = *version.Schema.OpenAPIV3Schema
	}
	fields := map[string]props{}
	maps.Copy(fields, root.Properties)
	fields["apiVersion"], fields["kind"], fields["metadata"] = props{Type: "string"}, props{Type: "string"}, Metadata().JSONSchemaProps
	root.Properties = fields
	return &Node{root}
}

// Metadata returns the schema of ObjectMeta, which CRDs leave out.
func Metadata() *Node {
	text, number := props{Type: "string"}, props{Type: "integer"}
	texts := props{Type: "object", AdditionalProperties: &apiextensionsv1.JSONSchemaPropsOrBool{Schema: &text}}
	list := func(item props) props {
		return props{Type: "array", Items: &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &item}}
	}
	owner := props{Type: "object", Properties: map[string]props{
		"apiVersion": text, "kind": text, "name": text, "uid": text, "controller": {Type: "boolean"}, "blockOwnerDeletion": {Type: "boolean"},
	}}
	return &Node{props{Type: "object", Properties: map[string]props{
		"name": text, "generateName": text, "namespace": text, "uid": text, "resourceVersion": text, "selfLink": text,
		"creationTimestamp": text, "deletionTimestamp": text, "generation": number, "deletionGracePeriodSeconds": number,
		"labels": texts, "annotations": texts, "finalizers": list(text), "ownerReferences": list(owner), "managedFields": list(props{}),
	}}}
}
