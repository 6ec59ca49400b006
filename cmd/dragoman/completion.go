package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/interpreter/native"
)

// completeWith offers a flag's values to the shell.
func completeWith(command *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// addCompletion adds the completion command, and the values of the flags that several commands share.
func addCompletion(root *cobra.Command) {
	shared := map[string][]string{
		"component":      {daemon.Serve, daemon.Agent},
		"extend-native":  native.Kinds(),
		"logging-format": {"text", "json"},
	}
	for _, command := range root.Commands() {
		for flag, values := range shared {
			if _, done := command.GetFlagCompletionFunc(flag); !done && command.Flags().Lookup(flag) != nil {
				completeWith(command, flag, values...)
			}
		}
	}

	root.InitDefaultCompletionCmd()
	completion := subcommand(root, "completion")
	for shell, example := range map[string]string{
		"bash":       "dragoman completion bash > ~/.local/share/bash-completion/completions/dragoman",
		"zsh":        `dragoman completion zsh > "${fpath[1]}/_dragoman"`,
		"fish":       "dragoman completion fish > ~/.config/fish/completions/dragoman.fish",
		"powershell": "dragoman completion powershell | Out-String | Invoke-Expression",
	} {
		subcommand(completion, shell).Example = "  " + example
	}
	var examples []string
	for _, shell := range completion.Commands() {
		examples = append(examples, shell.Example)
	}
	completion.Example = strings.Join(examples, "\n")
}
