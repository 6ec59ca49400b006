// Package catalog holds the built-in rules.
//
// Each kind has a folder, group/Kind, with its rule in rule.yaml and its cases
// beside it. Adding a kind means adding a folder.
package catalog

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/rulefile"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

// Source is the Source of every rule in the catalog.
const Source = "catalog"

//go:embed */*/*.yaml
var files embed.FS

// Files returns the catalog's folders, with their rules and cases.
func Files() fs.FS {
	return files
}

// Rules returns the built-in rules, to pass to rule.Build before your own.
// Their specs are shared: copy one before changing it.
func Rules() []rule.Rule {
	return slices.Clone(rules())
}

// Registry compiles the built-in rules alone.
func Registry() (*interpreter.Registry, error) {
	return rule.Build(rules(), rule.Options{})
}

// rules panics on a file that is not YAML. The files are part of the binary, so
// any test at all would have failed first.
var rules = sync.OnceValue(func() (all []rule.Rule) {
	for _, name := range must(fs.Glob(files, "*/*/rule.yaml")) {
		for _, doc := range must(manifest.Parse(name, must(files.ReadFile(name)))) {
			decoded := rulefile.Decode(doc)
			decoded.Source = Source
			all = append(all, decoded)
		}
	}
	return all
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
