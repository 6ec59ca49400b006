package capacity_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

func TestReplicas(t *testing.T) {
	for given, want := range map[string]string{
		claim + "spec: {claim: {requests.cpu: 3, limits.cpu: 6, nvidia.com/gpu: 6, pods: 12}, units: 6}": "replicas: 6, replicaRequirements/resourceRequest: {cpu: 500m, nvidia.com/gpu: '1'}",
		claim + "spec: {claim: {cpu: 3}}":                   "replicas: 1, replicaRequirements: null",
		pool + "spec: {quota: {hard: {pods: 8}}, units: 4}": "replicas: 4, replicaRequirements: null",
		capsulePool + "metadata: {annotations: {dragoman.io/units: '2'}}, spec: {quota: {hard: {requests.memory: 2Gi, limits.example.com/x: 2}}}": "replicas: 2, replicaRequirements/resourceRequest: {memory: 1Gi}",
	} {
		result := ask(t, protocol.Attributes{Operation: interpreter.InterpretReplica, Object: object(given)})
		expect(t, must(document.Parse(must(json.Marshal(result.Response)))), want)
	}
}

func TestBadAmountsAreErrorsThatNameTheField(t *testing.T) {
	for given, want := range map[string]string{
		claim + "spec: {claim: {cpu: 4, nvidia.com/gpu: 3}, units: 2}":                               "nvidia.com/gpu",
		pool + "spec: {quota: {hard: {requests.cpu: 1}}, units: 3}":                                  "requests.cpu",
		claim + "spec: {claim: {memory: 1}, units: 0}":                                               "memory",
		claim + "spec: {claim: {cpu: 1, requests.cpu: 1}}":                                           "same resource",
		claim + "spec: {claim: {cpu: '1e999999999'}}":                                                "exponent",
		claim + "spec: {claim: {cpu: 1}, units: -1}":                                                 "spec.units",
		claim + "spec: {claim: [1]}":                                                                 "spec.claim",
		capsuleClaim + "spec: {claim: {pods: -10}}":                                                  "negative",
		capsuleClaim + "metadata: {annotations: {dragoman.io/units: two}}, spec: {claim: {pods: 2}}": "dragoman.io/units",
	} {
		for _, operation := range []interpreter.Operation{interpreter.InterpretReplica, interpreter.ReviseReplica} {
			if _, err := try(t, protocol.Attributes{Operation: operation, Object: object(given), Replicas: 1}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s of %s: got %v, want an error with %q", operation, given, err, want)
			}
		}
	}
}

func TestHealth(t *testing.T) {
	const asks = "metadata: {generation: 2}, spec: {claim: {requests.cpu: 40}}, "
	for name, c := range map[string]struct {
		object  string
		healthy bool
	}{
		"no status":         {claim + asks, false},
		"starved":           {claim + asks + "status: {conditions: [" + condition("Granted", "False", "PoolExhausted") + "]}", false},
		"waits to grow":     {claim + asks + "status: {granted: {requests.cpu: 4}, short: {requests.cpu: 36}}", true},
		"released":          {claim + asks + "status: {releasedGeneration: 2}", true},
		"asks again":        {claim + asks + "status: {releasedGeneration: 1}", false},
		"asks nothing":      {claim + "spec: {claim: {cpu: 0}}", true},
		"pool":              {pool + "spec: {}", true},
		"Capsule, attached": {capsuleClaim + asks + "status: {conditions: [" + condition("Ready", "True", "Succeeded") + "]}", false},
		"Capsule, waiting":  {capsuleClaim + asks + "status: {conditions: [" + condition("Exhausted", "True", "PoolExhausted") + "]}", false},
		"Capsule, granted":  {capsuleClaim + asks + "status: {conditions: [" + condition("Exhausted", "False", "NoExhaustions") + "]}", true},
	} {
		if result := ask(t, protocol.Attributes{Operation: interpreter.InterpretHealth, Object: object(c.object)}); *result.Healthy != c.healthy || result.Reason == "" {
			t.Errorf("%s: healthy is %t, because %q", name, *result.Healthy, result.Reason)
		}
	}
}

