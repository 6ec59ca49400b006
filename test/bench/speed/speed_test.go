package speed

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/load"
)

// scenario is one question, and the ratio to reach on it.
type scenario struct {
	operation interpreter.Operation
	size      load.Size
	clusters  int
	target    float64
}

func (s scenario) question() protocol.Attributes {
	return load.Question(s.operation, s.size, s.clusters)
}

func (s scenario) String() string {
	if s.clusters > 0 {
		return fmt.Sprintf("%s, %d clusters", s.operation, s.clusters)
	}
	return fmt.Sprintf("%s, %s", s.operation, s.size.Name)
}

func bothSizes(target float64, operations ...interpreter.Operation) (scenarios []scenario) {
	for _, operation := range operations {
		scenarios = append(scenarios, scenario{operation, load.Small, 0, target}, scenario{operation, load.Large, 0, target})
	}
	return scenarios
}

func aggregating(clusters int, target float64) []scenario {
	return []scenario{{interpreter.AggregateStatus, load.Small, clusters, target}}
}

var (
	handlerScenarios = slices.Concat(
		bothSizes(8, interpreter.InterpretReplica, interpreter.InterpretDependency, interpreter.InterpretHealth, interpreter.InterpretStatus),
		bothSizes(20, interpreter.ReviseReplica, interpreter.Retain),
		aggregating(100, 6), aggregating(1000, 6),
	)
	floorScenarios = slices.Concat(
		bothSizes(1.25, interpreter.InterpretReplica, interpreter.InterpretHealth, interpreter.ReviseReplica),
		aggregating(100, 1.5), aggregating(1000, 1.8),
	)
	luaScenarios = slices.Concat([]scenario{
		{interpreter.InterpretHealth, load.Small, 0, 0},
		{interpreter.InterpretReplica, load.Small, 0, 0},
		{interpreter.InterpretReplica, load.Large, 0, 2},
		{interpreter.ReviseReplica, load.Small, 0, 1.5},
		{interpreter.ReviseReplica, load.Large, 0, 2},
	}, aggregating(100, 1.3), aggregating(1000, 2))
	protocols = []string{"HTTP/1.1", "HTTP/2"}
)

// BenchmarkOperation gives the handler's own time and allocations.
func BenchmarkOperation(b *testing.B) {
	ours := ourHandler(b)
	run := func(name string, question protocol.Attributes) {
		b.Run(name, func(b *testing.B) {
			call, _ := handle(ours, load.Body(question))
			b.ReportAllocs()
			for b.Loop() {
				if err := call(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for _, s := range slices.Concat(handlerScenarios, bothSizes(0, interpreter.Prune)) {
		run(s.String(), s.question())
	}
	for _, size := range []load.Size{load.Small, load.Large} {
		run("InterpretComponent, "+size.Name, protocol.Attributes{Operation: interpreter.InterpretComponent, Object: load.PyTorchJob(size)})
	}
}

func BenchmarkAgainstTypedHandler(b *testing.B) {
	ours, typed := ourHandler(b), typedHandler()
	t := newTable(b, "Handler CPU\ttyped handler\tDragoman\ttimes faster\ttarget")
	defer t.Flush()
	for _, s := range handlerScenarios {
		body := load.Body(s.question())
		theirs, _ := handle(typed, body)
		own, _ := handle(ours, body)
		c := compare(b, cpuClock, theirs, own)
		t.row(s.String(), c, atLeast(c.ratio, s.target))
	}
}

func BenchmarkAgainstFloor(b *testing.B) {
	ours := ourHandler(b)
	t := newTable(b, "Round trip\tDragoman\tfloor\ttimes the floor\ttarget")
	defer t.Flush()
	for _, name := range protocols {
		own := serve(b, ours, name == "HTTP/2")
		for _, s := range floorScenarios {
			floor := serve(b, floorHandler(b, ours, s.question()), name == "HTTP/2")
			c := compare(b, wallClock, roundTrip(b, own, s.question()), roundTrip(b, floor, s.question()))
			t.row(s.String()+", "+name, c, atMost(c.ratio, s.target))
		}
	}
}

func BenchmarkAgainstLua(b *testing.B) {
	ours := ourHandler(b)
	t := newTable(b, "Call\tin-process Lua\tDragoman's round trip\ttimes faster\ttarget")
	defer t.Flush()
	for _, name := range protocols {
		own := serve(b, ours, name == "HTTP/2")
		for _, s := range luaScenarios {
			c := compare(b, wallClock, luaCall(b, s.question()), roundTrip(b, own, s.question()))
			t.row(s.String()+", "+name, c, atLeast(c.ratio, s.target))
		}
	}
}

// Ten times the clusters should cost about ten times as much.
func BenchmarkGrowth(b *testing.B) {
	ours := ourHandler(b)
	many, _ := handle(ours, load.Body(load.Question(interpreter.AggregateStatus, load.Small, 10_000)))
	few, _ := handle(ours, load.Body(load.Question(interpreter.AggregateStatus, load.Small, 1000)))
	t := newTable(b, "Handler CPU\t10,000 clusters\t1,000 clusters\ttimes\ttarget")
	defer t.Flush()
	c := compare(b, cpuClock, many, few)
	t.row("AggregateStatus", c, atMost(c.ratio, 15))
}

func BenchmarkConcurrentCallers(b *testing.B) {
	ours, question := ourHandler(b), load.Question(interpreter.InterpretReplica, load.Small, 0)
	t := newTable(b, "p99 under 100 callers\tDragoman\tfloor\ttimes the floor\ttarget")
	defer t.Flush()
	for _, name := range protocols {
		own := roundTrip(b, serve(b, ours, name == "HTTP/2"), question)
		floor := roundTrip(b, serve(b, floorHandler(b, ours, question), name == "HTTP/2"), question)
		var owns, floors []time.Duration
		for range 5 {
			owns, floors = append(owns, p99(b, own)), append(floors, p99(b, floor))
		}
		c := comparison{first: median(owns), second: median(floors)}
		c.ratio = float64(c.first) / float64(c.second)
		t.row("InterpretReplica, 4 KB, "+name, c, atMost(c.ratio, 0))
	}
}

func p99(b *testing.B, run call) time.Duration {
	const callers, calls = 100, 40
	var (
		wg        sync.WaitGroup
		latencies [callers * calls]time.Duration
		errs      [callers]error
	)
	for caller := range callers {
		wg.Go(func() {
			for i := 0; i < calls && errs[caller] == nil; i++ {
				start := time.Now()
				errs[caller] = run()
				latencies[caller*calls+i] = time.Since(start)
			}
		})
	}
	wg.Wait()
	for _, err := range errs {
		harness.Must(b, err)
	}
	slices.Sort(latencies[:])
	return latencies[len(latencies)*99/100]
}
