// Package program finds, installs and builds the programs that tests run.
package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/dragoman-io/dragoman/test/harness/internal/filelock"
)

// Program says how to recognise and where to get one executable.
type Program struct {
	Name string
	// VersionArgs make it print its version; Minimum is the oldest that will do.
	VersionArgs []string
	Minimum     string
	// Conda is a conda-forge package, as name=version.
	Conda   string
	Release Release
}

// Path returns a usable executable: from PATH, else from the cache, else
// newly installed from conda-forge, else from the project's own release.
func (p Program) Path(ctx context.Context) (string, error) {
	path, pathErr := p.fromPath(ctx)
	if pathErr == nil {
		return path, nil
	}
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	prefix := filepath.Join(cache, strings.ReplaceAll(p.Conda, "=", "-"))
	lock, err := filelock.Wait(ctx, prefix+".lock")
	if err != nil {
		return "", err
	}
	defer lock.Close()

	installed := filepath.Join(prefix, "bin", p.Name)
	downloaded := filepath.Join(cache, "releases", p.Name+"-"+p.Release.Version, p.Name)
	for _, cached := range []string{installed, downloaded} {
		if p.check(ctx, cached) == nil {
			return cached, nil
		}
	}
	// A check also fails when the context has ended, and installing again would remove programs that others run.
	if err := ctx.Err(); err != nil {
		return "", fmt.Errorf("looking for %s: %w", p.Name, err)
	}
	condaErr := p.fromConda(ctx, prefix, installed)
	if condaErr == nil {
		return installed, nil
	}
	releaseErr := p.fromRelease(ctx, downloaded)
	if releaseErr == nil {
		return downloaded, nil
	}
	return "", fmt.Errorf("cannot get %s; put version %s or later on PATH\n  PATH: %w\n  conda-forge: %w\n  release: %w",
		p.Name, p.Minimum, pathErr, condaErr, releaseErr)
}

// CacheDir returns the directory that keeps programs between runs.
func CacheDir() (string, error) {
	if dir := os.Getenv("DRAGOMAN_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no cache directory; set DRAGOMAN_CACHE: %w", err)
	}
	return filepath.Join(dir, "dragoman"), nil
}

func (p Program) fromPath(ctx context.Context) (string, error) {
	path, err := exec.LookPath(p.Name)
	if err != nil {
		return "", err
	}
	return path, p.check(ctx, path)
}

func (p Program) fromConda(ctx context.Context, prefix, installed string) error {
	micromamba, err := exec.LookPath("micromamba")
	if err != nil {
		return err
	}
	// Packages have dependencies in common, which micromamba unpacks into one folder for all prefixes.
	lock, err := filelock.Wait(ctx, filepath.Join(filepath.Dir(prefix), "conda.lock"))
	if err != nil {
		return err
	}
	defer lock.Close()
	fmt.Fprintf(os.Stderr, "installing %s from conda-forge into %s\n", p.Conda, prefix)
	// An interrupted install leaves a prefix that micromamba refuses to reuse.
	if err := os.RemoveAll(prefix); err != nil {
		return err
	}
	create := exec.CommandContext(ctx, micromamba, "create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", p.Conda)
	if out, err := create.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, strings.TrimSpace(string(out)))
	}
	return p.check(ctx, installed)
}

func (p Program) fromRelease(ctx context.Context, path string) error {
	fmt.Fprintf(os.Stderr, "downloading %s\n", p.Release.URL)
	if err := p.Release.download(ctx, path); err != nil {
		return err
	}
	return p.check(ctx, path)
}

var versionPattern = regexp.MustCompile(`\d+\.\d+(\.\d+)?\S*`)

// check runs the executable at path and judges the version that it prints.
func (p Program) check(ctx context.Context, path string) error {
	out, err := exec.CommandContext(ctx, path, p.VersionArgs...).Output()
	if err != nil {
		return fmt.Errorf("running %s: %w", path, err)
	}
	printed := versionPattern.FindString(string(out))
	found, err := version.ParseGeneric(printed)
	switch {
	case err != nil:
		return fmt.Errorf("%s prints no version", path)
	case strings.Contains(printed, "dispatcher"):
		return errors.New(path + " is a launcher that picks another program for each cluster")
	case found.LessThan(version.MustParseGeneric(p.Minimum)):
		return fmt.Errorf("%s is version %s, older than %s", path, found, p.Minimum)
	}
	return nil
}
