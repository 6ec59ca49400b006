package harness

import (
	"fmt"
	"os"
	"strings"
)

// PeakMemory returns the most that the running process has had resident, in bytes. It needs Linux.
func (p *Process) PeakMemory() (int64, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.run == nil {
		return 0, fmt.Errorf("%s has not been started", p.Command.Name)
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.run.command.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes << 10, err
}
