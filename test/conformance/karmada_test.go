package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/resourceinterpreter/default/native"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/test/harness"
)

const (
	karmadaCases    = 564
	requiredMatches = 470
)

// waiver excuses one of Karmada's cases. Each kind's are in waivers/<group>_<Kind>.yaml.
type waiver struct {
	// Case is a file in Karmada's testdata and a document in it, counted from 0, as in "file.yaml#2".
	Case   string `json:"case"`
	Reason string `json:"reason"`
	// Ours names the case in our catalog that has the right value.
	Ours string `json:"ours"`
}

func TestKarmadasCases(t *testing.T) {
	total, matched := 0, 0
	unread := glob(t, "waivers", "*")
	for _, dir := range glob(t, bundled, "*", "*", "*") {
		group, kind := filepath.Base(filepath.Dir(filepath.Dir(dir))), filepath.Base(dir)
		file := filepath.Join("waivers", group+"_"+kind+".yaml")
		unread = slices.DeleteFunc(unread, func(name string) bool { return name == file })
		t.Run(kind, func(t *testing.T) {
			ran, passed := checkKind(t, dir, readWaivers(t, file), readCases(t, harness.RepoPath("interpreter", "catalog", group, kind)))
			total, matched = total+ran, matched+passed
		})
	}
	t.Logf("%d of Karmada's %d cases match; %d are waived", matched, total, total-matched)
	if total != karmadaCases || matched < requiredMatches {
		t.Errorf("%d of %d cases match, want at least %d of %d", matched, total, requiredMatches, karmadaCases)
	}
	if len(unread) > 0 {
		t.Errorf("waivers for kinds that Karmada does not bundle: %v", unread)
	}
}

func checkKind(t *testing.T, dir string, waivers map[string]waiver, ours []casefile.Case) (ran, passed int) {
	for _, file := range glob(t, dir, "testdata", "*") {
		for i, c := range readCases(t, file) {
			id := fmt.Sprintf("%s#%d", filepath.Base(file), i)
			err := run(t.Context(), &c, casefile.Options{ExtraDependencies: true})
			w, waived := waivers[id]
			delete(waivers, id)
			ran++
			switch {
			case err == nil && waived:
				t.Errorf("%s (%s) matches: remove its waiver", id, c.Name)
			case err == nil:
				passed++
			case !waived:
				t.Errorf("%s (%s) does not match, and has no waiver:\n%v", id, c.Name, err)
			case !slices.ContainsFunc(ours, func(own casefile.Case) bool {
				return own.Name == w.Ours && own.Attributes.Operation == c.Attributes.Operation
			}):
				t.Errorf("%s: the catalog has no %s case named %q", id, c.Attributes.Operation, w.Ours)
			}
		}
	}
	for id := range waivers {
		t.Errorf("%s is waived, and Karmada has no such case", id)
	}
	return ran, passed
}

func readWaivers(t *testing.T, file string) map[string]waiver {
	data, err := os.ReadFile(file)
	if !os.IsNotExist(err) {
		harness.Must(t, err)
	}
	var list []waiver
	harness.Must(t, yaml.UnmarshalStrict(data, &list))
	waivers := map[string]waiver{}
	for _, w := range list {
		if _, twice := waivers[w.Case]; twice || w.Reason == "" {
			t.Errorf("%s: %s needs one entry, with a reason", file, w.Case)
		}
		waivers[w.Case] = w
	}
	return waivers
}

// Karmada applies each patch here, with its own library.
func TestTheCatalogsCases(t *testing.T) {
	cases := readCases(t, harness.RepoPath("interpreter", "catalog"))
	if len(cases) == 0 {
		t.Fatal("the catalog has no cases")
	}
	for _, c := range cases {
		if err := run(t.Context(), &c, casefile.Options{}); err != nil {
			t.Errorf("%s (%s):\n%v", c.Position, c.Name, err)
		}
	}
}

func TestTheCatalogCoversTheBundledLua(t *testing.T) {
	registry, err := catalog.Registry()
	harness.Must(t, err)
	for _, file := range glob(t, bundled, "*", "*", "*", "customizations.yaml") {
		data, err := os.ReadFile(file)
		harness.Must(t, err)
		var lua configv1alpha1.ResourceInterpreterCustomization
		harness.Must(t, yaml.Unmarshal(data, &lua))
		kind := schema.FromAPIVersionAndKind(lua.Spec.Target.APIVersion, lua.Spec.Target.Kind)
		if _, ok := registry.Lookup(kind); !ok {
			t.Errorf("no rule for %s", interpreter.KindName(kind))
		}
		if want := lua.Spec.Customizations.ComponentResource != nil; rule.HasBundledComponents(kind) != want {
			t.Errorf("HasBundledComponents(%s) is not %v", kind, want)
		}
	}
}

func TestNativeKindsAreKarmadas(t *testing.T) {
	builtIn := native.NewDefaultInterpreter()
	interpreted := map[schema.GroupKind]bool{}
	for kind := range scheme.Scheme.AllKnownTypes() {
		// Karmada reflects the status of any kind, so that operation tells nothing.
		interpreted[kind.GroupKind()] = interpreted[kind.GroupKind()] || slices.ContainsFunc(interpreter.Operations(), func(op interpreter.Operation) bool {
			return op != interpreter.InterpretStatus && builtIn.HookEnabled(kind, op)
		})
	}
	for kind, want := range interpreted {
		if !strings.HasSuffix(kind.Kind, "List") && rule.IsNative(kind) != want {
			t.Errorf("IsNative(%s) is not %v", kind, want)
		}
	}
}
