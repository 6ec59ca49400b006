package chart_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/dragoman-io/dragoman/test/harness"
)

var shellBlock = regexp.MustCompile("(?ms)^( *)```sh\n(.*?)^ *```")

// manualScript returns the commands under one heading of the installation manual.
func manualScript(t *testing.T, heading string) string {
	manual, err := os.ReadFile(harness.RepoPath("docs", "install.md"))
	harness.Must(t, err)
	_, section, _ := strings.Cut(string(manual), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	var script strings.Builder
	for _, block := range shellBlock.FindAllStringSubmatch(section, -1) {
		for line := range strings.Lines(block[2]) {
			script.WriteString(strings.TrimPrefix(line, block[1]))
		}
	}
	if script.Len() == 0 {
		t.Fatalf("the manual has no commands under %q", heading)
	}
	return script.String()
}

func TestManualsCommandsWork(t *testing.T) {
	t.Parallel()
	ctx, dir := t.Context(), t.TempDir()
	hub, err := cluster.Sandbox.StartCluster(ctx, harness.ClusterOptions{Name: "hub", Controllers: []string{"serviceaccount-token"}})
	harness.Must(t, err)
	host, err := cluster.Sandbox.StartCluster(ctx, harness.ClusterOptions{Name: "host", Controllers: []string{"job"}})
	harness.Must(t, err)
	kubectl, err := harness.KubectlBinary(ctx)
	harness.Must(t, err)
	helm, err := harness.HelmBinary(ctx)
	harness.Must(t, err)
	harness.Must(t, os.Symlink(harness.RepoPath("artifacts"), filepath.Join(dir, "artifacts")))
	run := func(script string) string {
		t.Helper()
		prelude := fmt.Sprintf("cd %q\nexport KUBECACHEDIR=cache\nkubectl() { %q \"$@\"; }\nhelm() { %q \"$@\"; }\nIMAGE=example HUB=%q HOST=%q MEMBER=$HOST\n",
			dir, kubectl, helm, hub.Kubeconfig, host.Kubeconfig)
		out, err := harness.Output(ctx, "", "sh", "-ec", prelude+script)
		harness.Must(t, err)
		return out
	}

	run(regexp.MustCompile(`(?m)^SERVER=.*`).ReplaceAllString(manualScript(t, "Install the interpreter"), "SERVER="+hub.URL))
	harness.Must(t, harness.Equal("system:serviceaccount:dragoman-system:dragoman-serve",
		run("kubectl --kubeconfig dragoman.kubeconfig auth whoami -o jsonpath={.status.userInfo.username}")))
	run(manualScript(t, "Upgrade"))

	// Helm waits for the uninstall Job, whose pod has no kubelet to run it.
	go wait.UntilWithContext(ctx, func(ctx context.Context) { _ = host.MarkPodsSucceeded(ctx) }, 200*time.Millisecond)
	run(manualScript(t, "Uninstall"))
	harness.Must(t, harness.Equal(1, len(host.History(t).Writes().To("pods").Where(func(r harness.Request) bool { return r.Verb == "create" }))))

	run(manualScript(t, "Install the agent"))
}
