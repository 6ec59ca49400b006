package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

type schema = apiextensionsv1.JSONSchemaProps

// writeFields lists the fields of CRDs, with the text that `kubectl explain` shows.
func writeFields(page *bytes.Buffer, title, folder string, plurals ...string) error {
	fmt.Fprintf(page, "# %s\n", title)
	for _, plural := range plurals {
		data, err := os.ReadFile(filepath.Join(folder, "dragoman.io_"+plural+".yaml"))
		if err != nil {
			return err
		}
		var crd apiextensionsv1.CustomResourceDefinition
		if err := yaml.Unmarshal(data, &crd); err != nil {
			return err
		}
		root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
		fmt.Fprintf(page, "\n## %s\n\n%s\n\n| Field | Type | Meaning |\n|---|---|---|\n", crd.Spec.Names.Kind, oneLine(root.Description))
		writeRows(page, "spec", root.Properties["spec"])
		writeRows(page, "status", root.Properties["status"])
	}
	return nil
}

func writeRows(page *bytes.Buffer, path string, parent schema) {
	for _, name := range slices.Sorted(maps.Keys(parent.Properties)) {
		field, below := parent.Properties[name], path+"."+name
		kind := typeOf(field)
		if slices.Contains(parent.Required, name) {
			kind += ", required"
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", below, kind, oneLine(field.Description))
		switch {
		// Kubernetes' own types are documented there.
		case field.Items != nil && (field.Items.Schema.Properties["lastTransitionTime"].Type != "" || field.Items.Schema.Properties["matchLabels"].Type != ""):
		case field.Items != nil:
			writeRows(page, below+"[]", *field.Items.Schema)
		case field.AdditionalProperties != nil && field.AdditionalProperties.Schema != nil:
			writeRows(page, below+".*", *field.AdditionalProperties.Schema)
		default:
			writeRows(page, below, field)
		}
	}
}

func typeOf(s schema) string {
	switch {
	case s.Items != nil:
		return "list of " + typeOf(*s.Items.Schema)
	case s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil:
		return "map of " + typeOf(*s.AdditionalProperties.Schema)
	case s.XIntOrString:
		return "quantity"
	case s.Type == "":
		return "several forms"
	default:
		return s.Type
	}
}

var markdownEscapes = strings.NewReplacer("|", `\|`, "*", `\*`, "$", `\$`)

func oneLine(text string) string {
	return markdownEscapes.Replace(strings.Join(strings.Fields(text), " "))
}
