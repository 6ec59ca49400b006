package main

import (
	"bytes"
	"fmt"
	"strings"
)

func (b binary) writeCommands(page *bytes.Buffer) error {
	// Shell completion lists each command as its name, a tab and its summary.
	listing, err := b.run("__complete", "")
	if err != nil {
		return err
	}
	var sections bytes.Buffer
	page.WriteString("# Commands\n\n| Command | Does |\n|---|---|\n")
	for line := range strings.Lines(string(listing)) {
		name, summary, isCommand := strings.Cut(strings.TrimSpace(line), "\t")
		if !isCommand || name == "help" {
			continue
		}
		help, err := b.run(name, "--help")
		if err != nil {
			return err
		}
		fmt.Fprintf(page, "| [`%s`](#%s) | %s |\n", name, name, summary)
		fmt.Fprintf(&sections, "\n## %s\n\n```text\n%s```\n", name, help)
	}
	_, err = sections.WriteTo(page)
	return err
}
