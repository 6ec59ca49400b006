// Package rulebook gathers what every command answers from: the interpreters
// written in Go, then the catalog, then the user's rule files.
package rulebook

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/rulefile"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/native"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

// Options say what to add to the built-in rules.
type Options struct {
	// Paths are rule files and folders. Later ones win.
	Paths []string
	// ExtendNative names the native kinds that rules may add to.
	ExtendNative []string
	// LocalQueueVersion asks the hub, if there is one.
	LocalQueueVersion interpreter.LocalQueueVersion
	// Stdin serves the path "-".
	Stdin io.Reader
	// Claims are what claim selectors pick from.
	Claims capacity.Claims
}

// AddFlags binds --rules and --extend-native.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	flags.StringArrayVar(&o.Paths, "rules", nil, "File or folder of InterpreterRules to layer on the catalog. Repeat it for more; later ones win.")
	flags.StringSliceVar(&o.ExtendNative, "extend-native", nil,
		"Native kinds that rules and annotations may add retained fields and dependencies to: "+strings.Join(native.Kinds(), ", ")+".")
}

// Book is the rules that hold for the life of a command.
type Book struct {
	Rules   []rule.Rule
	Options rule.Options
}

// Load reads the rules. It does not compile them.
func Load(options Options) (*Book, error) {
	base := &interpreter.Registry{}
	if err := native.Register(base, options.LocalQueueVersion, options.ExtendNative...); err != nil {
		return nil, err
	}
	if err := capacity.Register(base); err != nil {
		return nil, err
	}
	own, err := readRules(options.Paths, options.Stdin)
	if err != nil {
		return nil, err
	}
	follow := func(i interpreter.Interpreter) interpreter.Interpreter { return capacity.Follow(i, options.Claims) }
	return &Book{Rules: slices.Concat(catalog.Rules(), own), Options: rule.Options{Base: base, Decorate: follow, LocalQueueVersion: options.LocalQueueVersion}}, nil
}

// Build compiles the book with more rules on top, as rule.Build does. The
// indexes in its errors count the book's own rules first.
func (b *Book) Build(more ...rule.Rule) (*interpreter.Registry, error) {
	return rule.Build(slices.Concat(b.Rules, more), b.Options)
}

// Registry loads and compiles in one step, and fails on any bad rule.
func Registry(options Options, more ...rule.Rule) (*interpreter.Registry, error) {
	book, err := Load(options)
	if err != nil {
		return nil, err
	}
	registry, err := book.Build(more...)
	if err != nil {
		return nil, err
	}
	return registry, nil
}

// readRules lets cases lie beside their rules. Any other document is an error:
// it may be a rule with a mistyped kind, which would silently do nothing.
func readRules(paths []string, stdin io.Reader) (rules []rule.Rule, _ error) {
	documents, err := manifest.Read(paths, stdin)
	errs := []error{err}
	for _, doc := range documents {
		switch {
		case rulefile.Is(doc):
			rules = append(rules, rulefile.Decode(doc))
		case !casefile.Is(doc):
			kind, _ := doc.Get("kind").Text()
			errs = append(errs, fmt.Errorf("%s: expected kind: InterpreterRule, and found %.64q", doc.Position(), kind))
		}
	}
	return rules, errors.Join(errs...)
}
