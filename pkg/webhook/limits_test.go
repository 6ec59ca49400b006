package webhook_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// blocking returns a health function that announces each call, and returns when its context ends.
func blocking(entered chan<- struct{}) healthFunc {
	return func(ctx context.Context, _ document.Value) (interpreter.Verdict, error) {
		entered <- struct{}{}
		<-ctx.Done()
		return interpreter.Verdict{}, ctx.Err()
	}
}

func padded(kind string, size int) string {
	return request(kind, "InterpretHealth", `"object":{"padding":"`+strings.Repeat("x", size)+`"}`)
}

func TestACallerThatHangsUpCostsOneLogLine(t *testing.T) {
	entered := make(chan struct{}, 1)
	s := newServer(t, webhook.Options{Timeout: time.Hour}, blocking(entered))
	ctx, hangUp := context.WithCancel(t.Context())
	go func() {
		<-entered
		hangUp()
	}()
	if _, _, err := s.post(ctx, strings.NewReader(padded("Widget", 0))); err == nil {
		t.Fatal("the call was answered")
	}
	if log := s.log(); len(log) != 1 || !strings.Contains(log[0], `"outcome":"canceled"`) {
		t.Errorf("got %q", log)
	}
}

func TestASlowInterpreterEndsAtTheDeadline(t *testing.T) {
	s := newServer(t, webhook.Options{Timeout: time.Second}, blocking(make(chan struct{}, 1)))
	if response, text := s.ask(t, padded("Widget", 0)); response.Successful || response.Status.Code != http.StatusGatewayTimeout {
		t.Errorf("got %s", text)
	}
}

func TestLargeBodiesWaitForRoomAndSmallOnesDoNot(t *testing.T) {
	const size = 600 << 10
	entered := make(chan struct{}, 1)
	s := newServer(t, webhook.Options{MaxRequestBytes: 1 << 20, MaxInFlightBytes: 1 << 20, QueueWait: time.Millisecond, Timeout: time.Hour}, blocking(entered))
	ctx, release := context.WithCancel(t.Context())
	defer release()
	go func() { _, _, _ = s.post(ctx, strings.NewReader(padded("Widget", size))) }()
	<-entered

	reply := s.raw(t, size, "")
	if !strings.HasPrefix(reply, "HTTP/1.1 429") || !strings.Contains(reply, "Retry-After") {
		t.Errorf("with no room: %s", reply)
	}
	if response, text := s.ask(t, padded("CloneSet", 100)); !response.Successful {
		t.Errorf("a small request of another kind: %s", text)
	}

	release()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if code, _, _ := s.post(t.Context(), strings.NewReader(padded("CloneSet", size))); code == http.StatusOK {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("the room never came back: %d", code)
		}
	}
}

// raw promises a body of some length, sends only its start, and returns the server's reply.
func (s *server) raw(t *testing.T, length int, start string) string {
	conn, err := net.Dial("tcp", s.Listener.Addr().String())
	check(t, err)
	defer conn.Close()
	check(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	fmt.Fprintf(conn, "POST / HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", length, start)
	reply, err := io.ReadAll(conn)
	check(t, err)
	return string(reply)
}

func TestAStalledBodyIsDroppedAndItsRoomFreed(t *testing.T) {
	s := newServer(t, webhook.Options{MaxRequestBytes: 1 << 20, MaxInFlightBytes: 1 << 20, Timeout: time.Second}, nil)
	for range 2 {
		if reply := s.raw(t, 1<<20, `{"request":`); !strings.HasPrefix(reply, "HTTP/1.1 408") {
			t.Fatalf("got %s", reply)
		}
	}
}

func TestAnOversizedBodyIsRefusedBeforeItIsSent(t *testing.T) {
	s := newServer(t, webhook.Options{Timeout: time.Hour}, nil)
	if reply := s.raw(t, webhook.DefaultMaxRequestBytes+1, ""); !strings.HasPrefix(reply, "HTTP/1.1 413") {
		t.Errorf("got %s", reply)
	}
}
