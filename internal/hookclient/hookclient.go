// Package hookclient calls an interpreter webhook, and reads its reply as Karmada would.
package hookclient

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// MaxReplyBytes is well above what etcd would store.
const MaxReplyBytes = 16 << 20

// StatusError is a reply with an HTTP status that Karmada takes for a failure, or a redirect.
type StatusError struct {
	Code int
	Body []byte
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("the status is %d, with the body %.120q", e.Code, bytes.TrimSpace(e.Body))
}

// BodyError is a reply that is not the kind of document that was sent.
type BodyError string

func (e BodyError) Error() string { return string(e) }

// Post sends a question, with no credentials. It follows no redirect, so that
// an object goes to the given address and nowhere else. Any error other than a
// *StatusError or a BodyError means that no whole reply came.
func Post(ctx context.Context, via http.RoundTripper, url string, question *protocol.Context) (*protocol.Context, error) {
	body, err := json.Marshal(question)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, */*")
	client := http.Client{Transport: via, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, MaxReplyBytes+1)); err != nil {
		return nil, err
	}
	if response.StatusCode < http.StatusOK || response.StatusCode > http.StatusPartialContent {
		return nil, &StatusError{Code: response.StatusCode, Body: body}
	}
	return decode(body, question)
}

// decode is as strict as Karmada: names are case-sensitive, and apiVersion and kind may be left out.
func decode(body []byte, question *protocol.Context) (*protocol.Context, error) {
	if len(body) > MaxReplyBytes {
		return nil, BodyError(fmt.Sprintf("the reply is longer than %d MiB", MaxReplyBytes>>20))
	}
	reply := &protocol.Context{}
	if err := kubejson.Unmarshal(body, reply); err != nil {
		return nil, BodyError(fmt.Sprintf("the reply is not a %s: %v; it starts %.80q", question.Kind, err, body))
	}
	if reply.APIVersion != "" && reply.APIVersion != question.APIVersion || reply.Kind != "" && reply.Kind != question.Kind {
		return nil, BodyError(fmt.Sprintf("the reply has the apiVersion %.80q and the kind %.80q, and not the request's", reply.APIVersion, reply.Kind))
	}
	return reply, nil
}
