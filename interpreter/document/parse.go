package document

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is how deeply objects and lists may nest. It is jsontext's limit,
// and the API server's.
const MaxDepth = 10000

// Validation finds where every value ends. Remembering that for the few large
// values near the top, such as managedFields inside a request, lets every later
// read jump over them.
const (
	spanDepth   = 6
	minSpanSize = 384
	maxSpans    = 16
)

type span struct{ start, end int32 }

// source is a valid JSON document. It never changes after Parse.
type source struct {
	data  []byte
	spans [maxSpans]span
	count int
}

type validator struct {
	input   bytes.Buffer
	decoder jsontext.Decoder
}

var validators = sync.Pool{New: func() any { return new(validator) }}

// Parse validates data as one JSON value. The result refers to data, which must
// not change while it is in use.
//
// It refuses invalid UTF-8, and a name that repeats in the top six levels of
// objects: in a request, that reaches the fields of a pod template. Checking
// every level would more than double its cost, for input that no encoder writes.
// Further down, Get finds the first of two such fields.
func Parse(data []byte) (Value, error) {
	if len(data) > math.MaxInt32 {
		return Value{}, errors.New("the document is larger than 2 GiB")
	}
	v := validators.Get().(*validator)
	defer v.release()
	v.input = *bytes.NewBuffer(data)
	v.decoder.Reset(&v.input, jsontext.AllowDuplicateNames(true))

	src := &source{data: data}
	if err := v.value(src, 0); err != nil {
		if errors.Is(err, io.EOF) {
			err = errors.New("the document is empty")
		}
		return Value{}, err
	}
	if skipSpace(data, int(v.decoder.InputOffset())) < len(data) {
		return Value{}, errors.New("more data follows the JSON value")
	}
	return src.valueAt(skipSpace(data, 0)), nil
}

// MustParse is Parse for text that is known to be JSON. It panics otherwise.
func MustParse(text string) Value {
	v, err := Parse([]byte(text))
	if err != nil {
		panic(err)
	}
	return v
}

func (v *validator) release() {
	v.input = bytes.Buffer{}
	v.decoder.Reset(&v.input)
	validators.Put(v)
}

func (v *validator) value(src *source, depth int) error {
	if depth >= spanDepth || v.decoder.PeekKind() != '{' {
		raw, err := v.decoder.ReadValue()
		end := int(v.decoder.InputOffset())
		src.remember(end-len(raw), end)
		return err
	}
	if _, err := v.decoder.ReadToken(); err != nil {
		return err
	}
	start := int(v.decoder.InputOffset()) - 1
	var names nameSet
	for v.decoder.PeekKind() != '}' {
		name, err := v.decoder.ReadValue()
		if err != nil {
			return err
		}
		end := int(v.decoder.InputOffset())
		if !names.add(unquote(src.data[end-len(name) : end])) {
			return &jsontext.SyntacticError{ByteOffset: int64(end - len(name)), Err: jsontext.ErrDuplicateName}
		}
		if err := v.value(src, depth+1); err != nil {
			return err
		}
	}
	_, err := v.decoder.ReadToken()
	src.remember(start, int(v.decoder.InputOffset()))
	return err
}

const maxCheckedNames = 50_000

// nameSet holds an object's first names, without allocating for the usual few.
type nameSet struct {
	few   [16][]byte
	count int
	rest  map[string]bool
}

// add reports whether the name is new.
func (s *nameSet) add(name []byte) bool {
	if s.rest[string(name)] || slices.ContainsFunc(s.few[:s.count], func(known []byte) bool { return bytes.Equal(known, name) }) {
		return false
	}
	if s.count < len(s.few) {
		s.few[s.count] = name
		s.count++
		return true
	}
	if s.rest == nil {
		s.rest = map[string]bool{}
	}
	if len(s.rest) < maxCheckedNames {
		s.rest[string(name)] = true
	}
	return true
}

func (s *source) remember(start, end int) {
	if end-start >= minSpanSize && s.count < maxSpans {
		s.spans[s.count] = span{int32(start), int32(end)}
		s.count++
	}
}
