// Package terminal writes for people: in colour only where that shows, and
// never letting text from an object act as a control sequence.
package terminal

import (
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// Line escapes all that a terminal would not print as it stands, line breaks included.
func Line(text string) string {
	return escape(text, "")
}

// Lines is Line for text that is meant to span lines.
func Lines(text string) string {
	return escape(text, "\n\t")
}

func escape(text, allowed string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || strings.ContainsRune(allowed, r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// Plural counts a noun whose plural ends in s.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// IsTerminal reports whether a person is watching w.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Palette colours text, or leaves it alone.
type Palette struct {
	enabled bool
}

// PaletteFor colours only for a terminal, and only while NO_COLOR is not set.
func PaletteFor(w io.Writer) Palette {
	return Palette{enabled: IsTerminal(w) && os.Getenv("NO_COLOR") == ""}
}

// Good is green.
func (p Palette) Good(text string) string { return p.paint("32", text) }

// Bad is red.
func (p Palette) Bad(text string) string { return p.paint("31", text) }

// Warning is yellow.
func (p Palette) Warning(text string) string { return p.paint("33", text) }

// Heading is bold.
func (p Palette) Heading(text string) string { return p.paint("1", text) }

func (p Palette) paint(code, text string) string {
	if !p.enabled {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
