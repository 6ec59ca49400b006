package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	yamlv3 "go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Parse returns the documents in one file's bytes, with Lists taken apart.
func Parse(file string, data []byte) ([]Document, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	data = []byte(lineEndings.Replace(string(data)))
	if bad := invalidAt(data); bad >= 0 {
		return nil, fmt.Errorf("%s:%d: the file is not UTF-8: save it as UTF-8", file, lineAt(data, bad))
	}
	if start := bytes.TrimSpace(data); !bytes.HasPrefix(start, []byte("{")) && !bytes.HasPrefix(start, []byte("[")) {
		return parseYAML(file, data)
	}
	documents, jsonErr := parseJSON(file, data)
	if jsonErr == nil {
		return documents, nil
	}
	// YAML in flow style starts as JSON does.
	if documents, err := parseYAML(file, data); err == nil {
		return documents, nil
	}
	return nil, jsonErr
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func invalidAt(data []byte) int {
	for at := 0; at < len(data); {
		r, size := utf8.DecodeRune(data[at:])
		if r == 0 || r == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
	return -1
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(offset, len(data))], []byte("\n"))
}

func parseJSON(file string, data []byte) ([]Document, error) {
	var documents []Document
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data))
	for line, counted := 1, 0; ; {
		raw, err := decoder.ReadValue()
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			return documents, fmt.Errorf("%s:%d: not valid JSON: %w", file, lineAt(data, int(syntax.ByteOffset)), syntax.Err)
		} else if errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return documents, fmt.Errorf("%s: %w", file, err)
		}
		end := int(decoder.InputOffset())
		start := end - len(raw)
		line, counted = line+bytes.Count(data[counted:start], []byte("\n")), start
		text := data[start:end]
		found, err := newDocuments(&origin{file: file, firstLine: line, text: text}, text)
		if documents = append(documents, found...); err != nil {
			return documents, err
		}
	}
}

// separator matches the markers between YAML documents. A byte order mark may
// stand beside one where files were joined.
var separator = regexp.MustCompile(`(?m)^\x{FEFF}?(?:---|\.\.\.)(?:[ \t]+|$)`)

func parseYAML(file string, data []byte) ([]Document, error) {
	var (
		documents []Document
		errs      []error
	)
	line := 1
	for _, part := range separator.Split(string(data), -1) {
		from := &origin{file: file, firstLine: line, text: []byte(strings.Replace(part, "\n\uFEFF", "\n", 1))}
		line += strings.Count(part, "\n")
		if directives.MatchString(part) {
			continue
		}
		converted, err := convert(from.text)
		if err != nil {
			errs = append(errs, from.locate(err))
			continue
		}
		found, err := newDocuments(from, converted)
		documents, errs = append(documents, found...), append(errs, err)
	}
	return documents, errors.Join(errs...)
}

// convert uses kubectl's own conversion, so that a file means here what it does
// there. It refuses a repeated key, which is usually a missing "---". The strict
// reader also takes a key that overrides a merged one for a repeat; v3 does not.
func convert(text []byte) ([]byte, error) {
	if err := checkNothingFollows(text); err != nil {
		return nil, err
	}
	converted, err := yaml.YAMLToJSONStrict(text)
	if err != nil && bytes.Contains(text, []byte("<<")) && yamlv3.Unmarshal(text, new(any)) == nil {
		return yaml.YAMLToJSON(text)
	}
	return converted, err
}

// checkNothingFollows finds text after a document's top value, which the
// conversion would drop. Only a value in flow style, or an indented one, can end early.
func checkNothingFollows(text []byte) error {
	if !mayEndEarly.Match(text) {
		return nil
	}
	for decoder := yamlv3.NewDecoder(bytes.NewReader(text)); ; {
		if err := decoder.Decode(new(yamlv3.Node)); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

var (
	mayEndEarly = regexp.MustCompile(`\A(?:[ \t]*(?:#.*)?\n)*[ \t{\[]`)
	directives  = regexp.MustCompile(`\A(?:\s*#.*)*\s*%(?:YAML|TAG) `)
	yamlLine    = regexp.MustCompile(`line (\d+): (.*)`)
)

// locate turns the YAML reader's line, which counts within a document, into the file's.
func (o *origin) locate(err error) error {
	match := yamlLine.FindStringSubmatch(err.Error())
	if match == nil {
		return fmt.Errorf("%s:%d: not valid YAML: %s", o.file, o.firstLine, strings.TrimPrefix(err.Error(), "yaml: "))
	}
	line, _ := strconv.Atoi(match[1])
	return fmt.Errorf("%s:%d: not valid YAML: %s", o.file, o.firstLine+line-1, match[2])
}

func newDocuments(from *origin, data []byte) ([]Document, error) {
	value, err := document.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", from.file, from.firstLine, err)
	}
	return Document{Value: value, origin: from}.flatten()
}
