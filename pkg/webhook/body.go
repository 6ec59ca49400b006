package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/sync/semaphore"
)

const (
	// smallBody is the size up to which bodies have a budget of their own, so
	// that a queue of large ones does not hold them up.
	smallBody      = 256 << 10
	smallBodyBytes = 64 << 20
	// maxPooledBuffer keeps a burst of large requests from staying in memory.
	maxPooledBuffer = 2 << 20
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func getBuffer() *bytes.Buffer {
	return buffers.Get().(*bytes.Buffer)
}

func putBuffer(buffer *bytes.Buffer) {
	if buffer.Cap() <= maxPooledBuffer {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

// refusal is why a request could not be read.
type refusal struct {
	code int
	err  error
}

var errBusy = &refusal{http.StatusTooManyRequests, errors.New("too many request bytes are in flight; try again")}

func (r *refusal) Error() string {
	return r.err.Error()
}

// loggable leaves out the parts of the body that a decoder's message shows.
func (r *refusal) loggable() string {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](r.err); ok {
		return fmt.Sprintf("the body is not valid JSON at offset %d", syntax.ByteOffset)
	}
	if r.code == http.StatusBadRequest {
		return "the body is not a ResourceInterpreterContext with a request.uid"
	}
	return r.err.Error()
}

// bodyReader bounds the memory that request bodies take.
type bodyReader struct {
	options      Options
	small, large *semaphore.Weighted
}

func newBodyReader(options Options) *bodyReader {
	return &bodyReader{options: options, small: semaphore.NewWeighted(smallBodyBytes), large: semaphore.NewWeighted(options.MaxInFlightBytes)}
}

// body is a request's bytes, and the share of a budget that they hold.
type body struct {
	*bytes.Buffer
	budget *semaphore.Weighted
	held   int64
}

func (b *body) release() {
	b.free()
	putBuffer(b.Buffer)
}

func (b *body) free() {
	if b.budget != nil {
		b.budget.Release(b.held)
		b.budget = nil
	}
}

func (br *bodyReader) read(w http.ResponseWriter, r *http.Request, deadline time.Time) (*body, *refusal) {
	if refused := br.checkHeaders(r); refused != nil {
		return nil, refused
	}
	// Not every ResponseWriter has deadlines; a server's always does.
	_ = http.NewResponseController(w).SetReadDeadline(deadline)

	b, size := &body{Buffer: getBuffer()}, r.ContentLength
	var refused *refusal
	if size < 0 {
		// A body of unknown length is taken for small until it shows otherwise.
		size = min(smallBody, br.options.MaxRequestBytes)
		if refused = br.fill(r, b, size); refused == nil && int64(b.Len()) > size {
			size = br.options.MaxRequestBytes
			refused = br.fill(r, b, size)
		}
	} else {
		refused = br.fill(r, b, size)
	}
	if refused == nil && int64(b.Len()) > size {
		refused = br.tooLarge()
	}
	if refused != nil {
		b.release()
		return nil, refused
	}
	return b, nil
}

func (br *bodyReader) checkHeaders(r *http.Request) *refusal {
	if r.Method != http.MethodPost {
		return &refusal{http.StatusMethodNotAllowed, errors.New("the method must be POST")}
	}
	if contentType := r.Header.Get("Content-Type"); contentType != "application/json" {
		if mediaType, _, _ := mime.ParseMediaType(contentType); mediaType != "application/json" {
			return &refusal{http.StatusUnsupportedMediaType, errors.New("the Content-Type must be application/json")}
		}
	}
	if r.ContentLength > br.options.MaxRequestBytes {
		return br.tooLarge()
	}
	return nil
}

func (br *bodyReader) tooLarge() *refusal {
	return &refusal{http.StatusRequestEntityTooLarge, fmt.Errorf("the body is larger than the limit of %d bytes", br.options.MaxRequestBytes)}
}

// fill reserves size bytes and reads until b holds one more than that, or the body ends.
func (br *bodyReader) fill(r *http.Request, b *body, size int64) *refusal {
	budget := br.small
	if size > smallBody {
		budget = br.large
	}
	if !budget.TryAcquire(size) {
		ctx, cancel := context.WithTimeout(r.Context(), br.options.QueueWait)
		defer cancel()
		if budget.Acquire(ctx, size) != nil {
			return errBusy
		}
	}
	b.free()
	b.budget, b.held = budget, size

	remaining := size + 1 - int64(b.Len())
	b.Grow(int(remaining) + bytes.MinRead)
	_, err := b.ReadFrom(io.LimitReader(r.Body, remaining))
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return &refusal{http.StatusRequestTimeout, fmt.Errorf("the body did not arrive within %s", br.options.Timeout)}
	case err != nil:
		return &refusal{http.StatusBadRequest, fmt.Errorf("the body could not be read: %w", err)}
	}
	return nil
}
