// Agreement measures how often inferred rules answer as the catalog's do.
//
//	go run ./test/agreement [-v] FOLDER-OF-CRDS
//
// It puts each of the catalog's cases to the rule inferred from its kind's CRD,
// and prints a Markdown table. With -v it first lists the cases that differ.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/crdfile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/infer"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

func main() {
	verbose := flag.Bool("v", false, "list the cases that differ")
	flag.Parse()
	inferred, inferErr := inferAll(flag.Args())
	cases, err := casefile.InCatalog(catalog.Source, catalog.Files())
	if err := errors.Join(inferErr, err); err != nil {
		log.Fatal(err)
	}
	rows := map[interpreter.Operation]*row{}
	for _, operation := range interpreter.Operations() {
		rows[operation] = &row{worst: map[schema.GroupKind]outcome{}}
	}
	for i := range cases {
		c := &cases[i]
		kind, known := inferred.Lookup(c.Kind())
		if _, fails := c.Expected[casefile.KeyError]; fails || !known {
			continue
		}
		result := agrees
		if !kind.Offers(c.Attributes.Operation) {
			result = leftOut
		} else if err := c.Run(context.Background(), inferred, casefile.Options{}); err != nil {
			if result = differs; *verbose {
				fmt.Printf("%s %s: %s\n%v\n", c.Position, c.Attributes.Operation, c.Name, err)
			}
		}
		rows[c.Attributes.Operation].add(kind.GroupKind(), result)
	}
	fmt.Println("| Operation | Cases | Same answer | Left out | Another answer | Kinds that agree in every case |\n|---|--:|--:|--:|--:|--:|")
	for _, operation := range interpreter.Operations() {
		rows[operation].print(operation)
	}
}

type outcome int

const (
	agrees outcome = iota
	leftOut
	differs
)

// row tallies one operation.
type row struct {
	cases [3]int
	worst map[schema.GroupKind]outcome
}

func (r *row) add(kind schema.GroupKind, result outcome) {
	r.cases[result]++
	r.worst[kind] = max(r.worst[kind], result)
}

func (r *row) print(operation interpreter.Operation) {
	total, kinds := r.cases[agrees]+r.cases[leftOut]+r.cases[differs], 0
	for _, result := range r.worst {
		if result == agrees {
			kinds++
		}
	}
	if total > 0 {
		fmt.Printf("| %s | %d | %d (%.0f%%) | %d | %d | %d of %d |\n",
			operation, total, r.cases[agrees], 100*float64(r.cases[agrees])/float64(total), r.cases[leftOut], r.cases[differs], kinds, len(r.worst))
	}
}

func inferAll(paths []string) (*interpreter.Registry, error) {
	documents, readErr := manifest.Read(paths, nil)
	crds, err := crdfile.Decode(documents)
	if err := errors.Join(readErr, err); err != nil {
		return nil, err
	}
	if len(crds) == 0 {
		return nil, errors.New("give a folder with the CRDs of the catalog's kinds")
	}
	var rules []rule.Rule
	for _, crd := range crds {
		inferred, err := infer.Rules(crd, infer.Options{})
		if err != nil {
			return nil, err
		}
		for _, r := range inferred {
			rules = append(rules, rule.Rule{Source: r.Name, Spec: r.Spec})
		}
	}
	return rule.Build(rules, rule.Options{})
}
