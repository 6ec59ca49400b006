package catalog_test

import (
	"fmt"
	"slices"
	"testing"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// fleets returns a kind's aggregate cases, and fleets of up to four members
// drawn from every status in its cases, silence included.
func (f *folder) fleets(t *testing.T) []protocol.Attributes {
	questions := f.answered(interpreter.AggregateStatus)
	if len(questions) == 0 {
		return nil
	}
	reports := []workv1alpha2.AggregatedStatusItem{{}}
	for _, question := range questions {
		reports = append(reports, question.AggregatedStatus...)
	}
	for _, question := range f.answered(interpreter.InterpretHealth, interpreter.InterpretStatus) {
		question.Operation = interpreter.InterpretStatus
		reflected := must[offline.Result](t)(offline.Ask(t.Context(), f.registry, question))
		reports = append(reports, workv1alpha2.AggregatedStatusItem{Status: reflected.RawStatus})
	}
	random, given := seeded(), len(questions)
	for range 40 {
		question := questions[random.IntN(given)]
		question.AggregatedStatus = make([]workv1alpha2.AggregatedStatusItem, random.IntN(5))
		for i := range question.AggregatedStatus {
			question.AggregatedStatus[i] = reports[random.IntN(len(reports))]
			question.AggregatedStatus[i].ClusterName = fmt.Sprintf("member%d", i)
		}
		questions = append(questions, question)
	}
	return questions
}

func TestMergingTwiceChangesNothing(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, question := range f.fleets(t) {
			question.Object, _ = f.edit(t, question)
			if _, patch := f.edit(t, question); patch != nil {
				t.Fatalf("%s is patched again: %s", question.Object, patch)
			}
		}
	})
}

func TestReorderingMembersChangesNothing(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, question := range f.fleets(t) {
			question.Object, _ = f.edit(t, question)
			question.AggregatedStatus = slices.Clone(question.AggregatedStatus)
			slices.Reverse(question.AggregatedStatus)
			if _, patch := f.edit(t, question); patch != nil {
				t.Fatalf("in reverse order, %s is patched: %s", question.Object, patch)
			}
		}
	})
}

func TestRenamingMembersKeepsTheVerdict(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, question := range f.fleets(t) {
			_, spec := f.about(t, question.Object)
			before, _ := f.edit(t, question)
			question.AggregatedStatus = slices.Clone(question.AggregatedStatus)
			for i := range question.AggregatedStatus {
				question.AggregatedStatus[i].ClusterName = fmt.Sprintf("renamed%d", 9-i)
			}
			after, _ := f.edit(t, question)
			if want, got := verdict(t, spec.Status, before), verdict(t, spec.Status, after); !slices.Equal(want, got) {
				t.Fatalf("renaming changed\n%v\nto\n%v", want, got)
			}
		}
	})
}

// verdict lists the merged values that do not come from one chosen member.
func verdict(t *testing.T, merges *v1alpha1.StatusMerge, object []byte) (values []string) {
	paths := slices.Concat(merges.Sum, merges.Min, merges.Max, merges.All, merges.Final)
	if merges.Generation != "" {
		paths = append(paths, merges.Generation)
	}
	for _, worst := range merges.Worst {
		paths = append(paths, worst.Path)
	}
	for _, list := range conditionPaths(merges) {
		paths = append(paths, list+"[*].type", list+"[*].status", list+"[*].reason", list+"[*].lastTransitionTime")
	}
	for _, path := range paths {
		err := document.MustParsePath(path).Each(document.MustParse(string(object)).Get("status"), func(m document.Match) error {
			if m.Value.Kind() != document.Object {
				values = append(values, m.Value.Path()+"="+string(m.Value.Raw()))
				return nil
			}
			return m.Value.Fields(func(state []byte, _ document.Value) error {
				values = append(values, m.Value.Path()+"="+string(state))
				return nil
			})
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(values)
	return values
}

func conditionPaths(merges *v1alpha1.StatusMerge) []string {
	switch {
	case merges.Conditions == nil:
		return nil
	case len(merges.Conditions.Paths) == 0:
		return []string{"conditions"}
	default:
		return merges.Conditions.Paths
	}
}

func TestASilentMemberBlocksSuccess(t *testing.T) {
	eachKind(t, func(t *testing.T, f *folder) {
		for _, question := range f.fleets(t) {
			_, spec := f.about(t, question.Object)
			question.AggregatedStatus = append(slices.Clone(question.AggregatedStatus), workv1alpha2.AggregatedStatusItem{ClusterName: "silent"})
			merged, _ := f.edit(t, question)
			status := document.MustParse(string(merged)).Get("status")
			for _, list := range conditionPaths(spec.Status) {
				_ = document.MustParsePath(list+"[*]").Each(status, func(m document.Match) error {
					if name, _ := m.Value.Get("type").Text(); m.Value.Get("status").Is("True") && !slices.Contains(spec.Status.Conditions.Any, name) {
						t.Fatalf("%s is True in %s", name, status.Raw())
					}
					return nil
				})
			}
			for _, worst := range spec.Status.Worst {
				if document.MustParsePath(worst.Path).Get(status).Is(worst.Order[0]) {
					t.Fatalf("%s is %s in %s", worst.Path, worst.Order[0], status.Raw())
				}
			}
		}
	})
}
