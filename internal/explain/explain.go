// Package explain is the interpret command: it shows what Karmada would be told
// about the objects in some files.
package explain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/internal/rulefile"
	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/native"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// Options say what to ask, and about what.
type Options struct {
	Files []string
	Rules rulebook.Options
	// Operation is the one to ask. Without it, all that have their inputs are asked, except Prune.
	Operation string
	// Replicas is the input of ReviseReplica.
	Replicas *int32
	// ObservedFile holds members' copies, the input of Retain.
	ObservedFile string
	// StatusFile holds members' reports, the input of AggregateStatus.
	StatusFile string
	// Compare shows where the answers differ from Karmada's own.
	Compare bool
	// Customizations hold the user's Lua, which Compare then consults first.
	Customizations []string
	// Output is "text", "json" or "yaml". Empty means text.
	Output string
}

// Run writes the answers to out, and names the documents it skips on notes. It
// fails if a file or an answer does, or if no document is left.
func Run(ctx context.Context, options Options, out, notes io.Writer) error {
	write, err := writerFor(options.Output, options.Compare)
	if err != nil {
		return err
	}
	in, err := readInputs(options)
	if err != nil {
		return err
	}
	documents, readErr := manifest.Read(options.Files, options.Rules.Stdin)
	options.Rules.Claims = claimsAmong(documents)
	registry, err := rulebook.Registry(options.Rules)
	if err != nil {
		return err
	}
	errs := []error{readErr}
	if documents, err = in.setUpComparison(documents, notes); err != nil {
		return errors.Join(readErr, err)
	}
	var reports []Report
	progress := terminal.NewProgress(notes, len(documents), "documents")
	defer progress.Clear()
	for i, doc := range documents {
		if err := ctx.Err(); err != nil {
			return err
		}
		progress.Show(i)
		kind, skip := lookup(registry, doc, in.operation)
		if skip != "" {
			progress.Clear()
			fmt.Fprintf(notes, "%s: skipped: %s\n", terminal.Line(doc.Position()), terminal.Line(skip))
			continue
		}
		report, err := in.explain(ctx, registry, kind, doc)
		reports, errs = append(reports, report), append(errs, err)
	}
	progress.Clear()
	if len(reports) == 0 {
		return errors.Join(readErr, fmt.Errorf("nothing to interpret in %s: `dragoman kinds` lists the kinds that have a rule", strings.Join(options.Files, ", ")))
	}
	return errors.Join(append(errs, write(out, reports))...)
}

// lookup returns a document's interpreter, or why it is skipped.
func lookup(registry *interpreter.Registry, doc manifest.Document, operation interpreter.Operation) (_ interpreter.Kind, skip string) {
	gvk, err := protocol.KindOf(doc.Value)
	if err != nil {
		return interpreter.Kind{}, err.Error()
	}
	kind, known := registry.Lookup(gvk)
	switch {
	case known && operation != "" && !kind.Offers(operation):
		return kind, fmt.Sprintf("the rule for %s does not offer %s", interpreter.KindName(gvk), operation)
	case known:
		return kind, ""
	}
	skip = "no rule for " + interpreter.KindName(gvk)
	var versions []string
	for _, other := range registry.Kinds() {
		if other.GroupKind() == gvk.GroupKind() {
			versions = append(versions, other.Version)
		}
	}
	switch {
	case len(versions) > 0:
		skip += " (there is one for " + strings.Join(versions, ", ") + ")"
	case rulefile.Is(doc):
		skip += " (to use it as a rule, pass it with --rules)"
	case slices.Contains(native.Kinds(), gvk.Kind) && !strings.Contains(gvk.Group, "."):
		skip += " (Karmada interprets it; see --extend-native)"
	}
	return kind, skip
}

func (in *inputs) explain(ctx context.Context, registry *interpreter.Registry, kind interpreter.Kind, doc manifest.Document) (Report, error) {
	report := Report{
		APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Position: doc.Position(), Rule: kind.Source,
		Operations: kind.Operations(), Answers: map[interpreter.Operation]Answer{}, Comparison: in.coverage(kind),
	}
	// Metadata of the wrong type fails each question below.
	report.Name, _ = doc.Get("metadata", "name").Text()
	report.Namespace, _ = doc.Get("metadata", "namespace").Text()

	var errs []error
	for _, operation := range slices.DeleteFunc(kind.Operations(), in.skips) {
		attributes, err := in.attributes(operation, doc)
		var result offline.Result
		if err == nil {
			result, err = in.ask(ctx, registry, kind, attributes, &report)
		}
		report.Answers[operation] = answerOf(result, err)
		if err != nil {
			if located := doc.Locate(err); !slices.ContainsFunc(errs, func(e error) bool { return e.Error() == located.Error() }) {
				errs = append(errs, located)
			}
		}
	}
	return report, errors.Join(errs...)
}
