package doctor

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/dragoman-io/dragoman/pkg/protocol"
)

const maxReply = 4 << 20

// call sends one request to an interpreter webhook. A well-formed failure is not an error.
func (e *exam) call(ctx context.Context, h *hook, to endpoint, attributes protocol.Attributes) (*protocol.Response, error) {
	question, err := protocol.NewContext(h.InterpreterContextVersions, attributes)
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(question)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, e.options.Timeout)
	defer cancel()
	reply, err := to.post(ctx, body)
	if err != nil {
		return nil, err
	}
	if err := protocol.Verify(question.Request.UID, attributes.Operation, reply); err != nil {
		return nil, err
	}
	return reply.Response, nil
}

// post follows no redirect, so an object goes only where Karmada would send it.
func (to endpoint) post(ctx context.Context, body []byte) (*protocol.Context, error) {
	_, port, _ := net.SplitHostPort(to.address)
	address := url.URL{Scheme: "https", Host: net.JoinHostPort(to.host, port), Path: to.path}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	transport := &http.Transport{
		DisableKeepAlives: true,
		DialTLSContext:    func(context.Context, string, string) (net.Conn, error) { return to.dial(ctx) },
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("POST %s gave %s", address.EscapedPath(), response.Status)
	}
	reply := &protocol.Context{}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxReply)).Decode(reply); err != nil {
		return nil, fmt.Errorf("the reply is not a ResourceInterpreterContext: %w", err)
	}
	return reply, nil
}
