package chart

import (
	"io"
	"net"
	"slices"
	"sync"

	"github.com/dragoman-io/dragoman/test/harness"
)

// service stands in for a Kubernetes Service. Like kube-proxy it picks an
// endpoint for each new connection, never retries, and leaves open
// connections alone when an endpoint is removed.
type service struct {
	listener net.Listener

	mu        sync.Mutex
	endpoints []harness.Port
	turn      int
}

func newService() (*service, error) {
	listener, err := net.Listen("tcp", harness.FreePort().Address())
	if err != nil {
		return nil, err
	}
	s := &service{listener: listener}
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			go s.forward(connection.(*net.TCPConn))
		}
	}()
	return s, nil
}

func (s *service) add(endpoint harness.Port) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endpoints = append(s.endpoints, endpoint)
}

func (s *service) remove(endpoint harness.Port) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endpoints = slices.DeleteFunc(s.endpoints, func(p harness.Port) bool { return p == endpoint })
}

func (s *service) pick() (harness.Port, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.endpoints) == 0 {
		return 0, false
	}
	s.turn++
	return s.endpoints[s.turn%len(s.endpoints)], true
}

func (s *service) forward(caller *net.TCPConn) {
	defer caller.Close()
	endpoint, ok := s.pick()
	if !ok {
		return
	}
	connection, err := net.Dial("tcp", endpoint.Address())
	if err != nil {
		return
	}
	defer connection.Close()
	server := connection.(*net.TCPConn)

	var both sync.WaitGroup
	both.Go(func() { relay(server, caller) })
	both.Go(func() { relay(caller, server) })
	both.Wait()
}

func relay(to, from *net.TCPConn) {
	_, _ = io.Copy(to, from)
	_ = to.CloseWrite()
}
