// Package rulefile turns documents into rules.
package rulefile

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const kind = "InterpreterRule"

// Is reports whether a document claims to be a rule.
func Is(doc manifest.Document) bool {
	return doc.Get("kind").Is(kind)
}

// Decode reads a rule. What is wrong with its form goes into Rule.Problems, so
// that rule.Build reports it together with what is wrong with its meaning.
func Decode(doc manifest.Document) rule.Rule {
	var object v1alpha1.InterpreterRule
	problems := manifest.DecodeStrict(doc.Value, &object)
	if version := v1alpha1.GroupVersion.String(); object.APIVersion != version {
		problems = append(problems, field.NotSupported(field.NewPath("apiVersion"), object.APIVersion, []string{version}))
	}
	return rule.Rule{Source: doc.Position(), Spec: object.Spec, Problems: problems, Locate: doc.PositionOf}
}
