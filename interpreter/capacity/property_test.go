package capacity_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/artifacts"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/check"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

func TestSharesAddUpToTheWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for path, formats := range map[string][]string{
		"spec.claim":      {claim + "spec: {units: %d, claim: {%s}, big: 9007199254740993}", capsuleClaim + "metadata: {annotations: {dragoman.io/units: '%d'}}, spec: {claim: {%s}, big: 9007199254740993}"},
		"spec.quota.hard": {pool + "spec: {units: %d, quota: {hard: {%s}}, big: 9007199254740993}", capsulePool + "metadata: {annotations: {dragoman.io/units: '%d'}}, spec: {quota: {hard: {%s}}, big: 9007199254740993}"},
	} {
		amounts := document.MustParsePath(path)
		for round := range 100 {
			units := 1 + random.Int32N(40)
			some := func() int64 { return int64(units) * random.Int64N(100000) }
			whole := object(fmt.Sprintf(formats[round%2], units, fmt.Sprintf("cpu: %dm, limits.memory: %dMi, nvidia.com/gpu: %d", some(), some(), some())))
			revise := func(k int32) document.Value {
				return ask(t, protocol.Attributes{Operation: interpreter.ReviseReplica, Object: whole, Replicas: k}).Patched
			}
			if !document.Equal(revise(units+1), must(document.Parse(whole))) {
				t.Fatalf("more than all units changed %s", whole)
			}
			sums := map[string]*resource.Quantity{"cpu": {}, "limits.memory": {}, "nvidia.com/gpu": {}}
			for left := units; left > 0; {
				k := random.Int32N(left + 1)
				share := revise(k)
				if read := *ask(t, protocol.Attributes{Operation: interpreter.InterpretReplica, Object: share.Raw()}).Replicas; read != k || string(share.Get("spec", "big").Raw()) != "9007199254740993" {
					t.Fatalf("revised to %d, and read %d from %s", k, read, share.Raw())
				}
				for name, sum := range sums {
					sum.Add(must(amounts.Get(share).Get(name).Quantity()))
				}
				left -= k
			}
			for name, sum := range sums {
				if sum.Cmp(must(amounts.Get(must(document.Parse(whole))).Get(name).Quantity())) != 0 {
					t.Fatalf("the shares of %s in %s add up to %s", name, whole, sum)
				}
			}
		}
	}
}

// randomCopy returns a member's copy whose status has each field of any of the four kinds.
func randomCopy(random *rand.Rand, kind string) []byte {
	amounts := func() string {
		return fmt.Sprintf("{requests.cpu: %dm, requests.memory: %dMi}", random.IntN(3)*750, random.IntN(3)*512)
	}
	var conditions []string
	for _, name := range []string{"Granted", "InUse", "Ready", "Overcommitted", "Exhausted", "Bound"} {
		if status := []string{"True", "True", "False", "Unknown", ""}[random.IntN(5)]; status != "" {
			conditions = append(conditions, fmt.Sprintf("{type: %s, status: '%s', reason: R%d, message: '%s', lastTransitionTime: '2030-01-0%dT00:00:00Z'}",
				name, status, random.IntN(3), strings.Repeat("é", random.IntN(30)/29*33000), 1+random.IntN(9)))
		}
	}
	poolName := fmt.Sprintf("p%d", random.IntN(2))
	if kind == capsuleClaim {
		poolName = "{uid: u, name: " + poolName + "}"
	}
	return object(kind + fmt.Sprintf(`metadata: {generation: 1, annotations: {resourcetemplate.karmada.io/generation: '%d', dragoman.io/held-back: '%s'}},
		spec: {claim: %s}, status: {observedGeneration: 1, pool: %s, granted: %s, short: %s, grantedClaims: 2147483647, claimCount: 1, namespaces: [n%d],
		allocation: {hard: %s, granted: %s, used: %s, available: %s}, exhaustions: {pods: {available: 1, requesting: 2}}, conditions: [%s]}`,
		1+random.IntN(2), strings.Repeat("x", random.IntN(2)), amounts(), poolName, amounts(), amounts(), random.IntN(3),
		amounts(), amounts(), amounts(), amounts(), strings.Join(conditions, ",")))
}

func validator(plural string) *check.StatusValidator {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.Unmarshal(must(artifacts.CRD(plural)), &crd); err != nil {
		panic(err)
	}
	return must(check.NewStatusValidator(&crd, "v1alpha1"))
}

func TestMergedStatusIsStableAndValid(t *testing.T) {
	for kind, schema := range map[string]*check.StatusValidator{claim: validator("capacityclaims"), pool: validator("capacitypools"), capsuleClaim: nil, capsulePool: nil} {
		random := rand.New(rand.NewPCG(3, 4))
		hub := object(kind + "metadata: {generation: 2}, spec: {claim: {cpu: 1}}")
		for range 40 {
			question := protocol.Attributes{Operation: interpreter.AggregateStatus, Object: hub}
			for i := range random.IntN(4) {
				var copied []byte
				if random.IntN(5) > 0 {
					copied = randomCopy(random, kind)
				}
				question.AggregatedStatus = append(question.AggregatedStatus, report(t, fmt.Sprint("m", i), copied))
			}
			merged, items := ask(t, question).Patched, question.AggregatedStatus
			if schema != nil {
				if problems := schema.Validate(t.Context(), merged.Get("status")); len(problems) > 0 {
					t.Fatalf("%.2000s: %v", merged.Raw(), problems)
				}
			}
			random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
			if !document.Equal(merged, ask(t, question).Patched) {
				t.Fatalf("the order of members changes %.2000s", merged.Raw())
			}
			hub, question.Object = merged.Raw(), merged.Raw()
			if again := ask(t, question).Patch; again != nil {
				t.Fatalf("merging again gives %.2000s", again)
			}
		}
	}
}
