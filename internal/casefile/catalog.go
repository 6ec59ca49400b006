package casefile

import (
	"errors"
	"io/fs"
	"path"

	"github.com/dragoman-io/dragoman/internal/manifest"
)

// InCatalog returns the cases in files that are laid out as GROUP/KIND/*.yaml.
// Their positions start with name.
func InCatalog(name string, files fs.FS) (cases []Case, _ error) {
	paths, err := fs.Glob(files, "*/*/*.yaml")
	errs := []error{err}
	for _, file := range paths {
		data, readErr := fs.ReadFile(files, file)
		documents, err := manifest.Parse(path.Join(name, file), data)
		errs = append(errs, readErr, err)
		for _, doc := range documents {
			if Is(doc) {
				cases = append(cases, Decode(doc))
			}
		}
	}
	return cases, errors.Join(errs...)
}
