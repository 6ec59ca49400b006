package harness

import "syscall"

// childAttributes shield a child from the terminal's Ctrl-C, and end it when
// its parent ends, even by a panic or a test timeout.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
