package document_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

func TestOperations(t *testing.T) {
	const base = `{"spec":{"n":1,"none":null,"text":"x","list":[{"a":1},{"a":2},{"a":3}]}}`
	for name, c := range map[string]struct {
		edit func(spec *document.Patch)
		want string
	}{
		"nothing":          {func(*document.Patch) {}, ``},
		"the same value":   {func(p *document.Patch) { p.Field("n").SetJSON([]byte("1.0")) }, ``},
		"remove a missing": {func(p *document.Patch) { p.Field("a", "b").Remove() }, ``},
		"replace":          {func(p *document.Patch) { p.Field("n").SetInt(2) }, `[{"op":"replace","path":"/spec/n","value":2}]`},
		"missing parents":  {func(p *document.Patch) { p.Field("a", "b").SetBool(true) }, `[{"op":"add","path":"/spec/a","value":{"b":true}}]`},
		"a null parent":    {func(p *document.Patch) { p.Field("none", "b").SetInt(1) }, `[{"op":"add","path":"/spec/none","value":{"b":1}}]`},
		"text stays text": {
			func(p *document.Patch) { p.Field(`a/b~1"}`).SetText("\"\n") },
			`[{"op":"add","path":"/spec/a~1b~01\"}","value":"\"\n"}]`,
		},
		"the later edit wins": {
			func(p *document.Patch) {
				p.Field("m", "a").SetInt(1)
				p.Field("m").SetJSON([]byte(`{"b":2}`))
				p.Field("m", "c").SetInt(3)
			},
			`[{"op":"add","path":"/spec/m","value":{"b":2,"c":3}}]`,
		},
		"indexes are the original ones": {
			func(p *document.Patch) {
				p.Field("list").Item(0).Remove()
				p.Field("list").Item(2).Field("a").SetInt(9)
			},
			`[{"op":"replace","path":"/spec/list/2/a","value":9},{"op":"remove","path":"/spec/list/0"}]`,
		},
		"below a string":   {func(p *document.Patch) { p.Field("text", "a").SetInt(1) }, `spec.text: must be an object, not a string`},
		"beyond a list":    {func(p *document.Patch) { p.Field("list").Item(3).SetInt(1) }, `the list has no item 3 to edit`},
		"text is not JSON": {func(p *document.Patch) { p.Field("n").SetJSON([]byte(`1 2`)) }, `more data follows the JSON value`},
	} {
		patch := document.NewPatch(document.MustParse(base))
		c.edit(patch.Field("spec"))
		got, err := patch.Operations()
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestWideEdits(t *testing.T) {
	var fields []string
	for i := range 100 {
		fields = append(fields, fmt.Sprintf(`"k%d":%d`, i, i))
	}
	patch := document.NewPatch(document.MustParse("{" + strings.Join(fields, ",") + "}"))
	for i := range 101 {
		patch.Field(fmt.Sprintf("k%d", i)).SetInt(int64(min(i, 98)))
	}
	const want = `[{"op":"replace","path":"/k99","value":98},{"op":"add","path":"/k100","value":98}]`
	if got, err := patch.Operations(); err != nil || string(got) != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

// FuzzPatch makes random edits, and applies them with the library that Karmada uses.
func FuzzPatch(f *testing.F) {
	for i, seed := range seeds {
		for n := range uint64(20) {
			f.Add([]byte(seed), seeds[(i+1)%len(seeds)], n)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, name string, seed uint64) {
		v, err := document.Parse(data)
		// The library takes an empty name in a pointer for no name at all.
		if name = strings.ToValidUTF8(name, ""); err != nil || v.Kind() != document.Object || name == "" || strings.Contains(string(data), `""`) || !jsontext.Value(data).IsValid() {
			return
		}
		random, patch := rand.New(rand.NewPCG(seed, 0)), document.NewPatch(v)
		for range 1 + random.IntN(5) {
			editSomewhere(random, patch, name)
		}
		operations, err := patch.Operations()
		result, resultErr := patch.Result()
		if (err == nil) != (resultErr == nil) {
			t.Fatalf("Operations fails with %v, and Result with %v", err, resultErr)
		}
		if err != nil {
			return
		}
		applied := data
		if operations != nil {
			decoded, err := jsonpatch.DecodePatch(operations)
			if err == nil {
				applied, err = decoded.Apply(data)
			}
			if err != nil {
				t.Fatalf("%s does not apply to %s: %v", operations, data, err)
			}
		}
		if !reflect.DeepEqual(standard(t, applied), standard(t, result.Raw())) && !document.Equal(document.MustParse(string(applied)), result) {
			t.Fatalf("%s turns %s into %s, and Result is %s", operations, data, applied, result.Raw())
		}
	})
}

func editSomewhere(random *rand.Rand, patch *document.Patch, name string) {
	for descend := true; descend; descend = random.IntN(3) > 0 {
		children := []func() *document.Patch{func() *document.Patch { return patch.Field(name) }}
		_ = patch.Base().Fields(func(own []byte, _ document.Value) error {
			children = append(children, func() *document.Patch { return patch.Field(string(own)) })
			return nil
		})
		_ = patch.Base().Items(func(i int, _ document.Value) error {
			children = append(children, func() *document.Patch { return patch.Item(i) })
			return nil
		})
		patch = children[random.IntN(len(children))]()
	}
	switch random.IntN(4) {
	case 0:
		patch.Remove()
	case 1:
		patch.SetText(name)
	case 2:
		patch.SetJSON([]byte(`{"a":[1,{"b":2}]}`))
	default:
		patch.SetList([]document.Value{patch.Base(), document.MustParse("7")})
	}
}
