// Package manual runs what the README and the offline walk-throughs tell a reader to do.
package manual

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/test/harness"
)

var (
	block = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
	// fileName is the first line of a YAML block that the reader is to save.
	fileName = regexp.MustCompile(`\A# (\S+\.yaml)\n`)
	link     = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	harness.Must(t, err)
	return string(data)
}

func pages(t *testing.T) []string {
	top, err := filepath.Glob(harness.RepoPath("docs", "*.md"))
	harness.Must(t, err)
	reference, err := filepath.Glob(harness.RepoPath("docs", "reference", "*.md"))
	harness.Must(t, err)
	return append(append(top, reference...), harness.RepoPath("README.md"))
}

func shell(t *testing.T, dir, script string) string {
	t.Helper()
	binary, err := harness.DragomanBinary()
	harness.Must(t, err)
	out, err := harness.Output(t.Context(), "", "sh", "-ec", fmt.Sprintf("cd %q\ndragoman() { %q \"$@\"; }\n%s", dir, binary, script))
	harness.Must(t, err)
	return out
}

// Each console block is one command and all that it prints.
func TestSessionsPrintWhatThePageShows(t *testing.T) {
	for _, page := range []string{"README.md", "docs/writing-a-rule.md", "docs/moving-from-lua.md"} {
		dir, sessions := t.TempDir(), 0
		harness.Must(t, os.Symlink(harness.RepoPath("artifacts"), filepath.Join(dir, "artifacts")))
		for _, b := range block.FindAllStringSubmatch(read(t, harness.RepoPath(page)), -1) {
			if name := fileName.FindStringSubmatch(b[2]); name != nil {
				path := filepath.Join(dir, name[1])
				harness.Must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(b[2]), 0o644)))
			} else if b[1] == "console" {
				sessions++
				command, want, _ := strings.Cut(strings.TrimPrefix(b[2], "$ "), "\n")
				if got := shell(t, dir, command); strings.TrimSpace(got) != strings.TrimSpace(want) {
					t.Errorf("%s: %s\nprints\n%s\nand the page shows\n%s", page, command, got, want)
				}
			}
		}
		if sessions == 0 {
			t.Errorf("%s has no console block", page)
		}
	}
}

func TestTheRuleLanguagesExamplesLoad(t *testing.T) {
	loaded := 0
	for _, b := range block.FindAllStringSubmatch(read(t, harness.RepoPath("docs", "rules.md")), -1) {
		if b[1] != "yaml" || strings.HasPrefix(b[2], "metadata:") {
			continue
		}
		loaded++
		rule := "apiVersion: dragoman.io/v1alpha1\nkind: InterpreterRule\nspec:\n  target: {group: example.com, kind: Cache, versions: [v1]}\n  " +
			strings.ReplaceAll(b[2], "\n", "\n  ")
		if out := shell(t, t.TempDir(), "dragoman kinds -o name --rules - <<'EOF'\n"+rule+"\nEOF"); !strings.Contains(out, "Cache.example.com") {
			t.Errorf("the kind is missing with\n%s", rule)
		}
	}
	if loaded == 0 {
		t.Error("the page has no examples")
	}
}

func TestMakeRunPrintsARequestThatWorks(t *testing.T) {
	request := regexp.MustCompile(`(?s)curl .*\}'`)
	ports := "ARGS=--secure-port=0 --health-probe-bind-address=0 --metrics-bind-address=0"
	// make's own recipe, without its build, which would write into the checkout.
	recipe := shell(t, harness.RepoPath(), fmt.Sprintf("make --no-print-directory -n -o build run %q", ports))
	binary, err := harness.DragomanBinary()
	harness.Must(t, err)
	server, err := harness.SandboxFor(t).Start(t.Context(), harness.Command{
		Name: "run", Path: "sh", Args: []string{"-c", strings.Replace(recipe, "bin/dragoman", fmt.Sprintf("%q", binary), 1)},
		Ready: func(context.Context) error { return nil },
	})
	harness.Must(t, err)
	harness.Eventually(t, "the server prints a request", func() error {
		if !request.MatchString(server.Log()) {
			return errors.New(server.Log())
		}
		return nil
	})
	if reply := shell(t, t.TempDir(), request.FindString(server.Log())); !strings.Contains(reply, `"replicas":3`) {
		t.Errorf("got %s", reply)
	}
}

func TestMakeTargetsExist(t *testing.T) {
	makefile := read(t, harness.RepoPath("Makefile"))
	for _, page := range pages(t) {
		for _, target := range regexp.MustCompile("(?m)(?:^|`)make ([a-z0-9-]+)").FindAllStringSubmatch(read(t, page), -1) {
			if !strings.Contains(makefile, "\n"+target[1]+":") {
				t.Errorf("%s: there is no target %s", page, target[1])
			}
		}
	}
}

func TestYAMLIsWellFormed(t *testing.T) {
	for _, page := range pages(t) {
		for _, b := range block.FindAllStringSubmatch(read(t, page), -1) {
			if _, err := manifest.Parse(page, []byte(b[2])); b[1] == "yaml" && err != nil {
				t.Errorf("%v, in\n%s", err, b[2])
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range pages(t) {
		for _, l := range link.FindAllStringSubmatch(block.ReplaceAllString(read(t, page), ""), -1) {
			target := page
			if l[1] != "" {
				target = filepath.Join(filepath.Dir(page), l[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if l[2] != "" && !anchors(read(t, target))[l[2]] {
				t.Errorf("%s: %s has no heading for #%s", page, target, l[2])
			}
		}
	}
}

func anchors(page string) map[string]bool {
	found := map[string]bool{}
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		found[strings.ReplaceAll(words, " ", "-")] = true
	}
	return found
}
