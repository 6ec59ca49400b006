package document

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// StepType says how a Step chooses among a value's children.
type StepType uint8

// The types of Step, each with the way it is written.
const (
	Field     StepType = iota // .name or ["a.b/c"]
	EachField                 // .*
	AtIndex                   // [2]
	EachItem                  // [*]
	EachByKey                 // [name=*]
	ItemByKey                 // [name=web]
)

// Step is one level of a Path.
type Step struct {
	Type StepType
	// Name is the field, or the key field of a list's items.
	Name string
	// Match is the key's value in an ItemByKey step.
	Match string
	Index int
}

// Path selects values in a document, as in spec.containers[name=*].env[*].
// The path "." has no steps and selects the value that it starts from.
type Path struct {
	Steps []Step
}

const (
	maxSteps    = 64
	namePattern = `[A-Za-z0-9_][A-Za-z0-9_-]*`
)

var (
	plainName = regexp.MustCompile(`^` + namePattern + `$`)
	nextStep  = regexp.MustCompile(`^(?:\.(` + namePattern + `|\*)|\[(?:(\*|[0-9]{1,9})|("(?:[^"\\]|\\.)*")|'([^']*)'|(` + namePattern + `)=([^\]\s]+))\])`)
)

// ParsePath reads a path.
func ParsePath(text string) (Path, error) {
	if text == "" {
		return Path{}, errors.New("the path is empty")
	}
	var path Path
	if text == "." {
		return path, nil
	}
	rest := text
	if text[0] != '.' && text[0] != '[' {
		rest = "." + text
	}
	for rest != "" {
		match := nextStep.FindStringSubmatch(rest)
		if match == nil {
			return Path{}, fmt.Errorf(`cannot read the path from %q: expected .name, .*, ["any name"], [0], [*], [key=*] or [key=value]`, rest)
		}
		step, err := parseStep(match)
		if err != nil {
			return Path{}, err
		}
		path.Steps, rest = append(path.Steps, step), rest[len(match[0]):]
	}
	if len(path.Steps) > maxSteps {
		return Path{}, fmt.Errorf("the path has more than %d steps", maxSteps)
	}
	return path, nil
}

// MustParsePath is ParsePath for a constant. It panics on a bad path.
func MustParsePath(text string) Path {
	path, err := ParsePath(text)
	if err != nil {
		panic(err)
	}
	return path
}

func parseStep(match []string) (Step, error) {
	name, index, doubleQuoted, singleQuoted, key, value := match[1], match[2], match[3], match[4], match[5], match[6]
	switch {
	case name == "*":
		return Step{Type: EachField}, nil
	case name != "":
		return Step{Name: name}, nil
	case index == "*":
		return Step{Type: EachItem}, nil
	case index != "":
		n, err := strconv.Atoi(index)
		return Step{Type: AtIndex, Index: n}, err
	case doubleQuoted != "":
		name, err := strconv.Unquote(doubleQuoted)
		if err != nil {
			return Step{}, fmt.Errorf("%s is not a valid quoted name", doubleQuoted)
		}
		return Step{Name: name}, nil
	case value == "*":
		return Step{Type: EachByKey, Name: key}, nil
	case key != "":
		return Step{Type: ItemByKey, Name: key, Match: value}, nil
	default:
		return Step{Name: singleQuoted}, nil
	}
}

func (p Path) String() string {
	var text strings.Builder
	for _, step := range p.Steps {
		text.WriteString(step.String())
	}
	return strings.TrimPrefix(text.String(), ".")
}

func (s Step) String() string {
	switch s.Type {
	case EachField:
		return ".*"
	case AtIndex:
		return "[" + strconv.Itoa(s.Index) + "]"
	case EachItem:
		return "[*]"
	case EachByKey:
		return "[" + s.Name + "=*]"
	case ItemByKey:
		return "[" + s.Name + "=" + s.Match + "]"
	}
	if plainName.MatchString(s.Name) {
		return "." + s.Name
	}
	return "[" + strconv.Quote(s.Name) + "]"
}

// Join returns the path that follows p and then next.
func (p Path) Join(next Path) Path {
	return Path{Steps: slices.Concat(p.Steps, next.Steps)}
}

// Has reports whether any step is of one of the types.
func (p Path) Has(types ...StepType) bool {
	return slices.ContainsFunc(p.Steps, func(s Step) bool { return slices.Contains(types, s.Type) })
}

// Single reports whether the path selects at most one value.
func (p Path) Single() bool {
	return !p.Has(EachField, EachItem, EachByKey)
}