func TestRetain(t *testing.T) {
	const (
		note    = "metadata/annotations/dragoman.io~held-back: "
		holds   = ", status: {pool: a, granted: {requests.cpu: 4}}"
		chosenA = "metadata: {annotations: {dragoman.io/pool-chosen: a}}, spec: {pool: a}"
		chosenB = "metadata: {annotations: {dragoman.io/pool-chosen: b}}, spec: {pool: b}"
		noted   = "metadata: {annotations: {dragoman.io/held-back: earlier}, labels: {dragoman.io/held-back: 'true'}}, "
	)
	bound := "spec: {pool: a, claim: {pods: 4}}, status: {conditions: [" + condition("Bound", "True", "InUse") + "]}"
	for name, c := range map[string]struct{ kind, hub, member, want string }{
		"the hub names none":    {claim, "spec: {}", chosenA, "spec/pool: a"},
		"the hub moves it":      {claim, "spec: {pool: b}", chosenA, "spec/pool: b"},
		"it holds capacity":     {claim, "spec: {pool: b, claim: {cpu: 9}}", "spec: {pool: a}" + holds, "spec: {pool: a, claim: {cpu: 9}}"},
		"only status names it":  {claim, "spec: {pool: b}", "spec: {}" + holds, "spec/pool: a"},
		"promoted with a mark":  {claim, chosenB, chosenA, "spec/pool: a, metadata/annotations: {dragoman.io/pool-chosen: a}"},
		"Capsule's choice":      {capsuleClaim, "spec: {pool: ''}", "spec: {pool: a}", "spec/pool: a, metadata: null"},
		"bound, same amounts":   {capsuleClaim, "spec: {pool: '', claim: {pods: 4000m}}", bound, "spec: {pool: a, claim: {pods: 4}}, metadata: null"},
		"bound, other amounts":  {capsuleClaim, "spec: {pool: a, claim: {pods: 6}}", bound, "spec/claim: {pods: 4}, metadata/labels: {dragoman.io/held-back: 'true'}, " + note + "'the change to pods=6 waits, because the claim is in use'"},
		"bound, other pool":     {capsuleClaim, "spec: {pool: b, claim: {pods: 4}}", bound, "spec/pool: a, " + note + "'the move to pool b waits, because the claim holds capacity'"},
		"no longer bound":       {capsuleClaim, noted + "spec: {pool: a, claim: {pods: 6}}", noted + "spec: {pool: a, claim: {pods: 4}}", "spec/claim: {pods: 6}, metadata/labels: {}, " + note + "null"},
		"release from the hub":  {capsuleClaim, "metadata: {annotations: {projectcapsule.dev/release: 'true'}}, spec: {}", "spec: {}", "metadata/annotations/projectcapsule.dev~release: null"},
		"shrink below grants":   {capsulePool, "spec: {quota: {hard: {pods: 2, secrets: 1}}}", "spec: {quota: {hard: {pods: 9, secrets: 9, services: 9}}}, status: {allocation: {used: {pods: 4, services: 3}}}", "spec/quota/hard: {pods: '4', secrets: 1, services: '3'}, " + note + "'the shrink to pods=2,services=0 waits, because claims hold pods=4,services=3'"},
		"zeros from its hook":   {capsulePool, "spec: {config: {defaultsZero: true}, quota: {hard: {pods: 2, secrets: 2}}}", "spec: {defaults: {pods: '0', secrets: '1', services: '0'}}", "spec/defaults: {pods: '0'}"},
		"zeros no longer asked": {capsulePool, "spec: {quota: {hard: {pods: 2}}}", "spec: {defaults: {pods: '0'}}", "spec/defaults: null"},
	} {
		t.Run(name, func(t *testing.T) {
			question := protocol.Attributes{Operation: interpreter.Retain, Object: object(c.kind + c.hub), ObservedObject: object(c.kind + c.member)}
			retained := ask(t, question).Patched
			expect(t, retained, c.want)
			question.Object = retained.Raw()
			if again := ask(t, question).Patch; again != nil {
				t.Errorf("retaining again gives %s", again)
			}
		})
	}
}

