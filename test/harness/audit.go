package harness

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// auditPolicy records every write, and the reads of those whom RBAC can refuse.
const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived, ResponseStarted]
rules:
- {level: None, users: ["system:apiserver"]}
- {level: Metadata, verbs: [create, update, patch, delete, deletecollection]}
- {level: None, userGroups: ["system:masters"]}
- {level: Metadata}
`

func (c *Cluster) auditPolicyFile() string { return filepath.Join(c.dir, "audit-policy.yaml") }
func (c *Cluster) auditLogFile() string    { return filepath.Join(c.dir, "audit.log") }

// Request is one call that the API server has answered.
type Request struct {
	User, UserAgent, Verb                  string
	Resource, Subresource, Namespace, Name string
	Code                                   int
}

func (r Request) String() string {
	resource := strings.TrimSuffix(r.Resource+"/"+r.Subresource, "/")
	return fmt.Sprintf("%s: %s %s %s/%s: %d", r.User, r.Verb, resource, r.Namespace, r.Name, r.Code)
}

// Requests is a list that can be narrowed step by step.
type Requests []Request

// Where keeps the requests that match.
func (rs Requests) Where(match func(Request) bool) Requests {
	return slices.DeleteFunc(slices.Clone(rs), func(r Request) bool { return !match(r) })
}

// Writes keeps attempts to change something, even refused or idle ones, but not leader election's leases.
func (rs Requests) Writes() Requests {
	return rs.Where(func(r Request) bool {
		return r.Resource != "" && r.Resource != "leases" && !slices.Contains([]string{"get", "list", "watch"}, r.Verb)
	})
}

// Forbidden keeps the requests that were answered with 403.
func (rs Requests) Forbidden() Requests {
	return rs.Where(func(r Request) bool { return r.Code == http.StatusForbidden })
}

// By keeps one user's requests.
func (rs Requests) By(user string) Requests {
	return rs.Where(func(r Request) bool { return r.User == user })
}

// In keeps the requests for objects in one namespace.
func (rs Requests) In(namespace string) Requests {
	return rs.Where(func(r Request) bool { return r.Namespace == namespace })
}

// To keeps the requests for some resources, such as "pods".
func (rs Requests) To(resources ...string) Requests {
	return rs.Where(func(r Request) bool { return slices.Contains(resources, r.Resource) })
}

// None returns an error that shows the first few requests, if there are any.
func (rs Requests) None() error {
	if len(rs) == 0 {
		return nil
	}
	return fmt.Errorf("%d requests, starting with %q", len(rs), []Request(rs[:min(len(rs), 10)]))
}

// Recorder reads a cluster's audit log from some point on. The log lacks reads
// by system:masters, and an entry can follow its response by a moment.
type Recorder struct {
	t      testing.TB
	file   string
	offset int64
}

// Record starts recording now.
func (c *Cluster) Record(t testing.TB) *Recorder {
	t.Helper()
	content, err := os.ReadFile(c.auditLogFile())
	Must(t, err)
	return &Recorder{t: t, file: c.auditLogFile(), offset: int64(bytes.LastIndexByte(content, '\n') + 1)}
}

// History returns all requests since the cluster first started.
func (c *Cluster) History(t testing.TB) Requests {
	t.Helper()
	return (&Recorder{t: t, file: c.auditLogFile()}).Requests()
}

// Requests returns what has been recorded so far.
func (r *Recorder) Requests() Requests {
	r.t.Helper()
	file, err := os.Open(r.file)
	Must(r.t, err)
	defer file.Close()
	_, err = file.Seek(r.offset, io.SeekStart)
	Must(r.t, err)
	content, err := io.ReadAll(file)
	Must(r.t, err)

	var requests Requests
	// The last line may be only half written.
	for line := range bytes.Lines(content[:bytes.LastIndexByte(content, '\n')+1]) {
		var event struct {
			Verb, UserAgent string
			User            struct{ Username string }
			ObjectRef       struct{ Resource, Subresource, Namespace, Name string }
			ResponseStatus  struct{ Code int }
		}
		Must(r.t, json.Unmarshal(line, &event))
		object := event.ObjectRef
		requests = append(requests, Request{
			User: event.User.Username, UserAgent: event.UserAgent, Verb: event.Verb, Code: event.ResponseStatus.Code,
			Resource: object.Resource, Subresource: object.Subresource, Namespace: object.Namespace, Name: object.Name,
		})
	}
	return requests
}
