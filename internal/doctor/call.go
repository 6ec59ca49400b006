package doctor

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"

	"github.com/dragoman-io/dragoman/internal/hookclient"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// call sends one request to an interpreter webhook. A well-formed failure is not an error.
func (e *exam) call(ctx context.Context, h *hook, to endpoint, attributes protocol.Attributes) (*protocol.Response, error) {
	question, err := protocol.NewContext(h.InterpreterContextVersions, attributes)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, e.options.Timeout)
	defer cancel()
	reply, err := to.post(ctx, question)
	if err != nil {
		return nil, err
	}
	if err := protocol.Verify(question.Request.UID, attributes.Operation, reply); err != nil {
		return nil, err
	}
	return reply.Response, nil
}

// post dials the endpoint's address, under its registered name.
func (to endpoint) post(ctx context.Context, question *protocol.Context) (*protocol.Context, error) {
	_, port, _ := net.SplitHostPort(to.address)
	address := url.URL{Scheme: "https", Host: net.JoinHostPort(to.host, port), Path: to.path}
	transport := &http.Transport{
		DisableKeepAlives: true,
		DialTLSContext:    func(context.Context, string, string) (net.Conn, error) { return to.dial(ctx) },
	}
	reply, err := hookclient.Post(ctx, transport, address.String(), question)
	if status, refused := errors.AsType[*hookclient.StatusError](err); refused {
		return nil, fmt.Errorf("POST %s gave %d %s", address.EscapedPath(), status.Code, http.StatusText(status.Code))
	}
	return reply, err
}
