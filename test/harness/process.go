package harness

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"
)

// Command describes a long-running program.
type Command struct {
	// Name labels its log.
	Name string
	Path string
	Args []string
	// Env adds NAME=value pairs to the environment.
	Env []string
	// Ready, if set, is polled after every start until it returns nil.
	Ready func(context.Context) error
}

// Process is a child that can be stopped and started again with the same command.
type Process struct {
	// Command may be changed while the process is stopped.
	Command Command
	LogFile string

	mu  sync.Mutex
	run *run
}

// run is one life of a process. err may be read once exited is closed.
type run struct {
	command *exec.Cmd
	exited  chan struct{}
	err     error
}

// Start runs a command until the sandbox closes, and waits until it is ready.
func (s *Sandbox) Start(ctx context.Context, command Command) (*Process, error) {
	process := &Process{Command: command, LogFile: filepath.Join(s.Dir, s.uniqueName(command.Name)+".log")}
	s.mu.Lock()
	s.processes = append(s.processes, process)
	s.mu.Unlock()
	return process, process.Start(ctx)
}

// Start starts the process unless it is running, and waits until it is ready.
func (p *Process) Start(ctx context.Context) error {
	current, err := p.launch()
	if err != nil {
		return fmt.Errorf("starting %s: %w", p.Command.Name, err)
	}
	if p.Command.Ready == nil {
		return nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	err = Poll(ctx, func() error {
		if current.ended() {
			cancel()
			return fmt.Errorf("it exited (%s)", current.command.ProcessState)
		}
		return p.Command.Ready(ctx)
	})
	if err != nil {
		return fmt.Errorf("%s did not become ready: %w\n%s", p.Command.Name, err, p.tail())
	}
	return nil
}

func (p *Process) launch() (*run, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.run != nil && !p.run.ended() {
		return p.run, nil
	}
	log, err := os.OpenFile(p.LogFile, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	command := exec.Command(p.Command.Path, p.Command.Args...)
	command.Env = append(childEnvironment(), p.Command.Env...)
	command.Stdout, command.Stderr, command.SysProcAttr = log, log, childAttributes()

	next, started := &run{command: command, exited: make(chan struct{})}, make(chan error)
	go func() {
		// Linux ends the child with the thread that started it, so keep that thread.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := command.Start()
		if started <- err; err == nil {
			next.err = command.Wait()
			close(next.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	p.run = next
	return next, nil
}

func (r *run) ended() bool {
	select {
	case <-r.exited:
		return true
	default:
		return false
	}
}

// Stop sends SIGTERM and waits. It returns nil if the process exits with status 0.
func (p *Process) Stop() error { return p.end(syscall.SIGTERM) }

// Kill ends the process at once, as a crash would.
func (p *Process) Kill() { _ = p.end(syscall.SIGKILL) }

// Restart kills the process and starts it again.
func (p *Process) Restart(ctx context.Context) error {
	p.Kill()
	return p.Start(ctx)
}

func (p *Process) end(signal os.Signal) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.run == nil {
		return nil
	}
	child := p.run.command.Process
	_ = child.Signal(signal)
	defer time.AfterFunc(Patience, func() { _ = child.Kill() }).Stop()
	<-p.run.exited
	return p.run.err
}

// Log returns all that the process has printed, over all of its starts.
func (p *Process) Log() string {
	content, _ := os.ReadFile(p.LogFile)
	return string(content)
}

func (p *Process) tail() string {
	lines := strings.Split(strings.TrimSpace(p.Log()), "\n")
	lines = lines[max(0, len(lines)-15):]
	for i, line := range lines {
		lines[i] = line[:min(len(line), 500)]
	}
	return strings.Join(lines, "\n")
}
