package main

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func everyCommand(parent *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{parent}
	for _, child := range parent.Commands() {
		all = append(all, everyCommand(child)...)
	}
	return all
}

func printed(t *testing.T, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&out)
	if err := root.ExecuteContext(t.Context()); err != nil {
		t.Errorf("dragoman %s: %v", strings.Join(args, " "), err)
	}
	return out.String()
}

// invocation matches dragoman and its arguments, up to whatever the shell would take for itself.
var invocation = regexp.MustCompile(`(?m)(?:^|\|) *dragoman\b([^|>#;&\n]*)`)

func TestEveryHelpHasExamplesThatParse(t *testing.T) {
	for _, command := range everyCommand(newRootCommand()) {
		path := strings.Fields(command.CommandPath())[1:]
		_, examples, _ := strings.Cut(printed(t, append(path, "--help")...), "\nExamples:\n")
		if !strings.Contains(examples, command.CommandPath()+" ") && !strings.Contains(examples, command.CommandPath()+"\n") {
			t.Errorf("%s --help has no example of itself", command.CommandPath())
		}
		for _, match := range invocation.FindAllStringSubmatch(strings.ReplaceAll(command.Example, "\\\n", " "), -1) {
			if err := parse(strings.Fields(match[1])); err != nil {
				t.Errorf("%s --help: dragoman%s: %v", command.CommandPath(), match[1], err)
			}
		}
	}
}

// parse does all that cobra does before it runs a command.
func parse(args []string) error {
	command, rest, err := newRootCommand().Find(args)
	if err != nil {
		return err
	}
	if err := command.ParseFlags(rest); err != nil {
		return err
	}
	return errors.Join(command.ValidateArgs(command.Flags().Args()), command.ValidateRequiredFlags(), command.ValidateFlagGroups())
}

func TestFlagHelpIsASentence(t *testing.T) {
	sentence := regexp.MustCompile(`^[A-Z].*\.$`)
	kubernetes := []string{"v", "vmodule", "logging-format"}
	for _, command := range newRootCommand().Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if !sentence.MatchString(flag.Usage) && !slices.Contains(kubernetes, flag.Name) && !strings.HasPrefix(flag.Name, "log-") {
				t.Errorf("%s --%s: %q", command.Name(), flag.Name, flag.Usage)
			}
		})
	}
}

func TestFlagsWithFixedValuesComplete(t *testing.T) {
	values := map[string]string{"output": "json", "operation": "Retain", "extend-native": "Job", "component": "agent", "logging-format": "json"}
	for _, command := range newRootCommand().Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			want, fixed := values[flag.Name]
			if !fixed {
				return
			}
			if got := printed(t, cobra.ShellCompRequestCmd, command.Name(), "--"+flag.Name, ""); !slices.Contains(strings.Fields(got), want) {
				t.Errorf("%s --%s completes to %q, without %s", command.Name(), flag.Name, got, want)
			}
		})
	}
}
