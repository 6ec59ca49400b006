package terminal_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/dragoman-io/dragoman/internal/terminal"
)

// openTerminal returns both ends of a new pseudo-terminal.
func openTerminal() (screen, program *os.File, err error) {
	if screen, err = os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0); err != nil {
		return nil, nil, err
	}
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0)
	}
	if err == nil {
		program, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	}
	return screen, program, err
}

func work(w io.Writer) {
	progress := terminal.NewProgress(w, 2, "objects")
	progress.Show(1)
	progress.Start(1, "b")
	progress.Clear()
	fmt.Fprintln(w, terminal.PaletteFor(w).Good("ok"))
}

func TestOnlyATerminalGetsColourAndProgress(t *testing.T) {
	const count = "\r\x1b[K1 of 2 objects\r\x1b[K1 of 2 objects; now b\r\x1b[K"
	for name, c := range map[string]struct {
		open                 func() (r, w *os.File, err error)
		term, noColour, want string
	}{
		"a terminal":      {openTerminal, "xterm", "", count + "\x1b[32mok\x1b[0m"},
		"NO_COLOR":        {openTerminal, "xterm", "1", count + "ok"},
		"a dumb terminal": {openTerminal, "dumb", "", "ok"},
		"a pipe":          {os.Pipe, "xterm", "", "ok"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("TERM", c.term)
			t.Setenv("NO_COLOR", c.noColour)
			r, w, err := c.open()
			if err != nil {
				t.Fatal(err)
			}
			defer r.Close()
			defer w.Close()
			work(w)
			line, err := bufio.NewReader(r).ReadString('\n')
			if got := strings.TrimRight(line, "\r\n"); err != nil || got != c.want {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}
