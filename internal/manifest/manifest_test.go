package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func summary(documents []Document, err error) string {
	var parts []string
	for _, doc := range documents {
		parts = append(parts, fmt.Sprintf("%s=%s", doc.Position(), doc.Get("n").Raw()))
	}
	if err != nil {
		parts = append(parts, err.Error())
	}
	return strings.Join(parts, " ")
}

func TestParse(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("\"n\": é\r\n")
	if err != nil {
		t.Fatal(err)
	}
	// A bare n is YAML for false, so the key is quoted.
	for name, c := range map[string]struct{ text, want string }{
		"empty":                {"", ""},
		"several documents":    {"# top\n---\n'n': 1\n--- # note\n\n'n': 2\n---\n...\n", "f:3=1 f:6=2"},
		"CRLF and a BOM":       {"\uFEFF'n': 1\r\n---\r\n'n': 2\r\n", "f:1=1 f:3=2"},
		"CR alone":             {"'n': 1\r---\r'n': 2\r", "f:1=1 f:3=2"},
		"text after the value": {"# top\n  a: 1\n'n': 2\n", "f:2: not valid YAML"},
		"two flow values":      {"{'n': 1}\n{'n': 2}\n", "f:1: not valid JSON"},
		"joined files":         {"\uFEFF'n': 1\n\uFEFF---\n'n': 2\n---\n\uFEFF'n': 3\n", "f:1=1 f:3=2 f:5=3"},
		"UTF-16":               {utf16, `f:1="é"`},
		"a directive":          {"%YAML 1.1\n---\n'n': 1\n", "f:3=1"},
		"dashes in a value":    {"'n': |\n  ---\n  x\n", `f:1="---\nx\n"`},
		"a large integer":      {"'n': 9007199254740993", "f:1=9007199254740993"},
		"anchors":              {"a: &x {v: 1}\n'n': {<<: *x}", `f:1={"v":1}`},
		"merged, overridden":   {"a: &x {v: 1}\n'n': {<<: *x, v: 2}", `f:1={"v":2}`},
		"a kubectl List":       {"kind: List\nitems:\n- 'n': 1\n- 'n': 2\n", "f:3=1 f:4=2"},
		"a typed list":         {`{"kind":"WidgetList","items":[{"n":1}]}`, "f:1=1"},
		"a kind named List":    {"kind: AllowList\n'n': 1", "f:1=1"},
		"JSON with tabs":       {"\n{\n\t\"n\": 1\n}", "f:2=1"},
		"a JSON stream":        {"{\"n\":1}\n{\"n\":2}\n", "f:1=1 f:2=2"},
		"a JSON array":         {"[\n{\"n\":1},\n{\"n\":2}]", "f:2=1 f:3=2"},
		"JSON between dashes":  {"{\"n\":1}\n---\n{\"n\":2}\n", "f:1=1 f:3=2"},
		"flow style":           {"{'n': 1}", "f:1=1"},
		"bad YAML":             {"'n': 1\n---\na: 1\n\tb: 2\n", "f:1=1 f:4: not valid YAML"},
		"a repeated key":       {"'n': 1\n---\nkind: A\nkind: B\n", "f:1=1 f:4: not valid YAML"},
		"bad JSON":             {"{\"n\":1}\n{\"n\":\n\n]}", "f:4: not valid JSON"},
		"not an object":        {"'n': 1\n---\njust text\n", "f:1=1 f:3: expected an object, and found a string"},
		"another encoding":     {"a: b\n'n': caf\xe9\n", "f:2: the file is not UTF-8"},
	} {
		got := summary(Parse("f", []byte(c.text)))
		if got != c.want && (!strings.Contains(c.want, ": ") || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestPositionOfAField(t *testing.T) {
	documents, err := Parse("f", []byte("a: 1\n---\nkind: List\nitems:\n- spec:\n    list:\n    - x: 1\n    - x: 2\n      a.b: 3\n"))
	if err != nil {
		t.Fatal(err)
	}
	for field, want := range map[string]string{"": "f:5", "spec.list[1].x": "f:8", `spec.list[1]["a.b"]`: "f:9", "spec.list[5]": "f:6", "spec.list[odd key]": "f:6"} {
		if got := documents[1].PositionOf(field); got != want {
			t.Errorf("%q is at %s, want %s", field, got, want)
		}
	}
}

func TestReadFoldersAndStandardInput(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, n := range map[string]int{"d/b.YML": 2, "d/a.json": 1, "d/sub/c.yaml": 3, "d/notes.txt": 9, "d/..data/e.yaml": 4} {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, fmt.Appendf(nil, `{"n": %d}`, n), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("..data/e.yaml", "d/e.yaml"); err != nil {
		t.Fatal(err)
	}
	const want = "d/a.json:1=1 d/b.YML:1=2 d/e.yaml:1=4 d/sub/c.yaml:1=3 stdin:1=5 stat missing: no such file or directory"
	if got := summary(Read([]string{"d", "missing", "-"}, strings.NewReader(`{"n": 5}`))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
