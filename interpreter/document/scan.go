package document

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/go-json-experiment/json/jsontext"
)

// The functions in this file step over JSON that Parse has accepted, so they
// check nothing. Each takes an offset and returns a later one.

func skipSpace(data []byte, at int) int {
	for at < len(data) && (data[at] == ' ' || data[at] == '\n' || data[at] == '\t' || data[at] == '\r') {
		at++
	}
	return at
}

// skipSeparator moves past the comma or colon after a token, if there is one.
func skipSeparator(data []byte, at int) int {
	if data[at] <= ' ' {
		at = skipSpace(data, at)
	}
	if data[at] == ',' || data[at] == ':' {
		at++
		if data[at] <= ' ' {
			at = skipSpace(data, at)
		}
	}
	return at
}

func skipString(data []byte, at int) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	for at++; ; {
		// Most strings are too short to repay a call to IndexByte, so this looks
		// for a quote or a backslash in eight bytes at a time.
		if at+8 <= len(data) {
			word := binary.LittleEndian.Uint64(data[at:])
			quotes, backslashes := word^ones*'"', word^ones*'\\'
			found := ((quotes-ones)&^quotes | (backslashes-ones)&^backslashes) & highs
			if found == 0 {
				at += 8
				continue
			}
			at += bits.TrailingZeros64(found) / 8
		}
		switch data[at] {
		case '"':
			return at + 1
		case '\\':
			at++
		}
		at++
	}
}

func skipContainer(data []byte, at int) int {
	for depth := 0; ; {
		switch data[at] {
		case '"':
			at = skipString(data, at)
			continue
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return at + 1
			}
		}
		at++
	}
}

func skipLiteral(data []byte, at int) int {
	for at < len(data) && data[at] > ' ' && data[at] != ',' && data[at] != '}' && data[at] != ']' {
		at++
	}
	return at
}

// skip returns the end of the value that starts at the offset.
func (s *source) skip(at int) int {
	switch s.data[at] {
	case '"':
		return skipString(s.data, at)
	case '{', '[':
		for _, known := range s.spans[:s.count] {
			if int(known.start) == at {
				return int(known.end)
			}
		}
		return skipContainer(s.data, at)
	default:
		return skipLiteral(s.data, at)
	}
}

// unquote returns the text of a JSON string, copying only if it has escapes.
func unquote(quoted []byte) []byte {
	text := quoted[1 : len(quoted)-1]
	if bytes.IndexByte(text, '\\') < 0 {
		return text
	}
	text, _ = jsontext.AppendUnquote(nil, quoted) // Parse has checked the escapes.
	return text
}

// AppendQuoted appends text as a JSON string. Invalid UTF-8 becomes U+FFFD.
func AppendQuoted(dst []byte, text string) []byte {
	dst, _ = jsontext.AppendQuote(dst, text) // The only error reports the replacement.
	return dst
}
