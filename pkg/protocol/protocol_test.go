package protocol_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	karmada "github.com/karmada-io/karmada/pkg/resourceinterpreter/customized/webhook/request"
	"k8s.io/apimachinery/pkg/runtime/schema"
	sigsjson "sigs.k8s.io/json"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

var widget = []byte(`{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w","namespace":"team"}}`)

func TestNewContext(t *testing.T) {
	attributes := protocol.Attributes{Operation: interpreter.InterpretHealth, Object: widget}
	first, err := protocol.NewContext([]string{"v9", "v1alpha1"}, attributes)
	if err != nil {
		t.Fatal(err)
	}
	second, _ := protocol.NewContext([]string{"v1alpha1"}, attributes)
	if r := first.Request; r.UID == "" || r.UID == second.Request.UID || r.Name != "w" || r.Namespace != "team" || r.Kind.Group != "example.com" {
		t.Errorf("got %+v, and then the UID %s", r, second.Request.UID)
	}
	if _, err := protocol.NewContext([]string{"v9"}, attributes); !strings.Contains(fmt.Sprint(err), "v9") {
		t.Errorf("with no common version: %v", err)
	}
	if _, err := protocol.NewContext([]string{"v1alpha1"}, protocol.Attributes{Object: []byte(`{}`)}); !strings.Contains(fmt.Sprint(err), "apiVersion") {
		t.Errorf("with no kind: %v", err)
	}
}

func TestVerify(t *testing.T) {
	const ok = `"uid":"u","successful":true`
	for _, c := range []struct {
		operation      interpreter.Operation
		response, want string
	}{
		{interpreter.Retain, ``, "response: is missing"},
		{interpreter.Retain, `"uid":"other","successful":true`, "response.uid"},
		{interpreter.Retain, `"uid":"u"`, "response.status"},
		{interpreter.InterpretHealth, `"uid":"u","status":{"message":"no"}`, ""},
		{interpreter.Retain, ok, ""},
		{interpreter.Prune, ok + `,"patch":"W10=","patchType":"JSONPatch"`, ""},
		{interpreter.ReviseReplica, ok + `,"patch":"W10="`, "response.patchType"},
		{interpreter.AggregateStatus, ok + `,"patchType":"JSONPatch"`, "response.patch:"},
		{interpreter.Retain, ok + `,"patch":"e30=","patchType":"MergePatch"`, "must be JSONPatch"},
		{interpreter.InterpretReplica, ok, "response.replicas"},
		{interpreter.InterpretReplica, ok + `,"replicas":0`, ""},
		{interpreter.InterpretHealth, ok, "response.healthy"},
		{interpreter.InterpretHealth, ok + `,"healthy":false`, ""},
		{interpreter.InterpretStatus, ok + `,"rawStatus":null`, "response.rawStatus"},
		{interpreter.InterpretStatus, ok + `,"rawStatus":{}`, ""},
		{interpreter.InterpretComponent, ok, ""},
		{interpreter.InterpretDependency, ok, ""},
		{interpreter.InterpretDependency, ok + `,"dependencies":[{"apiVersion":"v1","kind":"Secret"}]`, "response.dependencies[0]"},
		{"Guess", ok, "unknown operation"},
	} {
		reply := &protocol.Context{}
		if c.response != "" {
			if err := json.Unmarshal([]byte(`{"response":{`+c.response+`}}`), reply); err != nil {
				t.Fatal(err)
			}
		}
		err := protocol.Verify("u", c.operation, reply)
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s {%s}: got %v, want %q", c.operation, c.response, err, c.want)
		}
		if _, theirs := karmada.VerifyResourceInterpreterContext("u", c.operation, reply); (theirs == nil) != (err == nil) {
			t.Errorf("%s {%s}: Karmada says %v, and we say %v", c.operation, c.response, theirs, err)
		}
	}
}

func TestEncodeRefusesABadAnswer(t *testing.T) {
	request := &protocol.Request{UID: "u", Request: interpreter.Request{Operation: interpreter.InterpretStatus}}
	for _, status := range []string{"", "null", "[]", "{broken"} {
		response, err := protocol.Success(request, interpreter.Answer{Status: []byte(status)})
		var out bytes.Buffer
		if err == nil {
			err = protocol.Encode(&out, request, response)
		}
		if err == nil || out.Len() > 0 {
			t.Errorf("the status %q was written as %s", status, &out)
		}
	}
}

// FuzzDecode checks that whatever both decoders accept, they read alike.
func FuzzDecode(f *testing.F) {
	const kind = `"uid":"u","kind":{"group":"example.com","version":"v1","kind":"Widget"}`
	for _, fields := range []string{
		kind + `,"name":"w","operation":"ReviseReplica","replicas":3,"object":` + string(widget),
		kind + `,"observedObject":{"a":1},"aggregatedStatus":[{"clusterName":"a","status":{"n":1}},{"clusterName":"b"},null]`,
		kind + `,"replicas":2147483648`, kind + `,"replicas":-1`, kind + `,"object":[]`, kind + `,"aggregatedStatus":{}`,
		`"uid":7`, `"uid":"\u0075","kind":null`, ``,
	} {
		f.Add([]byte(`{"request":{` + fields + `}}`))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		got, err := protocol.Decode(body)
		if err != nil {
			return
		}
		if err := protocol.Encode(io.Discard, got, protocol.Failure(got.UID, 400, io.EOF)); err != nil || got.UID == "" || !json.Valid(body) {
			t.Fatalf("accepted %q, which cannot be replied to: %v", body, err)
		}
		var standard protocol.Context
		if got.Err != nil || !jsontext.Value(body).IsValid() || sigsjson.UnmarshalCaseSensitivePreserveInts(body, &standard) != nil {
			return
		}
		want := standard.Request
		same := got.UID == want.UID && got.Kind == schema.GroupVersionKind(want.Kind) && got.Operation == want.Operation &&
			got.Name == want.Name && got.Namespace == want.Namespace && len(got.Members) == len(want.AggregatedStatus) &&
			(got.Replicas == nil) == (want.DesiredReplicas == nil) && (got.Replicas == nil || *got.Replicas == *want.DesiredReplicas) &&
			(!got.Object.Exists() || bytes.Equal(got.Object.Raw(), want.Object.Raw))
		for i := 0; same && i < len(got.Members); i++ {
			same = got.Members[i].Cluster == want.AggregatedStatus[i].ClusterName
		}
		if !same {
			t.Fatalf("%s\nread as %+v\nand by the standard decoder as %+v", body, got, want)
		}
	})
}

func ExampleVerify() {
	question, _ := protocol.NewContext([]string{"v1alpha1"}, protocol.Attributes{Operation: interpreter.InterpretHealth, Object: widget})

	reply := &protocol.Context{Response: &protocol.Response{UID: question.Request.UID, Successful: true}}
	fmt.Println(protocol.Verify(question.Request.UID, question.Request.Operation, reply))
	// Output: response.healthy: is required
}
