package terminal

import (
	"fmt"
	"io"
	"time"
)

const (
	eraseLine      = "\r\x1b[K"
	redrawInterval = 100 * time.Millisecond
)

// Progress keeps a count on one line of a terminal. It writes nothing to a file or a pipe.
type Progress struct {
	w     io.Writer
	unit  string
	total int
	// drawn is zero while nothing is on the screen.
	drawn time.Time
}

// NewProgress counts towards total, as in "3 of 40 objects".
func NewProgress(w io.Writer, total int, unit string) *Progress {
	if !IsTerminal(w) {
		w = io.Discard
	}
	return &Progress{w: w, unit: unit, total: total}
}

// Show says how many are done.
func (p *Progress) Show(done int) {
	if time.Since(p.drawn) >= redrawInterval {
		fmt.Fprintf(p.w, "%s%d of %d %s", eraseLine, done, p.total, p.unit)
		p.drawn = time.Now()
	}
}

// Start also names the step that comes next. It always draws, because that step may be slow.
func (p *Progress) Start(done int, step string) {
	fmt.Fprintf(p.w, "%s%d of %d %s; now %s", eraseLine, done, p.total, p.unit, step)
	p.drawn = time.Now()
}

// Clear takes the count off the screen. Call it before writing anything else.
func (p *Progress) Clear() {
	if !p.drawn.IsZero() {
		fmt.Fprint(p.w, eraseLine)
		p.drawn = time.Time{}
	}
}
