package main

import (
	"os"
	"runtime/debug"
	"strings"
	"testing"
)

func TestEachWayOfBuildingHasItsVersion(t *testing.T) {
	const hash, dev = "0123456789abcdef0123456789abcdef01234567", sourceVersion + "-dev"
	vcs := func(modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: hash}, {Key: "vcs.modified", Value: modified}}
	}
	for name, c := range map[string]struct {
		module                  string
		settings                []debug.BuildSetting
		linked, version, commit string
	}{
		"without git":           {"(devel)", nil, "", dev, ""},
		"a commit":              {"v0.0.0-20260101000000-0123456789ab", vcs("false"), "", dev, hash},
		"a commit after a tag":  {"v1.2.4-0.20260101000000-0123456789ab", vcs("false"), "", dev, hash},
		"a tag":                 {"v1.2.3", vcs("false"), "", "1.2.3", hash},
		"a tag, edited":         {"v1.2.3+dirty", vcs("true"), "", dev, hash + "-modified"},
		"go install of release": {"v1.2.3-rc.1", nil, "", "1.2.3-rc.1", ""},
		"make dist":             {"(devel)", nil, "2.0.0", "2.0.0", ""},
	} {
		got := describeBuild(&debug.BuildInfo{Main: debug.Module{Version: c.module}, Settings: c.settings}, c.linked, "")
		if got.Version != c.version || got.Commit != c.commit {
			t.Errorf("%s: got %v, want %s at %q", name, got, c.version, c.commit)
		}
	}
}

func TestTheChartHasTheSourcesVersion(t *testing.T) {
	chart, err := os.ReadFile("../../artifacts/charts/dragoman/Chart.yaml")
	if err != nil || !strings.Contains(string(chart), "\nappVersion: "+sourceVersion+"\n") {
		t.Errorf("the chart's appVersion is not %s (%v)", sourceVersion, err)
	}
}
