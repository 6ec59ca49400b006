package harness

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Sandbox owns a temporary directory, a certificate authority and child processes.
type Sandbox struct {
	Dir string
	CA  *Authority

	mu        sync.Mutex
	names     map[string]int
	processes []*Process

	etcdOnce sync.Once
	etcdURL  string
	etcdErr  error
}

// NewSandbox returns an empty sandbox, which the caller must Close.
func NewSandbox() (*Sandbox, error) {
	dir, err := os.MkdirTemp("", "dragoman-")
	if err != nil {
		return nil, err
	}
	ca, err := newAuthority(dir)
	if err != nil {
		os.RemoveAll(dir)
		return nil, err
	}
	return &Sandbox{Dir: dir, CA: ca, names: map[string]int{}}, nil
}

// SandboxFor returns a sandbox that ends with the test, and shows its logs if the test fails.
func SandboxFor(t testing.TB) *Sandbox {
	t.Helper()
	box, err := NewSandbox()
	Must(t, err)
	t.Cleanup(func() { box.finish(t.Failed(), t.Output()) })
	return box
}

// Main is the body of a TestMain: it calls setUp, runs the tests and exits.
// After a failure it prints the end of each log and keeps the sandbox's files.
func Main(m *testing.M, setUp func(context.Context, *Sandbox) error) {
	box, err := NewSandbox()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := 1
	if err = setUp(context.Background(), box); err == nil {
		code = m.Run()
	}
	box.finish(code != 0, os.Stderr)
	if err != nil {
		fmt.Fprintln(os.Stderr, "setting up:", err)
	}
	os.Exit(code)
}

// Close ends every process and removes the directory.
func (s *Sandbox) Close() { s.finish(false, io.Discard) }

func (s *Sandbox) finish(failed bool, report io.Writer) {
	s.mu.Lock()
	processes := slices.Clone(s.processes)
	s.mu.Unlock()
	if failed {
		for _, process := range processes {
			fmt.Fprintf(report, "--- end of %s\n%s\n", process.LogFile, process.tail())
		}
	}
	for _, process := range slices.Backward(processes) {
		process.Kill()
	}
	if !failed {
		os.RemoveAll(s.Dir)
	}
}

// NewDir makes a directory in the sandbox whose name starts with name.
func (s *Sandbox) NewDir(name string) (string, error) {
	dir := filepath.Join(s.Dir, s.uniqueName(name))
	return dir, os.Mkdir(dir, 0o700)
}

func (s *Sandbox) uniqueName(name string) string {
	name = strings.NewReplacer(":", "-", "/", "-").Replace(name)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.names[name]++; s.names[name] > 1 {
		return fmt.Sprintf("%s.%d", name, s.names[name])
	}
	return name
}
