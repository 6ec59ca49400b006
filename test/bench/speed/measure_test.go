package speed

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/dragoman-io/dragoman/test/harness"
)

const (
	rounds    = 9
	roundTime = 120 * time.Millisecond
)

// clock returns a running total of some kind of time.
type clock func() time.Duration

var started = time.Now()

func wallClock() time.Duration {
	return time.Since(started)
}

// cpuClock counts the whole process, so a contender pays for its garbage too.
func cpuClock() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// comparison is the median time of each of two contenders, and the median of their ratio in each round.
type comparison struct {
	first, second time.Duration
	ratio         float64
}

// compare runs two contenders in turn, so that whatever else the machine does falls on both.
func compare(b *testing.B, now clock, first, second call) comparison {
	harness.Must(b, first())
	harness.Must(b, second())
	var firsts, seconds []time.Duration
	var ratios []float64
	for range rounds {
		x, y := timePerCall(b, now, first), timePerCall(b, now, second)
		firsts, seconds, ratios = append(firsts, x), append(seconds, y), append(ratios, float64(x)/float64(y))
	}
	return comparison{median(firsts), median(seconds), median(ratios)}
}

func timePerCall(b *testing.B, now clock, run call) time.Duration {
	runtime.GC()
	calls, start := 0, now()
	for deadline := time.Now().Add(roundTime); calls < 3 || time.Now().Before(deadline); calls++ {
		if err := run(); err != nil {
			b.Fatal(err)
		}
	}
	return (now() - start) / time.Duration(calls)
}

func median[T time.Duration | float64](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}

// table prints a benchmark's ratios beside their targets.
type table struct {
	*tabwriter.Writer
}

func newTable(b *testing.B, columns string) table {
	t := table{tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	fmt.Fprintln(t, "\n"+columns)
	b.ReportMetric(0, "ns/op")
	return t
}

// atLeast and atMost word a target, which is 0 where there is none.
func atLeast(ratio, target float64) string { return verdict(">=", target, ratio >= target) }
func atMost(ratio, target float64) string  { return verdict("<=", target, ratio <= target) }

func verdict(relation string, target float64, met bool) string {
	switch {
	case target == 0:
		return "none"
	case met:
		return fmt.Sprintf("%s %g, met", relation, target)
	default:
		return fmt.Sprintf("%s %g, MISSED", relation, target)
	}
}

func (t table) row(name string, c comparison, target string) {
	fmt.Fprintf(t, "%s\t%s\t%s\t%.2f\t%s\n", name, rounded(c.first), rounded(c.second), c.ratio, target)
}

func rounded(d time.Duration) time.Duration {
	if d > 10*time.Millisecond {
		return d.Round(100 * time.Microsecond)
	}
	return d.Round(time.Microsecond)
}
