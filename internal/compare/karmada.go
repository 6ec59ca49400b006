package compare

import (
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/declarative"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/default/native"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/default/thirdparty"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

// Source is one of the places where Karmada looks for an answer.
type Source string

// The sources, in the order in which Karmada consults them. Webhooks come second.
const (
	Customization Source = "customization"
	Bundled       Source = "bundled"
	Native        Source = "native"
	// Default is what Karmada's controllers assume when nothing interprets a kind.
	Default Source = "default"
)

// Describe names a source in a sentence.
func (s Source) Describe() string {
	return map[Source]string{Customization: "your Lua", Bundled: "the bundled Lua", Native: "Karmada's native code", Default: "Karmada's default"}[s]
}

// Karmada answers as a hub with no webhook would.
type Karmada struct {
	customized *declarative.ConfigurableInterpreter
	bundled    *thirdparty.ConfigurableInterpreter
	native     *native.DefaultInterpreter
	targets    []Target
}

// New returns Karmada's interpreters, with the user's ResourceInterpreterCustomizations in front.
func New(customizations []manifest.Document) (*Karmada, error) {
	k := &Karmada{
		customized: declarative.NewConfigurableInterpreter(nil),
		bundled:    thirdparty.NewConfigurableInterpreter(),
		native:     native.NewDefaultInterpreter(),
	}
	return k, k.load(customizations)
}

func (k *Karmada) source(kind schema.GroupVersionKind, operation interpreter.Operation) Source {
	switch {
	case k.customized.HookEnabled(kind, operation):
		return Customization
	case k.bundled.HookEnabled(kind, operation):
		return Bundled
	// The native code also claims InterpretStatus for every other kind, and reflects the whole status.
	case rule.IsNative(kind.GroupKind()) && k.native.HookEnabled(kind, operation):
		return Native
	default:
		return Default
	}
}
