//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/test/harness"
)

var (
	manualBlock = regexp.MustCompile("(?ms)^```(sh|console)\n(.*?)^```")
	ageColumn   = regexp.MustCompile(`(?m) +(\d+[smh])+$`)
)

// TestWalkThrough runs each sh block once, and each command of a console block until it prints what the page shows.
func TestWalkThrough(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(harness.RepoPath("docs", "sharing-gpus.md"))
	harness.Must(t, err)
	kubectl, err := harness.KubectlBinary(t.Context())
	harness.Must(t, err)
	prelude := fmt.Sprintf("cd %q\nexport KUBECACHEDIR=%q\n", harness.RepoPath(), t.TempDir())
	for name, cluster := range map[string]*harness.Cluster{"hub": hub, "member1": member1, "member2": member2} {
		prelude += fmt.Sprintf("%s() { %q --kubeconfig %q \"$@\"; }\n", name, kubectl, cluster.Kubeconfig)
	}
	words := func(text string) []string { return strings.Fields(ageColumn.ReplaceAllString(text, "")) }

	blocks := manualBlock.FindAllStringSubmatch(string(page), -1)
	if len(blocks) == 0 {
		t.Fatal("the page has no commands")
	}
	for _, block := range blocks {
		if block[1] == "sh" {
			_, err := harness.Output(t.Context(), "", "sh", "-ec", prelude+block[2])
			harness.Must(t, err)
			continue
		}
		for _, exchange := range strings.Split("\n"+block[2], "\n$ ")[1:] {
			command, shown, _ := strings.Cut(exchange, "\n")
			harness.Eventually(t, command, func() error {
				printed, err := harness.Output(t.Context(), "", "sh", "-ec", prelude+command)
				if err != nil {
					return err
				}
				return harness.Equal(words(shown), words(printed))
			})
		}
	}
}
