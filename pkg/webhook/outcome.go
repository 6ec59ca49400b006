package webhook

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// outcome is how a request ended, as metrics and logs spell it.
type outcome string

const (
	successOutcome  outcome = "success"
	errorOutcome    outcome = "error"
	panicOutcome    outcome = "panic"
	canceledOutcome outcome = "canceled"
	refusedOutcome  outcome = "refused"
)

// malformedError is a fault in the request around the object.
type malformedError struct{ error }

func (e *malformedError) Unwrap() error { return e.error }

func codeOf(err error) int32 {
	_, isField := errors.AsType[*document.Error](err)
	switch {
	case errors.Is(err, interpreter.ErrUnknownKind), errors.Is(err, interpreter.ErrNotOffered):
		return http.StatusNotImplemented
	case errors.Is(err, context.DeadlineExceeded):
		return http.StatusGatewayTimeout
	case isField:
		return http.StatusUnprocessableEntity
	default:
		return http.StatusInternalServerError
	}
}

// finish counts a request that could be read, and writes at most one log line about it.
func (h *Handler) finish(request *protocol.Request, err error, delivered bool, start time.Time) {
	panicked, isPanic := errors.AsType[*panicError](err)
	result := successOutcome
	switch {
	case isPanic:
		result = panicOutcome
	case !delivered:
		result = canceledOutcome
	case err != nil:
		result = errorOutcome
	}
	elapsed := time.Since(start)
	h.metrics.observe(request, knownKind(err), result, elapsed)

	logger := h.options.Logger
	if result == successOutcome {
		logger = logger.V(2)
	}
	if !logger.Enabled() {
		return
	}
	about := []any{
		"operation", request.Operation, "kind", interpreter.KindName(request.Kind), "namespace", request.Namespace,
		"name", request.Name, "uid", request.UID, "outcome", result, "duration", elapsed,
	}
	switch result {
	case successOutcome:
		logger.Info("Request answered", about...)
	case canceledOutcome:
		logger.Info("Caller hung up before the reply", about...)
	case panicOutcome:
		logger.Error(nil, "Interpreter panicked", append(about, "cause", panicked.cause, "stack", string(panicked.stack))...)
	default:
		logger.Info("Request failed", append(about, "cause", loggable(err))...)
	}
}

// knownKind reports whether the request got as far as its kind's interpreter.
func knownKind(err error) bool {
	if err == nil {
		return true
	}
	_, malformed := errors.AsType[*malformedError](err)
	return !malformed && !errors.Is(err, interpreter.ErrUnknownKind)
}

// loggable returns the part of an error that is known not to quote an object.
// The whole message goes only to the caller, who sent the object.
func loggable(err error) string {
	if field, ok := errors.AsType[*document.Error](err); ok {
		return (&document.Error{Path: field.Path, Problem: field.Problem}).Error()
	}
	for _, known := range []error{
		interpreter.ErrUnknownKind, interpreter.ErrNotOffered, interpreter.ErrBroken, interpreter.ErrNotReady, context.DeadlineExceeded,
	} {
		if errors.Is(err, known) {
			return known.Error()
		}
	}
	return "see the caller's Event"
}
