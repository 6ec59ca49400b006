package harness

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/dragoman-io/dragoman/test/harness/internal/program"
)

// RepoPath returns the absolute path of a file of this repository.
func RepoPath(elements ...string) string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), "..", "..", filepath.Join(elements...))
}

// DragomanBinary builds cmd/dragoman, once for each test process.
func DragomanBinary() (string, error) { return buildDragoman() }

var buildDragoman = sync.OnceValues(func() (string, error) {
	noteSources("cmd", "internal", "interpreter", "pkg", "artifacts")
	checkout := sha256.Sum256([]byte(RepoPath()))
	return program.GoBuild(context.Background(), RepoPath("cmd", "dragoman"), fmt.Sprintf("checkout-%x/dragoman", checkout[:6]))
})

// noteSources lists directories so that `go test` counts their files as inputs.
// It does not see what a child process reads, and would reuse a stale result.
func noteSources(dirs ...string) {
	for _, dir := range dirs {
		_ = filepath.WalkDir(RepoPath(dir), func(string, fs.DirEntry, error) error { return nil })
	}
}

// Tool is a Go module whose commands a folder of hack/tools pins.
type Tool struct {
	Folder string
	Module string
}

// Karmada is the release that the fleet runs.
var Karmada = Tool{Folder: "karmada", Module: "github.com/karmada-io/karmada"}

// Binary returns the module's cmd/<name>, built into the cache on first use.
func (t Tool) Binary(ctx context.Context, name string) (string, error) {
	return program.GoTool(ctx, RepoPath("hack", "tools", t.Folder), t.Module, name)
}

// Source returns the module's directory, which has its CRDs and manifests.
func (t Tool) Source(ctx context.Context) (string, error) {
	_, dir, err := program.Module(ctx, RepoPath("hack", "tools", t.Folder), t.Module)
	return dir, err
}

// KubectlBinary returns the path of kubectl.
func KubectlBinary(ctx context.Context) (string, error) { return program.Kubectl.Path(ctx) }

// HelmBinary returns the path of helm.
func HelmBinary(ctx context.Context) (string, error) { return program.Helm.Path(ctx) }

// Helm runs helm and returns its standard output. It sees a cluster only
// when args has --kubeconfig.
func Helm(ctx context.Context, args ...string) (string, error) {
	helm, err := HelmBinary(ctx)
	if err != nil {
		return "", err
	}
	noteSources("artifacts")
	return Output(ctx, "", helm, args...)
}

// Output runs a program to its end and returns its standard output. An error
// carries all that it printed. The user's own kubeconfig is hidden from it.
func Output(ctx context.Context, stdin, path string, args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(ctx, path, args...)
	command.Env = childEnvironment()
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := command.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s %s: %w\n%s%s", filepath.Base(path), strings.Join(args, " "), err, &stdout, &stderr)
	}
	return stdout.String(), nil
}

// childEnvironment keeps children away from any cluster that the tests run in or beside.
func childEnvironment() []string {
	return append(os.Environ(), "KUBECONFIG="+os.DevNull, "KUBERNETES_SERVICE_HOST=", "KUBERNETES_SERVICE_PORT=")
}
