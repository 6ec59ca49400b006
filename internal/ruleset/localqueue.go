package ruleset

import (
	"fmt"

	"github.com/dragoman-io/dragoman/interpreter"
)

// StoreLocalQueueVersion records the version at which the hub serves LocalQueue, or "" if it does not.
func (s *Set) StoreLocalQueueVersion(version string) {
	s.localQueueVersion.Store(&version)
}

// LocalQueueVersion is an interpreter.LocalQueueVersion. It fails until a version is stored.
func (s *Set) LocalQueueVersion() (string, error) {
	if version := s.localQueueVersion.Load(); version != nil {
		return *version, nil
	}
	return "", fmt.Errorf("%w: it is not yet known whether the hub serves LocalQueue", interpreter.ErrNotReady)
}
