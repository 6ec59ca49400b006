package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

func init() { addCommand(newVersionCommand) }

// sourceVersion is the release that this source leads to. It is the chart's appVersion too.
const sourceVersion = "0.1.0"

// hack/dist.sh sets these through the linker.
var releaseVersion, releaseCommit string

// build describes this binary. Its JSON form is the command's output.
type build struct {
	Version string `json:"version"`
	Commit  string `json:"commit,omitempty"`
	// Karmada is the release whose protocol, bundled Lua and native code are compiled in.
	Karmada  string `json:"karmada"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func thisBuild() build {
	info, _ := debug.ReadBuildInfo()
	return describeBuild(cmp.Or(info, &debug.BuildInfo{}), releaseVersion, releaseCommit)
}

// describeBuild prefers what a release build was told, then a tag that Go saw.
// Any other build is a development one.
func describeBuild(info *debug.BuildInfo, version, commit string) build {
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	revision := settings["vcs.revision"]
	if revision != "" && settings["vcs.modified"] == "true" {
		revision += "-modified"
	}
	// Go numbers a commit that has no tag v0.0.0-TIME-HASH, or after the last tag.
	tag, tagged := strings.CutPrefix(info.Main.Version, "v")
	if !tagged || strings.HasSuffix(tag, "+dirty") || revision != "" && strings.HasSuffix(tag, fmt.Sprintf("-%.12s", revision)) {
		tag = sourceVersion + "-dev"
	}
	b := build{Version: cmp.Or(version, tag), Commit: cmp.Or(commit, revision), Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	for _, module := range info.Deps {
		if module.Path == "github.com/karmada-io/karmada" {
			b.Karmada = module.Version
		}
	}
	return b
}

func (b build) String() string {
	details := fmt.Sprintf("Karmada %s, %s, %s", b.Karmada, b.Go, b.Platform)
	if b.Commit != "" {
		details = "commit " + b.Commit + ", " + details
	}
	return fmt.Sprintf("dragoman %s (%s)", b.Version, details)
}

func newVersionCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:   "version",
		Short: "Print the version, and the Karmada release that it was built with",
		Example: `  dragoman version
  dragoman version -o json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			switch output {
			case "text":
				_, err = fmt.Fprintln(command.OutOrStdout(), thisBuild())
			case "json":
				err = json.NewEncoder(command.OutOrStdout()).Encode(thisBuild())
			default:
				err = fmt.Errorf("unknown output format %q: use text or json", output)
			}
			return err
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "text", "Output format: text or json.")
	completeWith(command, "output", "text", "json")
	return command
}
