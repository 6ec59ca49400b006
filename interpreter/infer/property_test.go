package infer_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/interpreter/infer"
)

// The names are those that inference gives a meaning, here with any type at all.
var (
	someNames = strings.Fields(`spec template podTemplate jobTemplate replicas count containers volumes resources nodeSelector env name namespace kind key
		secretName secretRef configMap phase state conditions type status observedGeneration generation readyReplicas ready completionTime suspend in a.b`)
	someLeaves = strings.Fields(`string integer number boolean time opaque email pod podspec conditions selector resources Ready|Failed Secret|ConfigMap Running|Succeeded`)
)

func randomSchema(random *rand.Rand, depth int) string {
	switch shape := random.IntN(10); {
	case depth == 0 || shape < 4 && depth < 4:
		return someLeaves[random.IntN(len(someLeaves))]
	case shape == 4 && depth < 4:
		return "[" + randomSchema(random, depth-1) + "]"
	case shape == 5 && depth < 4:
		return `{"*": ` + randomSchema(random, depth-1) + "}"
	}
	var fields []string
	for _, at := range random.Perm(len(someNames))[:1+random.IntN(6)] {
		fields = append(fields, someNames[at]+strings.Repeat("!", random.IntN(5)/4)+": "+randomSchema(random, depth-1))
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

func TestAnySchemaGivesARuleThatLoads(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		s := sketch{
			schema: "{spec: " + randomSchema(random, 4) + ", status: " + randomSchema(random, 4) + "}",
			scale:  []string{"", "", ".spec.replicas", ".spec.template.count"}[random.IntN(4)],
			column: []string{"", "", "Ready", "Succeeded"}[random.IntN(4)],
		}
		rules, err := infer.Rules(s.crd(), infer.Options{})
		if err != nil {
			t.Fatalf("%v\n%+v", err, s)
		}
		printAndLoad(t, rules)
	}
}
