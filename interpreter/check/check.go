package check

import (
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Report is what a check found. Fields are named from the top of the InterpreterRule.
type Report struct {
	// Versions are those that were checked: the targeted ones that the CRD has.
	Versions []string
	// Problems are mistakes in the rule.
	Problems field.ErrorList
	// Notes say what could not be checked.
	Notes []Note
}

// Note is a remark on one field of a rule.
type Note struct {
	Field, Text string
}

func (n Note) String() string {
	return n.Field + ": " + n.Text
}

// Rule checks a rule against each version that it targets. A path must exist
// in one of them, and have a suitable type in all where it does. What the rule
// compiler refuses is not reported again.
//
// A rule that lists no versions targets those of its kind in earlier, or if
// there are none, all that the CRD has. earlier may be nil.
func Rule(spec *v1alpha1.RuleSpec, crd *apiextensionsv1.CustomResourceDefinition, earlier *interpreter.Registry) Report {
	f := &findings{found: map[subject]bool{}}
	var lacking []string
	for _, name := range targetedVersions(spec.Target, crd, earlier) {
		version := openapi.Find(crd, name)
		if version == nil {
			lacking = append(lacking, name)
			continue
		}
		f.Versions = append(f.Versions, name)
		c := &checker{findings: f, crd: crd, version: version, root: place{{Node: openapi.Root(version)}}}
		c.rule(spec, field.NewPath("spec"))
	}
	if len(lacking) > 0 {
		f.note(field.NewPath("spec", "target", "versions"), fmt.Sprintf("not checked for %s: the CRD has only %s",
			strings.Join(lacking, ", "), strings.Join(versionsOf(crd), ", ")))
	}
	return f.report()
}

func targetedVersions(target v1alpha1.Target, crd *apiextensionsv1.CustomResourceDefinition, earlier *interpreter.Registry) []string {
	versions := target.Versions
	if len(versions) == 0 && earlier != nil {
		for _, kind := range earlier.Kinds() {
			if kind.Group == target.Group && kind.Kind == target.Kind {
				versions = append(versions, kind.Version)
			}
		}
	}
	if len(versions) == 0 {
		return versionsOf(crd)
	}
	return versions
}

func versionsOf(crd *apiextensionsv1.CustomResourceDefinition) (names []string) {
	for _, version := range crd.Spec.Versions {
		names = append(names, version.Name)
	}
	return names
}

// checker holds a rule against one version.
type checker struct {
	*findings
	crd     *apiextensionsv1.CustomResourceDefinition
	version *apiextensionsv1.CustomResourceDefinitionVersion
	root    place
}

// subject is something that a field of the rule names, such as a path.
type subject struct {
	field, name string
}

// finding is a problem, and the versions that have it.
type finding struct {
	*field.Error
	versions []string
	// absent is set when the problem is that a subject does not exist, which
	// another version may make up for.
	absent *subject
}

// findings gathers over all versions.
type findings struct {
	Report
	all   []*finding
	found map[subject]bool
}

func (f *findings) note(at *field.Path, text string) {
	if note := (Note{at.String(), text}); !slices.Contains(f.Notes, note) {
		f.Notes = append(f.Notes, note)
	}
}

func (c *checker) add(problem *field.Error, absent *subject) {
	at := slices.IndexFunc(c.all, func(known *finding) bool { return known.Error.Error() == problem.Error() })
	if at < 0 {
		at, c.all = len(c.all), append(c.all, &finding{Error: problem, absent: absent})
	}
	if known := c.all[at]; !slices.Contains(known.versions, c.version.Name) {
		known.versions = append(known.versions, c.version.Name)
	}
}

func (c *checker) invalid(at *field.Path, value, detail string) {
	c.add(field.Invalid(at, value, detail), nil)
}

func (c *checker) absent(at *field.Path, name, detail string) {
	c.add(field.Invalid(at, name, detail), &subject{at.String(), name})
}

func (c *checker) present(at *field.Path, name string) {
	c.found[subject{at.String(), name}] = true
}

func (f *findings) report() Report {
	for _, problem := range f.all {
		versions := strings.Join(problem.versions, ", ")
		if problem.absent != nil && f.found[*problem.absent] {
			f.Notes = append(f.Notes, Note{problem.Field, problem.absent.name + " is not in " + versions})
			continue
		}
		if len(problem.versions) < len(f.Versions) {
			problem.Detail = "in " + versions + ", " + problem.Detail
		}
		f.Problems = append(f.Problems, problem.Error)
	}
	return f.Report
}
