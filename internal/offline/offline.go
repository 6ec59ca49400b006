// Package offline asks an interpreter a question without a server. Requests and
// replies still pass through the wire format, so the answers are the webhook's.
package offline

import (
	"context"
	"encoding/json"
	"io"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// Result is a successful answer.
type Result struct {
	*protocol.Response
	// Reason explains a health verdict.
	Reason string
	// Patched is the object after the patch, for the operations that edit.
	Patched document.Value
}

// Ask returns the registry's answer, or the error that the webhook would send.
func Ask(ctx context.Context, registry *interpreter.Registry, attributes protocol.Attributes) (Result, error) {
	question, err := protocol.NewContext([]string{protocol.Version}, attributes)
	if err != nil {
		return Result{}, err
	}
	body, err := json.Marshal(question)
	if err != nil {
		return Result{}, err
	}
	request, err := protocol.Decode(body)
	if err != nil {
		return Result{}, err
	}
	if request.Err != nil {
		return Result{}, request.Err
	}
	answer, err := registry.Interpret(ctx, &request.Request)
	if err != nil {
		return Result{}, err
	}
	result := Result{Reason: answer.Verdict.Reason}
	if result.Response, err = protocol.Success(request, answer); err != nil {
		return Result{}, err
	}
	if answer.Patch != nil {
		if result.Patched, err = answer.Patch.Result(); err != nil {
			return Result{}, err
		}
	}
	return result, protocol.Encode(io.Discard, request, result.Response)
}
