package document

import (
	"errors"
	"strconv"
	"strings"
)

// Error says what is wrong with one field.
type Error struct {
	// Path names the field, as in spec.containers[0].name.
	Path string
	// Problem never quotes the document, so it is fit for a log.
	Problem string
	// Found shows the start of the offending value, if that helps.
	Found string
}

func (e *Error) Error() string {
	message := e.Problem
	if e.Path != "" {
		message = e.Path + ": " + message
	}
	if e.Found != "" {
		message += " (found " + e.Found + ")"
	}
	return message
}

// Err returns the reason why the value is Invalid, and nil for any other.
func (v Value) Err() error {
	if v.wanted == Absent {
		return nil
	}
	return v.child(int(v.at)).Expect(v.wanted)
}

// Expect returns an error unless the value is absent or of the given kind.
func (v Value) Expect(kind Kind) error {
	switch actual := v.Kind(); actual {
	case Absent, kind:
		return nil
	case Invalid:
		return v.Err()
	default:
		return &Error{Path: v.Path(), Problem: "must be " + kind.String() + ", not " + actual.String()}
	}
}

// Invalid returns an error that names the value's field, and shows its start.
func (v Value) Invalid(problem string) error {
	return &Error{Path: v.Path(), Problem: problem, Found: v.Excerpt()}
}

// TooMany returns the error for a value that takes its reader past a limit.
// Whatever keeps something for each item needs one: "{}," is three bytes in a
// request, and can be hundreds in memory.
func (v Value) TooMany(limit int, things string) error {
	return &Error{Path: v.Path(), Problem: "exceeds the limit of " + strconv.Itoa(limit) + " " + things}
}

// Excerpt returns the start of the value's JSON, for a message.
func (v Value) Excerpt() string {
	const limit = 40
	raw := v.Raw()
	if len(raw) <= limit {
		return string(raw)
	}
	return strings.ToValidUTF8(string(raw[:limit]), "") + "..."
}

var errFound = errors.New("found")

// Path names the value's field. It searches from the root, so that reads need
// not keep track; it is meant for messages. A missing value has no path.
func (v Value) Path() string {
	if v.src == nil {
		return ""
	}
	var path Path
	for parent := v.child(int(v.root)); parent.at != v.at; {
		descend := func(step Step, child Value) error {
			if child.end <= v.at {
				return nil
			}
			path.Steps, parent = append(path.Steps, step), child
			return errFound
		}
		// Both walks end in errFound: the value lies inside one of the children.
		if parent.Kind() == Object {
			_ = parent.Fields(func(name []byte, field Value) error { return descend(Step{Name: shorten(name)}, field) })
		} else {
			_ = parent.Items(func(i int, item Value) error { return descend(Step{Type: AtIndex, Index: i}, item) })
		}
	}
	return path.String()
}

func shorten(name []byte) string {
	const limit = 320 // The longest label key has 317 bytes.
	if len(name) <= limit {
		return string(name)
	}
	return string(name[:limit]) + "...(" + strconv.Itoa(len(name)) + " bytes)"
}
