package rule_test

import (
	"path/filepath"
	"testing"

	"github.com/dragoman-io/dragoman/internal/casefile"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/rulefile"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

// Each file in testdata is some rules, and cases for one part of the vocabulary.
func TestVocabulary(t *testing.T) {
	files, err := filepath.Glob("testdata/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no test files: %v", err)
	}
	for _, file := range files {
		documents, err := manifest.Read([]string{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		var (
			own   []rule.Rule
			cases []casefile.Case
		)
		for _, doc := range documents {
			if rulefile.Is(doc) {
				own = append(own, rulefile.Decode(doc))
			} else {
				cases = append(cases, casefile.Decode(doc))
			}
		}
		registry, err := rule.Build(own, rule.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			if err := c.Run(t.Context(), registry, casefile.Options{}); err != nil {
				t.Errorf("%s (%s):\n%v", c.Position, c.Name, err)
			}
		}
	}
}
