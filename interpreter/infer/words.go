package infer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// words are the parts of a name, in lower case.
type words []string

var wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z]{2})|[^A-Za-z0-9]`)

// split reads HPAReplicas as hpa and replicas, and NOT_READY as not and ready.
func split(name string) words {
	return strings.Fields(strings.ToLower(wordBreak.ReplaceAllString(name, "$1$3 $2$4")))
}

// vocabulary is a set of words, written with spaces between them.
type vocabulary string

func (v vocabulary) has(word string) bool {
	return slices.Contains(strings.Fields(string(v)), word)
}

func (w words) include(v vocabulary) bool {
	return slices.ContainsFunc(w, v.has)
}

func (w words) endIn(v vocabulary) bool {
	return len(w) > 0 && v.has(w[len(w)-1])
}

// trim drops words from the end, but never the first.
func (w words) trim(v vocabulary) words {
	for len(w) > 1 && w.endIn(v) {
		w = w[:len(w)-1]
	}
	return w
}

var sentenceEnd = regexp.MustCompile(`[.;](\s|$)|\n\n`)

// gist returns a description's first sentence, which says what the field is.
// Later ones tend to say what happens without it.
func gist(description string) string {
	return strings.ToLower(strings.Join(strings.Fields(sentenceEnd.Split(description, 2)[0]), " "))
}

// some lists a few things for a remark.
func some[T any](things []T) string {
	const most = 4
	var names []string
	for _, thing := range things[:min(len(things), most)] {
		names = append(names, fmt.Sprint(thing))
	}
	if len(things) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(things)-most)
	}
	return strings.Join(names, ", ")
}
