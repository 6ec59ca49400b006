// Package manifest reads files as people have them: YAML or JSON, several
// documents, kubectl Lists, folders or standard input, in UTF-8 or UTF-16.
package manifest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Read returns the documents in the given files and folders, in order. It goes
// on after a bad file, and returns what it could read together with all errors.
func Read(paths []string, stdin io.Reader) ([]Document, error) {
	var (
		documents []Document
		errs      []error
	)
	for _, path := range paths {
		files, err := expand(path)
		errs = append(errs, err)
		for _, file := range files {
			found, err := readFile(file, stdin)
			documents, errs = append(documents, found...), append(errs, err)
		}
	}
	return documents, errors.Join(errs...)
}

func readFile(file string, stdin io.Reader) ([]Document, error) {
	if file != Stdin {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		return Parse(file, data)
	}
	if stdin == nil {
		return nil, errors.New("standard input cannot be read here: give a file")
	}
	data, err := io.ReadAll(stdin)
	if err != nil {
		return nil, fmt.Errorf("reading standard input: %w", err)
	}
	return Parse("stdin", data)
}

// expand lists the manifests under a folder, by name. It skips hidden entries,
// such as the copies that a mounted ConfigMap keeps behind its links.
func expand(path string) ([]string, error) {
	if path == Stdin {
		return []string{path}, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var files []string
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", path, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	return files, err
}
