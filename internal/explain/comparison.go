package explain

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/dragoman-io/dragoman/internal/compare"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// setUpComparison loads Karmada's interpreters if they are wanted, and returns
// the documents without the customizations that were among them.
func (in *inputs) setUpComparison(documents []manifest.Document, notes io.Writer) ([]manifest.Document, error) {
	if !in.Compare {
		return documents, nil
	}
	if in.operation == interpreter.Prune {
		return nil, fmt.Errorf("there is nothing to compare %s with: Karmada never asks it", in.operation)
	}
	customizations, err := manifest.Read(in.Customizations, in.Rules.Stdin)
	if err != nil {
		return nil, err
	}
	if len(in.Customizations) > 0 && len(customizations) == 0 {
		fmt.Fprintln(notes, "--customization holds no documents: comparing with Karmada's built-in answers")
	}
	var objects []manifest.Document
	for _, doc := range documents {
		if compare.IsCustomization(doc) {
			customizations = append(customizations, doc)
		} else {
			objects = append(objects, doc)
		}
	}
	if in.karmada, err = compare.New(customizations); err != nil {
		return nil, err
	}
	for _, target := range in.karmada.Targets() {
		if !slices.ContainsFunc(objects, func(doc manifest.Document) bool {
			kind, _ := protocol.KindOf(doc.Value)
			return kind == target.GroupVersionKind
		}) {
			fmt.Fprintln(notes, terminal.Line(target.Position+": not compared: no object is a "+interpreter.KindName(target.GroupVersionKind)))
		}
	}
	return objects, nil
}

// coverage says who answers each operation that is wanted, whether or not it can be asked.
func (in *inputs) coverage(kind interpreter.Kind) map[interpreter.Operation]compare.Outcome {
	if in.karmada == nil {
		return nil
	}
	outcomes := map[interpreter.Operation]compare.Outcome{}
	for _, operation := range interpreter.Operations() {
		wanted := operation != interpreter.Prune && (in.operation == "" || in.operation == operation)
		if outcome, answered := in.karmada.Coverage(kind.GroupVersionKind, operation, kind.Offers(operation)); wanted && answered {
			outcomes[operation] = outcome
		}
	}
	return outcomes
}

// ask answers one question, and puts Karmada's answer beside it if that is wanted.
func (in *inputs) ask(ctx context.Context, registry *interpreter.Registry, kind interpreter.Kind, question protocol.Attributes, report *Report) (offline.Result, error) {
	result, err := offline.Ask(ctx, registry, question)
	if in.karmada != nil {
		ours := &result
		if err != nil {
			ours = nil
		}
		report.Comparison[question.Operation] = in.karmada.Compare(ctx, kind.GroupVersionKind, question, ours)
	}
	return result, err
}
