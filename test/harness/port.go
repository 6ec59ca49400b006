package harness

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/dragoman-io/dragoman/test/harness/internal/filelock"
)

// Port is a TCP port on 127.0.0.1.
type Port int

func (p Port) String() string { return strconv.Itoa(int(p)) }

// Address returns the port as host:port.
func (p Port) Address() string { return "127.0.0.1:" + p.String() }

// reservations keeps the lock files open until the process ends.
var reservations sync.Map

// FreePort reserves a port for the life of this process. It lies below the range
// that the kernel hands out, and other test processes respect the reservation,
// so it is still free when a server that uses it restarts.
// It panics if no port can be reserved.
func FreePort() Port {
	const first, count = 15000, 15000
	var err error
	for range 1000 {
		port := Port(first + rand.IntN(count))
		if err = reserve(port); err == nil {
			return port
		}
	}
	panic(fmt.Errorf("no free port on 127.0.0.1: %w", err))
}

func reserve(port Port) error {
	lock, err := filelock.Try(filepath.Join(os.TempDir(), fmt.Sprintf("dragoman-ports-%d", os.Getuid()), port.String()))
	if err != nil {
		return err
	}
	// Dial rather than listen: a child that is being forked would briefly inherit a listener.
	if connection, err := net.Dial("tcp", port.Address()); err == nil {
		return errors.Join(fmt.Errorf("port %d is in use", port), connection.Close(), lock.Close())
	}
	reservations.Store(port, lock)
	return nil
}
