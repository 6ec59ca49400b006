package document_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

func TestPathsSelect(t *testing.T) {
	v := document.MustParse(`{"a":{"x":{"n":1},"y":{"n":2},"z":null},"l":[{"name":"p","n":3},{"name":"q","n":4},{}],"a.b/c":5}`)
	for path, want := range map[string]string{
		`a.x.n`: "1", `.a.x.n`: "1", `a.*.n`: "1 2", `l[*].n`: "3 4", `l[name=*].n`: "3 4", `l[name=q].n`: "4", `l[1].n`: "4",
		`["a.b/c"]`: "5", `['a.b/c']`: "5", `l[9].n`: "", `l[name=r].n`: "", `missing[*].n`: "", `a.z.n`: "",
		`a[*]`: "a: must be a list, not an object", `l.*`: "l: must be an object, not a list", `a.x.n.m`: "a.x.n: must be an object, not a number",
	} {
		var got []string
		err := document.MustParsePath(path).Each(v, func(m document.Match) error {
			got = append(got, string(m.Value.Raw()))
			return nil
		})
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s selects %q, want %q", path, got, want)
		}
	}
}

func TestBadPathsAreRefused(t *testing.T) {
	for _, path := range []string{"", "a..b", "a.", "a[", "a[]", "a[-1]", "a b", "a[x]", `a["\q"]`, "/spec/replicas", strings.Repeat("a.", 100) + "a"} {
		if parsed, err := document.ParsePath(path); err == nil {
			t.Errorf("%q parsed as %s", path, parsed)
		}
	}
}

func FuzzPath(f *testing.F) {
	for _, seed := range []string{"spec.containers[name=*].env[*]", `["a/b"].*[0][name=a]`, "a['b']", "spec.*", "a[", `[""]`} {
		f.Add(seed)
	}
	var documents []document.Value
	for _, seed := range seeds {
		if v, err := document.Parse([]byte(seed)); err == nil {
			documents = append(documents, v)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		path, err := document.ParsePath(text)
		if err != nil || len(path.Steps) == 0 {
			return
		}
		if again, err := document.ParsePath(path.String()); err != nil || !reflect.DeepEqual(path, again) {
			t.Fatalf("%q prints as %q, which parses as %v (%v)", text, path, again, err)
		}
		for _, v := range documents {
			var first document.Value
			err := path.Each(v, func(m document.Match) error {
				if !first.Exists() {
					first = m.Value
				}
				return nil
			})
			if err == nil && !document.Equal(first, path.Get(v)) {
				t.Fatalf("%s: Each starts with %s, and Get gives %s", path, first.Raw(), path.Get(v).Raw())
			}
		}
	})
}
