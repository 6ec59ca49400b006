package catalog_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// The properties start from each kind's cases, and vary them with a fixed seed.
func seeded() *rand.Rand {
	return rand.New(rand.NewPCG(1, 2))
}

// edit asks an editing operation, and applies the patch with Karmada's library.
func (f *folder) edit(t *testing.T, question protocol.Attributes) (patched, patch []byte) {
	t.Helper()
	result, err := offline.Ask(t.Context(), f.registry, question)
	if err != nil {
		t.Fatalf("%s of %s: %v", question.Operation, question.Object, err)
	}
	if result.Patch == nil {
		return question.Object, nil
	}
	patched = must[[]byte](t)(must[jsonpatch.Patch](t)(jsonpatch.DecodePatch(result.Patch)).Apply(question.Object))
	if !document.Equal(document.MustParse(string(patched)), result.Patched) {
		t.Fatalf("the patch %s gives\n%s\nand not\n%s", result.Patch, patched, result.Patched.Raw())
	}
	return patched, result.Patch
}

func TestRevisingThenReadingGivesTheCount(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, question := range f.answered(interpreter.InterpretReplica, interpreter.ReviseReplica) {
			kind, spec := f.about(t, question.Object)
			if !kind.Offers(interpreter.ReviseReplica) {
				continue
			}
			for _, n := range []int32{0, 1, 2, 7, 9, 1000, 1 << 30} {
				question.Operation, question.Replicas = interpreter.ReviseReplica, n
				if _, err := offline.Ask(t.Context(), f.registry, question); spec.Replicas.Divide && err != nil && strings.Contains(err.Error(), "cannot divide") {
					continue
				}
				revised, patch := f.edit(t, question)
				read := must[offline.Result](t)(offline.Ask(t.Context(), f.registry, protocol.Attributes{Operation: interpreter.InterpretReplica, Object: revised}))
				unlimited := spec.Replicas.Unlimited && patch == nil && *read.Replicas == 1
				onlyTheHead := spec.Replicas.Divide && n == 0 && *read.Replicas == 1
				noWorkload := spec.Replicas.When != "" && patch == nil && *read.Replicas == 0 && read.ReplicaRequirements == nil
				if *read.Replicas != n && !unlimited && !onlyTheHead && !noWorkload {
					t.Errorf("revised to %d, and read %d from %s", n, *read.Replicas, revised)
				}
			}
		}
	})
}

// retainQuestions pairs every object in a kind's cases with every other of its version.
func (f *folder) retainQuestions(t *testing.T) (questions []protocol.Attributes) {
	var objects [][]byte
	for _, question := range f.answered(interpreter.Retain, interpreter.ReviseReplica, interpreter.InterpretComponent) {
		objects = append(objects, question.Object, withField(t, question.Object, "true", "metadata", "labels", "resourcetemplate.karmada.io/retain-replicas"))
		if question.ObservedObject != nil {
			objects = append(objects, question.ObservedObject)
		}
	}
	for _, desired := range objects {
		for _, observed := range objects {
			hub, _ := f.about(t, desired)
			if member, _ := f.about(t, observed); hub.Offers(interpreter.Retain) && hub.Version == member.Version {
				questions = append(questions, protocol.Attributes{Operation: interpreter.Retain, Object: desired, ObservedObject: observed})
			}
		}
	}
	return questions
}

func withField(t *testing.T, object []byte, text string, path ...string) []byte {
	patch := document.NewPatch(document.MustParse(string(object)))
	patch.Field(path...).SetText(text)
	return must[document.Value](t)(patch.Result()).Raw()
}

func TestRetainingTwiceChangesNothing(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, question := range f.retainQuestions(t) {
			once, _ := f.edit(t, question)
			for name, again := range map[string]protocol.Attributes{
				"the result as the hub's object":    {Object: once, ObservedObject: question.ObservedObject},
				"the result as the member's object": {Object: once, ObservedObject: once},
			} {
				again.Operation = interpreter.Retain
				if _, patch := f.edit(t, again); patch != nil {
					t.Fatalf("with %s, %s\nagainst %s\nis patched again: %s", name, again.Object, again.ObservedObject, patch)
				}
			}
		}
	})
}

// stranger is a value that a trip through float64 or a typed struct would change.
const stranger = `{"big":9007199254740993,"empty":{},"none":null,"a/b~c":[{"pause":{}}]}`

func TestUnnamedFieldsComeBackUntouched(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, question := range f.answered(interpreter.ReviseReplica, interpreter.Retain, interpreter.AggregateStatus, interpreter.Prune) {
			_, spec := f.about(t, question.Object)
			places := [][]string{{"unheardOf"}, {"metadata", "unheardOf"}, {"spec", "unheardOf"}}
			if question.Operation == interpreter.AggregateStatus && !slices.Contains(spec.Status.Last, "*") {
				places = append(places, []string{"status", "unheardOf"})
			}
			original := document.MustParse(string(question.Object))
			patch := document.NewPatch(original)
			for _, place := range places {
				patch.Field(place...).SetJSON([]byte(stranger))
			}
			question.Object = must[document.Value](t)(patch.Result()).Raw()

			patched, operations := f.edit(t, question)
			for _, place := range places {
				if got := document.MustParse(string(patched)).Get(place...).Raw(); !bytes.Equal(got, []byte(stranger)) {
					t.Errorf("%s changed %v to %s", question.Operation, place, got)
				}
			}
			if prefix, ok := map[interpreter.Operation]string{interpreter.AggregateStatus: "/status", interpreter.ReviseReplica: "/spec"}[question.Operation]; ok {
				if all := bytes.Count(operations, []byte(`{"op":`)); bytes.Count(operations, []byte(`","path":"`+prefix)) < all {
					t.Errorf("%s edits more than %s: %s", question.Operation, prefix, operations)
				}
			}
		}
	})
}

// Any field may hold any type. The answer may be an error, but never a panic,
// an answer that breaks the protocol, or a patch that does not apply.
func TestWrongTypesAreAnsweredOrRefused(t *testing.T) {
	intruders := []string{`"text"`, `-1`, `1e99`, `2.5`, `true`, `[]`, `[7]`, `{}`, `{"x":[null]}`, `null`, `"1e999999999"`}
	eachKind(t, func(t *testing.T, f *folder) {
		random := seeded()
		for _, question := range f.answered(interpreter.Operations()...) {
			for range 12 {
				patch := document.NewPatch(document.MustParse(string(question.Object)))
				places := placesUnder(patch.Field("spec"), nil)
				places = placesUnder(patch.Field("status"), places)
				places[random.IntN(len(places))].SetJSON([]byte(intruders[random.IntN(len(intruders))]))
				varied := question
				varied.Object = must[document.Value](t)(patch.Result()).Raw()
				result, err := offline.Ask(t.Context(), f.registry, varied)
				if strings.Contains(fmt.Sprint(err), "breaks the protocol") {
					t.Errorf("%s of %s: %v", varied.Operation, varied.Object, err)
				} else if err == nil && result.Patch != nil {
					f.edit(t, varied)
				}
			}
		}
	})
}

func placesUnder(patch *document.Patch, places []*document.Patch) []*document.Patch {
	places = append(places, patch)
	_ = patch.Base().Fields(func(name []byte, _ document.Value) error {
		places = placesUnder(patch.Field(string(name)), places)
		return nil
	})
	_ = patch.Base().Items(func(i int, _ document.Value) error {
		places = placesUnder(patch.Item(i), places)
		return nil
	})
	return places
}
