package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// Path is where Dragoman serves the handler.
const Path = "/interpret"

// Interpreter answers requests. An *interpreter.Registry is one.
type Interpreter interface {
	Interpret(ctx context.Context, request *interpreter.Request) (interpreter.Answer, error)
}

// Handler answers ResourceInterpreterContext requests.
type Handler struct {
	interpreter Interpreter
	options     Options
	bodies      *bodyReader
	// answering admits large bodies to the interpreter, whose working memory
	// can be several times their size.
	answering *semaphore.Weighted
	metrics   *metrics
}

const largeAnswers = 2

// NewHandler returns a handler for the interpreter. It fails on a negative
// limit, or when its metrics cannot be registered.
func NewHandler(i Interpreter, options Options) (*Handler, error) {
	if min(options.MaxRequestBytes, options.MaxInFlightBytes, int64(options.QueueWait), int64(options.Timeout)) < 0 {
		return nil, errors.New("the webhook's limits must not be negative")
	}
	options = options.withDefaults()
	m, err := newMetrics(options.Registerer)
	if err != nil {
		return nil, err
	}
	return &Handler{interpreter: i, options: options, bodies: newBodyReader(options), answering: semaphore.NewWeighted(largeAnswers), metrics: m}, nil
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	start := time.Now()
	deadline := start.Add(h.options.Timeout)
	body, refused := h.bodies.read(w, r, deadline)
	if refused != nil {
		h.refuse(w, r, refused, start)
		return
	}
	defer body.release()

	ctx, cancel := context.WithDeadline(r.Context(), deadline)
	defer cancel()
	reply := getBuffer()
	defer putBuffer(reply)
	request, err := h.process(ctx, body.Bytes(), reply)
	if refused, ok := errors.AsType[*refusal](err); ok {
		h.refuse(w, r, refused, start)
		return
	}
	h.finish(request, err, h.write(w, r, reply.Bytes()), start)
}

// process writes the reply to a body, and returns its request and why that
// failed, if it did. With no request, the error is a *refusal.
func (h *Handler) process(ctx context.Context, body []byte, reply *bytes.Buffer) (*protocol.Request, error) {
	if len(body) > smallBody {
		if h.answering.Acquire(ctx, 1) != nil {
			return nil, errBusy
		}
		defer h.answering.Release(1)
	}
	request, err := protocol.Decode(body)
	if err != nil {
		return nil, &refusal{code: http.StatusBadRequest, err: err}
	}
	if err = h.answer(ctx, request, reply); err != nil {
		reply.Reset()
		// A failure with a UID and a status always encodes.
		_ = protocol.Encode(reply, request, protocol.Failure(request.UID, codeOf(err), err))
	}
	return request, err
}

// panicError is a bug in an interpreter.
type panicError struct {
	// cause is empty unless the runtime raised the panic: any other value could quote the object.
	cause string
	stack []byte
}

func (e *panicError) Error() string {
	return "the interpreter panicked; the server's log has the stack"
}

func (h *Handler) answer(ctx context.Context, request *protocol.Request, reply *bytes.Buffer) (err error) {
	defer func() {
		if value := recover(); value != nil {
			panicked := &panicError{stack: debug.Stack()}
			if cause, ok := value.(runtime.Error); ok {
				panicked.cause = cause.Error()
			}
			err = fmt.Errorf("%s: %w", interpreter.KindName(request.Kind), panicked)
		}
	}()
	if request.Err != nil {
		return &malformedError{request.Err}
	}
	answer, err := h.interpreter.Interpret(ctx, &request.Request)
	if err != nil {
		return err
	}
	response, err := protocol.Success(request, answer)
	if err != nil {
		return fmt.Errorf("%s: %w", interpreter.KindName(request.Kind), err)
	}
	return protocol.Encode(reply, request, response)
}

// write sends the reply, and reports whether the caller was still there for it.
func (h *Handler) write(w http.ResponseWriter, r *http.Request, reply []byte) (delivered bool) {
	if r.Context().Err() != nil {
		return false
	}
	if len(reply) > smallBody {
		// Not every ResponseWriter has deadlines; a server's always does.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(h.options.Timeout))
	}
	header := w.Header()
	header["Content-Type"] = contentTypeJSON
	header["Content-Length"] = []string{strconv.Itoa(len(reply))}
	_, err := w.Write(reply)
	return err == nil
}

var contentTypeJSON = []string{"application/json"}

func (h *Handler) refuse(w http.ResponseWriter, r *http.Request, refused *refusal, start time.Time) {
	result := refusedOutcome
	if r.Context().Err() != nil && refused.code != http.StatusRequestTimeout {
		result = canceledOutcome
	}
	h.metrics.observe(nil, false, result, time.Since(start))
	h.options.Logger.Info("Request refused", "outcome", result, "code", refused.code, "cause", refused.loggable())
	switch refused.code {
	case http.StatusMethodNotAllowed:
		w.Header().Set("Allow", http.MethodPost)
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	}
	http.Error(w, refused.err.Error(), refused.code)
}
