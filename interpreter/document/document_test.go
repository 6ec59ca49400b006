package document_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

var seeds = []string{
	`{}`, `[]`, `null`, `"text"`, `-0.5e3`, `9007199254740993`, ` { "a" : [ 1 , { "b" : null } ] , "c" : "" } `,
	`{"a\"b":"\\","\\":"\"}","\u00e9":["]","\\\"",{"":{}}]}`,
	`{"spec":{"containers":[{"name":"a","env":[1,2]},{"name":"b"}],"a/b~c":true},"z":false}`,
	`{"metadata":{"managedFields":["` + strings.Repeat("x", 500) + `"],"name":"after a remembered span"}}`,
	`{"a":1,"a":2}`, `{"a":1}{}`, `{"a":`, "\"\xff\"", `{"a":"\ud800"}`, ``, `{,}`, `{"a":1,}`, `[1 2]`,
}

// standard decodes with the standard library, keeping numbers as they are written.
func standard(t *testing.T, data []byte) (decoded any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&decoded); err != nil {
		t.Fatalf("the standard decoder refuses %q: %v", data, err)
	}
	return decoded
}

// lazily decodes through every reader, and checks that lookups and paths agree with iteration.
func lazily(t *testing.T, root, v document.Value) any {
	if path, err := document.ParsePath(v.Path()); err == nil && !strings.Contains(v.Path(), " bytes)") && !bytes.Equal(path.Get(root).Raw(), v.Raw()) {
		t.Fatalf("the path %s leads to %s, not to %s", path, path.Get(root).Raw(), v.Raw())
	}
	switch v.Kind() {
	case document.Object:
		fields := map[string]any{}
		_ = v.Fields(func(name []byte, field document.Value) error {
			fields[string(name)] = lazily(t, root, v.Get(string(name)))
			return nil
		})
		return fields
	case document.List:
		items := []any{}
		_ = v.Items(func(i int, _ document.Value) error {
			items = append(items, lazily(t, root, v.Index(i)))
			return nil
		})
		return items
	case document.String:
		text, _ := v.Text()
		return text
	case document.Bool:
		b, _ := v.Bool()
		return b
	case document.Number:
		return json.Number(v.Raw())
	default:
		return nil
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := document.Parse(data)
		if err != nil {
			stricter := strings.Contains(err.Error(), "duplicate") || strings.Contains(err.Error(), "surrogate") || !utf8.Valid(data)
			if json.Valid(data) && !stricter {
				t.Fatalf("refused valid JSON %q: %v", data, err)
			}
			return
		}
		if !json.Valid(data) {
			t.Fatalf("accepted invalid JSON %q", data)
		}
		// Checking every path is quadratic, and readers disagree on repeated names.
		if len(data) > 2048 || !jsontext.Value(data).IsValid() {
			return
		}
		if want, got := standard(t, data), lazily(t, v, v); !reflect.DeepEqual(want, got) {
			t.Fatalf("read %#v, want %#v", got, want)
		}
	})
}

func TestRepeatedNamesAreRefused(t *testing.T) {
	wide := `{"k":0`
	for i := range 40 {
		wide += fmt.Sprintf(`,"k%d":0`, i)
	}
	for _, text := range []string{`{"request":{"object":{"spec":{"replicas":1,"r\u0065plicas":5}}}}`, wide + `,"k":1}`, wide + `,"k39":1}`} {
		if _, err := document.Parse([]byte(text)); !strings.Contains(fmt.Sprint(err), "duplicate") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestNestingIsLimited(t *testing.T) {
	nested := func(depth int) []byte { return []byte(strings.Repeat("[", depth) + strings.Repeat("]", depth)) }
	if _, err := document.Parse(nested(document.MaxDepth)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := document.Parse(nested(document.MaxDepth + 1)); err == nil || !strings.Contains(err.Error(), "depth") {
		t.Errorf("beyond the limit: got %.100v", err)
	}
}

func TestErrorsNameTheField(t *testing.T) {
	v := document.MustParse(`{"spec":{"text":"x","list":[{"a.b":-1}],"big":2147483648,"half":1.5,"huge":"1e999999999","cpu":"lots"}}`)
	count := func(v document.Value) error { _, err := v.Count(); return err }
	amount := func(v document.Value) error { _, err := v.Quantity(); return err }
	for want, err := range map[string]error{
		`spec.text: must be a number, not a string`:                  count(v.Get("spec", "text")),
		`spec.text: must be an object, not a string`:                 count(v.Get("spec", "text", "deeper", "still")),
		`spec.text: must be a list, not a string`:                    count(v.Get("spec", "text").Index(0)),
		`spec.list[0]["a.b"]: must not be negative (found -1)`:       count(v.Get("spec", "list").Index(0).Get("a.b")),
		`spec.big: must fit in 32 bits (found 2147483648)`:           count(v.Get("spec", "big")),
		`spec.half: must be a whole number`:                          count(v.Get("spec", "half")),
		`spec.huge: must have at most 64 characters and an exponent`: amount(v.Get("spec", "huge")),
		`spec.cpu: must be a quantity`:                               amount(v.Get("spec", "cpu")),
		`text: must be a number`:                                     count(v.Get("spec").AsRoot().Get("text")),
	} {
		if !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEqual(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{`{"a":1,"b":[true,"\u0041"]}`, `{ "b": [true, "A"], "a": 1.0, "c": null }`, true},
		{`9007199254740993`, `9007199254740992`, false},
		{`[1,2]`, `[2,1]`, false},
		{`[1]`, `[1,1]`, false},
		{`{"a":1}`, `{}`, false},
		{`"1"`, `1`, false},
	} {
		a, b := document.MustParse(c.a), document.MustParse(c.b)
		if document.Equal(a, b) != c.want || document.Equal(b, a) != c.want {
			t.Errorf("Equal(%s, %s) is not %v", c.a, c.b, c.want)
		}
	}
}
