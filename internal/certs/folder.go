package certs

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// folder holds Material as files. The empty folder name holds nothing.
type folder string

type file struct {
	name string
	mode fs.FileMode
	data *[]byte
}

// filesOf lists the bundle first, so that it is on disk before what depends on it.
func filesOf(m *Material) []file {
	return []file{{CAFile, 0o644, &m.CA}, {CAKeyFile, 0o600, &m.CAKey}, {KeyFile, 0o600, &m.Key}, {CertFile, 0o644, &m.Cert}}
}

func (dir folder) read() (Material, error) {
	var m Material
	if dir == "" {
		return m, nil
	}
	for _, f := range filesOf(&m) {
		data, err := os.ReadFile(filepath.Join(string(dir), f.name))
		// A user's CA key is none of our business, and may well be unreadable.
		if err != nil && !errors.Is(err, fs.ErrNotExist) && f.name != CAKeyFile {
			return m, fmt.Errorf("reading certificates: %w", err)
		}
		*f.data = data
	}
	return m, nil
}

// write replaces the files that differ, each atomically.
func (dir folder) write(m Material) error {
	if dir == "" {
		return nil
	}
	for _, f := range filesOf(&m) {
		path := filepath.Join(string(dir), f.name)
		if old, _ := os.ReadFile(path); len(*f.data) == 0 || bytes.Equal(old, *f.data) {
			continue
		}
		if err := replace(path, *f.data, f.mode); err != nil {
			return fmt.Errorf("writing certificates to %s: %w", dir, err)
		}
	}
	return nil
}

func replace(path string, data []byte, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Chmod(mode), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
