package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/internal/kindlist"
	"github.com/dragoman-io/dragoman/interpreter"
)

func (b binary) writeKinds(page *bytes.Buffer) error {
	listing, err := b.run("kinds", "-o", "json")
	if err != nil {
		return err
	}
	var entries []kindlist.Entry
	if err := json.Unmarshal(listing, &entries); err != nil {
		return err
	}
	page.WriteString(`# Built-in kinds

Every kind answers InterpretDependency and Prune. [Kinds](../kinds.md) explains the columns.

| Kind | Group | Versions | Under a Divided policy | Components | Health | Merged status | Retain |
|---|---|---|---|---|---|---|---|
`)
	for _, e := range entries {
		name := e.Kind
		if e.Rule == "catalog" || strings.HasPrefix(e.Rule, "catalog ") {
			name = fmt.Sprintf("[%s](../../interpreter/catalog/%s/%s/rule.yaml)", e.Kind, e.Group, e.Kind)
		}
		row := []string{name, e.Group, strings.Join(e.Versions, ", "), placement(e.Operations)}
		for _, operation := range []interpreter.Operation{interpreter.InterpretComponent, interpreter.InterpretHealth, interpreter.AggregateStatus, interpreter.Retain} {
			row = append(row, map[bool]string{true: "yes"}[slices.Contains(e.Operations, operation)])
		}
		fmt.Fprintf(page, "| %s |\n", strings.Join(row, " | "))
	}
	return nil
}

func placement(operations []interpreter.Operation) string {
	switch {
	case slices.Contains(operations, interpreter.ReviseReplica):
		return "divided"
	case slices.Contains(operations, interpreter.InterpretReplica):
		return "whole"
	default:
		return "copied"
	}
}
