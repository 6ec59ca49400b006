package verify

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// probe is a question that Karmada could ask.
type probe struct {
	protocol.Attributes
	kind     string
	position string
}

func newProbe(attributes protocol.Attributes, position string) (probe, error) {
	question, err := protocol.NewContext([]string{protocol.Version}, attributes)
	if err != nil {
		return probe{}, fmt.Errorf("%s: %w", position, err)
	}
	kind := question.Request.Kind
	return probe{Attributes: attributes, position: position, kind: strings.TrimPrefix(kind.Group+"/"+kind.Version, "/") + " " + kind.Kind}, nil
}

// readProbes asks a case its own question, and an object every question.
func readProbes(files []string, stdin io.Reader) (probes []probe, _ error) {
	if len(files) == 0 {
		return builtInProbes()
	}
	documents, err := manifest.Read(files, stdin)
	errs := []error{err}
	for _, doc := range documents {
		found, err := probesOf(doc)
		probes, errs = append(probes, found...), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil || len(probes) > 0 {
		return probes, err
	}
	return nil, fmt.Errorf("nothing to send in %s", strings.Join(files, ", "))
}

func probesOf(doc manifest.Document) ([]probe, error) {
	if !casefile.Is(doc) {
		p, err := newProbe(protocol.Attributes{Object: doc.Raw()}, doc.Position())
		return p.everyOperation(), err
	}
	c := casefile.Decode(doc)
	if len(c.Problems) > 0 {
		return nil, doc.Locate(c.Problems.ToAggregate())
	}
	return caseProbes(&c)
}

// caseProbes leaves out Prune, which Karmada never sends, and a case that expects
// an error, which may hold what no API server would store.
func caseProbes(c *casefile.Case) ([]probe, error) {
	if c.Attributes.Operation == interpreter.Prune || c.Expected[casefile.KeyError] != nil {
		return nil, nil
	}
	p, err := newProbe(c.Attributes, c.Position)
	return []probe{p}, err
}

// builtInProbes returns the catalog's cases. Another webhook may answer more
// than our rule does, so each kind is also asked the operations that it has no case for.
func builtInProbes() ([]probe, error) {
	cases, err := catalogProbes()
	probes, seen := slices.Clone(cases), map[string]bool{}
	for _, first := range cases {
		if seen[first.kind] {
			continue
		}
		seen[first.kind] = true
		probes = append(probes, slices.DeleteFunc(first.everyOperation(), func(p probe) bool {
			return slices.ContainsFunc(cases, func(c probe) bool { return c.Operation == p.Operation && c.kind == p.kind })
		})...)
	}
	return probes, err
}

func catalogProbes() (probes []probe, _ error) {
	cases, err := casefile.InCatalog(catalog.Source, catalog.Files())
	errs := []error{err}
	for i := range cases {
		found, err := caseProbes(&cases[i])
		probes, errs = append(probes, found...), append(errs, err)
	}
	return probes, errors.Join(errs...)
}

// everyOperation asks about the probe's object, which also stands in for the members' copies.
func (p probe) everyOperation() (probes []probe) {
	object, _ := document.Parse(p.Object) // newProbe has read it.
	members := []workv1alpha2.AggregatedStatusItem{{ClusterName: "member1", Applied: true}, {ClusterName: "member2", Applied: true}, {ClusterName: "member3"}}
	if status := object.Get("status"); status.Exists() {
		members[0].Status = &runtime.RawExtension{Raw: status.Raw()}
		members[1].Status = members[0].Status
	}
	for _, attributes := range []protocol.Attributes{
		{Operation: interpreter.InterpretReplica},
		{Operation: interpreter.InterpretComponent},
		{Operation: interpreter.ReviseReplica, Replicas: 1},
		{Operation: interpreter.ReviseReplica, Replicas: 2},
		{Operation: interpreter.Retain, ObservedObject: p.Object},
		{Operation: interpreter.InterpretDependency},
		{Operation: interpreter.InterpretHealth},
		{Operation: interpreter.InterpretStatus},
		{Operation: interpreter.AggregateStatus},
		{Operation: interpreter.AggregateStatus, AggregatedStatus: members},
	} {
		attributes.Object = p.Object
		probes = append(probes, probe{Attributes: attributes, kind: p.kind, position: p.position})
	}
	return probes
}
