package protocol

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

const (
	maxUIDLength = 256
	maxMembers   = 50_000
)

// Request is a decoded request. Its objects refer to the body's bytes.
type Request struct {
	interpreter.Request
	UID             types.UID
	Name, Namespace string
	// Err is why a request that could be read cannot be answered. It belongs in
	// a Failure, so that the caller shows it to its user.
	Err error
}

// Decode reads a body. It fails only when there is no request with a UID to
// reply to; Karmada would show such a reply as a UID mismatch and hide the cause.
func Decode(body []byte) (*Request, error) {
	root, err := document.Parse(body)
	if err != nil {
		return nil, fmt.Errorf("the body is not valid JSON: %w", err)
	}
	if root.Kind() != document.Object {
		return nil, errors.New("the body must be a " + contextKind + " object")
	}
	request := &Request{}
	var uid document.Value
	err = root.Fields(func(name []byte, v document.Value) error {
		switch string(name) {
		case "apiVersion":
			return expectText(v, apiVersion)
		case "kind":
			return expectText(v, contextKind)
		case "request":
			return v.Fields(func(name []byte, v document.Value) error {
				if string(name) == "uid" {
					uid = v
				}
				request.Err = cmp.Or(request.Err, request.readField(name, v))
				return nil
			})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	text, err := uid.Text()
	if err == nil && (text == "" || len(text) > maxUIDLength) {
		err = fmt.Errorf("request.uid: is required, and must have at most %d bytes", maxUIDLength)
	}
	if err != nil {
		return nil, err
	}
	request.UID = types.UID(text)
	request.Err = cmp.Or(request.Err, request.checkKind())
	return request, nil
}

func expectText(v document.Value, wanted string) error {
	if v.Empty() || v.Is(wanted) {
		return nil
	}
	return v.Invalid("must be " + wanted)
}

func (r *Request) readField(name []byte, v document.Value) (err error) {
	switch string(name) {
	case "kind":
		err = cmp.Or(readName(v.Get("group"), &r.Kind.Group), readName(v.Get("version"), &r.Kind.Version), readName(v.Get("kind"), &r.Kind.Kind))
	case "name":
		err = readName(v, &r.Name)
	case "namespace":
		err = readName(v, &r.Namespace)
	case "operation":
		err = readName(v, (*string)(&r.Operation))
	case "object":
		r.Object = v.AsRoot()
	case "observedObject":
		r.Observed = v.AsRoot()
	case "replicas":
		if v.Exists() {
			r.Replicas = new(int32)
			*r.Replicas, err = v.Count()
		}
	case "aggregatedStatus":
		err = r.readMembers(v)
	}
	return err
}

// readName reads a string that will appear in messages and logs, so it must be short.
func readName(v document.Value, name *string) error {
	const limit = 512
	text, err := v.TextBytes()
	if len(text) > limit {
		return &document.Error{Path: v.Path(), Problem: fmt.Sprintf("must have at most %d bytes", limit)}
	}
	*name = string(text)
	return err
}

func (r *Request) readMembers(list document.Value) error {
	begin := func(index int) error {
		if index == maxMembers {
			return list.TooMany(maxMembers, "clusters")
		}
		r.Members = append(r.Members, interpreter.Member{})
		return nil
	}
	return list.Rows(begin, func(name []byte, v document.Value) error {
		switch member := &r.Members[len(r.Members)-1]; string(name) {
		case "clusterName":
			return readName(v, &member.Cluster)
		case "status":
			member.Status = v
			return v.Expect(document.Object)
		}
		return nil
	})
}

// checkKind refuses an object that is not what the request says it is.
func (r *Request) checkKind() error {
	if r.Kind.Kind == "" || r.Kind.Version == "" {
		return &document.Error{Path: "request.kind", Problem: "needs a version and a kind"}
	}
	if r.Object.Kind() != document.Object {
		return nil
	}
	return expectText(r.Object.Get("kind"), r.Kind.Kind)
}
