//go:build !linux

package harness

import "syscall"

// childAttributes leave a child in its parent's process group, so that Ctrl-C reaches it.
func childAttributes() *syscall.SysProcAttr { return nil }
