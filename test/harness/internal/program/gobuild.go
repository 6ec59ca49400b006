package program

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/dragoman-io/dragoman/test/harness/internal/filelock"
)

// Module returns the version and the source directory of a module that the
// module in dir requires, downloading it if need be.
func Module(ctx context.Context, dir, module string) (version, source string, err error) {
	if _, err := goCommand(ctx, dir, "mod", "download", module); err != nil {
		return "", "", err
	}
	out, err := goCommand(ctx, dir, "list", "-m", "-f", "{{.Version}} {{.Dir}}", module)
	version, source, _ = strings.Cut(out, " ")
	return version, source, err
}

// GoTool builds module's command cmd/<name>, at the version that the module
// in dir pins, unless the cache has that version.
func GoTool(ctx context.Context, dir, module, name string) (string, error) {
	version, err := goCommand(ctx, dir, "list", "-m", "-f", "{{.Version}}", module)
	if err != nil {
		return "", err
	}
	return inCache(ctx, filepath.Join(path.Base(module)+"-"+version, name), func(target string) error {
		if _, err := os.Stat(target); err == nil {
			return nil
		}
		fmt.Fprintf(os.Stderr, "building %s of %s %s; the first build takes minutes\n", name, module, version)
		if _, err := goCommand(ctx, dir, "build", "-o", target+".part", path.Join(module, "cmd", name)); err != nil {
			return err
		}
		return os.Rename(target+".part", target)
	})
}

// GoBuild builds the main package in dir as name in the cache. Go itself
// leaves a binary alone that is up to date.
func GoBuild(ctx context.Context, dir, name string) (string, error) {
	return inCache(ctx, name, func(target string) error {
		_, err := goCommand(ctx, dir, "build", "-buildvcs=false", "-o", target, ".")
		return err
	})
}

// inCache lets one process at a time produce the named file of the cache.
func inCache(ctx context.Context, name string, produce func(target string) error) (string, error) {
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	target := filepath.Join(cache, name)
	lock, err := filelock.Wait(ctx, target+".lock")
	if err != nil {
		return "", err
	}
	defer lock.Close()
	return target, produce(target)
}

func goCommand(ctx context.Context, dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = dir, &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s in %s: %w\n%s", strings.Join(args, " "), dir, err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