func TestAggregate(t *testing.T) {
	const (
		current = "metadata: {generation: 9, annotations: {resourcetemplate.karmada.io/generation: '5'}}, "
		behind  = "metadata: {generation: 9, annotations: {resourcetemplate.karmada.io/generation: '4'}}, "
		granted = "status/conditions/type=Granted/"
	)
	holds := "spec: {claim: {cpu: 2}}, status: {observedGeneration: 9, pool: a, granted: {requests.cpu: 2}, conditions: [" + condition("Granted", "True", "Granted") + "]}"
	lacks := "spec: {claim: {cpu: 2}}, status: {observedGeneration: 9, pool: b, short: {requests.cpu: 2}, conditions: [" + condition("Granted", "False", "Queued") + "]}"
	over := "status: {namespaces: [{name: n}], allocation: {hard: {pods: 4}, granted: {pods: 3}, draining: {pods: 3}}, conditions: [" + condition("Overcommitted", "True", "Overcommitted") + "]}"
	for name, c := range map[string]struct{ kind, spec, one, two, want string }{
		"all hold":       {claim, "{claim: {cpu: 4}}", current + holds, current + holds, granted + "status: 'True', status/observedGeneration: 5, status/summary: {asked: cpu=4, granted: cpu=4}"},
		"one is behind":  {claim, "{claim: {cpu: 6}}", current + holds, behind + holds, granted + "reason: Pending, status/observedGeneration: 3"},
		"one is short":   {claim, "{claim: {cpu: 4}}", current + holds, current + lacks, granted + "message: 'two: because', status/summary/short: 'two: cpu=2', status/clusters/name=two/reason: Queued, status/pool: 'a,b'"},
		"one is silent":  {claim, "{claim: {cpu: 4}}", current + holds, "", granted + "status: Unknown, status/summary/granted: cpu=2 (two unknown), status/clusters/name=two/state: Unknown, status/observedGeneration: 3"},
		"no agent there": {pool, "{}", over, "spec: {}", "status/clusters/name=two/state: Unknown, status/clusters/name=two/allocation: null, status/summary/hard: pods=4 (two unknown)"},
		"overcommitted":  {pool, "{}", over, "status: {allocation: {hard: {pods: 8}}}", "status/conditions/type=Overcommitted/status: 'True', status/clusters/name=one/short: {pods: '2'}, status/allocation/hard: {pods: '12'}, status/namespaces: null"},
		"held back":      {capsuleClaim, "{}", "metadata: {annotations: {dragoman.io/held-back: why}}", "", "status/conditions/type=HeldBack/message: 'one: why'"},
	} {
		t.Run(name, func(t *testing.T) {
			question := protocol.Attributes{Operation: interpreter.AggregateStatus, Object: object(c.kind + "metadata: {generation: 5}, status: {observedGeneration: 3}, spec: " + c.spec)}
			for cluster, fields := range map[string]string{"one": c.one, "two": c.two} {
				var copied []byte
				if fields != "" {
					copied = object(c.kind + fields)
				}
				question.AggregatedStatus = append(question.AggregatedStatus, report(t, cluster, copied))
			}
			expect(t, ask(t, question).Patched, c.want)
		})
	}
}

func TestTheLedgerStaysInItsCluster(t *testing.T) {
	status := report(t, "one", object(pool+"status: {grantedClaims: 1, namespaces: [{name: vision}]}")).Status
	expect(t, must(document.Parse(status.Raw)), "grantedClaims: 1, namespaces: null")
}

func TestPruneForgetsTheChoiceOfPool(t *testing.T) {
	given := object(claim + "metadata: {annotations: {dragoman.io/pool-chosen: a, dragoman.io/release: 'true', x: z}}, spec: {pool: a}")
	expect(t, ask(t, protocol.Attributes{Operation: interpreter.Prune, Object: given}).Patched, "spec/pool: '', metadata/annotations: {x: z}")
}
