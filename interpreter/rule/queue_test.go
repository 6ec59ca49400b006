package rule_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var batchKind = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Batch"}

func queueRule(queue v1alpha1.Queue, template string) []rule.Rule {
	return []rule.Rule{{Source: "test", Spec: v1alpha1.RuleSpec{
		Target:   v1alpha1.Target{Group: batchKind.Group, Kind: batchKind.Kind, Versions: []string{batchKind.Version}},
		PodShape: v1alpha1.PodShape{Template: template},
		Queue:    &queue,
	}}}
}

func TestLocalQueueHasTheHubsVersion(t *testing.T) {
	const queued = `{"metadata": {"labels": {"kueue.x-k8s.io/queue-name": "team"}}}`
	hub := func(version string, err error) interpreter.LocalQueueVersion {
		return func() (string, error) { return version, err }
	}
	for name, c := range map[string]struct {
		version      interpreter.LocalQueueVersion
		object, want string
		err          error
	}{
		"no hub":                    {object: queued, want: "kueue.x-k8s.io/v1beta2 LocalQueue team"},
		"an older hub":              {version: hub("v1beta1", nil), object: queued, want: "kueue.x-k8s.io/v1beta1 LocalQueue team"},
		"a hub without Kueue":       {version: hub("", nil), object: queued},
		"not known yet":             {version: hub("", interpreter.ErrNotReady), object: queued, err: interpreter.ErrNotReady},
		"not known, and not needed": {version: hub("", interpreter.ErrNotReady), object: `{}`},
	} {
		registry, err := rule.Build(queueRule(v1alpha1.Queue{}, ""), rule.Options{LocalQueueVersion: c.version})
		if err != nil {
			t.Fatal(err)
		}
		answer, err := registry.Interpret(t.Context(), &interpreter.Request{Operation: interpreter.InterpretDependency, Kind: batchKind, Object: document.MustParse(c.object)})
		var got []string
		for _, d := range answer.Dependencies {
			got = append(got, d.APIVersion+" "+d.Kind+" "+d.Name)
		}
		if strings.Join(got, ", ") != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %q and %v, want %q and %v", name, got, err, c.want, c.err)
		}
	}
}

func TestBadQueueSectionsAreRefused(t *testing.T) {
	for want, rules := range map[string][]rule.Rule{
		`spec.queue.suspend: Invalid value: "spec.*": must be a path of plain fields`: queueRule(v1alpha1.Queue{Suspend: "spec.*"}, ""),
		`spec.queue.owns[0]: Required value`:                                          queueRule(v1alpha1.Queue{Owns: []string{""}}, ""),
		"must not cover the object's identity":                                        queueRule(v1alpha1.Queue{Owns: []string{"."}}, ""),
		"must end in a field's name":                                                  queueRule(v1alpha1.Queue{Holds: []string{"spec.roles[name=a]"}}, ""),
		`spec.queue.holds[0]: Invalid value: "spec.roles[*].zone": a member may`:      queueRule(v1alpha1.Queue{Holds: []string{"spec.roles[*].zone"}}, ""),
		"cannot keep each role's placement in spec.roles[*].template":                 queueRule(v1alpha1.Queue{}, "spec.roles[*].template"),
	} {
		if _, err := rule.Build(rules, rule.Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
