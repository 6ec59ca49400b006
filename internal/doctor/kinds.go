package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter"
)

var (
	kindUninterpreted   = newID("kind-uninterpreted")
	componentsAndRevise = newID("components-and-revise")
)

func (e *exam) checkKinds(context.Context) error {
	kinds, answerers, err := e.hub.propagated()
	if err != nil {
		return err
	}
	for kind, bindings := range kinds {
		if isCustom(kind) && !answerers.interpreted(kind) {
			e.add(Warning, kindUninterpreted, wholeKind(kind),
				fmt.Sprintf("Nothing interprets this kind, which has %s, such as %s. Each goes to members whole and without dependencies, "+
					"always counts as healthy, and has no status on the hub.", terminal.Plural(len(bindings), "propagated object"), bindings[0].object),
				interpretFix(kind))
		}
		components, revise := answerers.who(kind, interpreter.InterpretComponent), answerers.who(kind, interpreter.ReviseReplica)
		if components.origin != nobody && revise.origin != nobody {
			// Only a binding with components shows that the feature gate is on.
			gateOn := slices.ContainsFunc(bindings, func(b binding) bool { return len(b.Components) > 0 })
			e.add(errorIf(gateOn), componentsAndRevise, wholeKind(kind),
				fmt.Sprintf("%s answers InterpretComponent and %s answers ReviseReplica. With MultiplePodTemplatesScheduling on, "+
					"Karmada revises the replicas to 0.", components.name, revise.name),
				"Remove one of the two operations.")
		}
	}
	return nil
}

var builtIn = sync.OnceValues(func() (*interpreter.Registry, error) { return rulebook.Registry(rulebook.Options{}) })

// interpretFix tells a kind with no rule from one whose rule is not registered.
func interpretFix(kind schema.GroupVersionKind) string {
	var versions []string
	if registry, err := builtIn(); err == nil {
		for _, known := range registry.Kinds() {
			if known.GroupKind() == kind.GroupKind() {
				versions = append(versions, known.Version)
			}
		}
	}
	switch {
	case slices.Contains(versions, kind.Version):
		return "Dragoman has a rule for it. Check that `dragoman serve` is this release, and that --include-kinds and --exclude-kinds let the kind in."
	case len(versions) > 0:
		return fmt.Sprintf("Dragoman's rule is for %s. Propagate that version, or write an InterpreterRule for %s.", strings.Join(versions, ", "), kind.Version)
	default:
		return "Apply an InterpreterRule for it. `dragoman infer -f CRD` drafts one."
	}
}
