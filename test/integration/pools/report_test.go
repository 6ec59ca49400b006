package pools_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

func TestWhatAUserSees(t *testing.T) {
	t.Parallel()
	a, _ := newPool(t, "seen", "cpu: 4")
	a.claim("first", "seen", "cpu: 3")
	a.await("first", "Granted Idle cpu=3")
	a.claim("second", "seen", "cpu: 2")
	a.await("second", "PoolExhausted Idle")

	table := strings.Join(strings.Fields(a.kubectl("get", "capacityclaims")+a.kubectl("get", "capacitypool", "seen")+a.kubectl("explain", "capacityclaim.spec.units")), " ")
	for _, want := range []string{"first seen cpu=3 cpu=3 Granted False", "second seen cpu=2 PoolExhausted False cpu=2", "seen cpu=4 cpu=3 cpu=1 1 1 Active", "equal parts"} {
		if !strings.Contains(table, want) {
			t.Errorf("kubectl does not show %q: %s", want, table)
		}
	}
	harness.Eventually(t, "the leader has the pool's metrics", func() error {
		_, err := leaderWith(
			`dragoman_pool_size{pool="seen",resource="requests.cpu"} 4`,
			`dragoman_pool_granted{pool="seen",resource="requests.cpu"} 3`,
			`dragoman_pool_waiting_claims{pool="seen"} 1`)
		return err
	})

	a.kubectl("delete", "capacityclaim", "first")
	a.await("second", "Granted Idle cpu=2")
	harness.Eventually(t, "each change has one Event", func() error {
		var events corev1.EventList
		harness.Must(t, cluster.Client.List(t.Context(), &events, client.InNamespace(a.name)))
		var got []string
		for _, event := range events.Items {
			got = append(got, fmt.Sprint(event.InvolvedObject.Name, " ", event.Type, " ", event.Reason))
		}
		slices.Sort(got)
		return harness.Equal([]string{"first Normal Granted", "second Normal Granted", "second Warning PoolExhausted"}, got)
	})

	a.awaitLimit("2")
	recorder := cluster.Record(t)
	harness.Consistently(t, longEnough, "nothing is written at rest", func() error {
		return recorder.Requests().By(agents.Account.Username).Writes().In(a.name).To("capacityclaims", "resourcequotas").None()
	})
	// Events and quotas are refused in a namespace that is being deleted, whatever the rights.
	harness.Must(t, cluster.History(t).By(agents.Account.Username).Forbidden().Where(func(r harness.Request) bool {
		return r.Verb != "create" || r.Namespace == a.name
	}).None())
}

// leaderWith returns the replica that serves some lines of metrics, which only a leader does.
func leaderWith(lines ...string) (*harness.Daemon, error) {
	for _, replica := range agents.Replicas {
		response, err := http.Get(replica.MetricsURL)
		if err != nil {
			return nil, err
		}
		body, err := io.ReadAll(response.Body)
		if err = errors.Join(err, response.Body.Close()); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(lines, func(line string) bool { return !strings.Contains(string(body), line+"\n") }) {
			return replica, nil
		}
	}
	return nil, fmt.Errorf("no replica serves %q", lines)
}

func TestTheExampleIsGranted(t *testing.T) {
	t.Parallel()
	vision := team{t, "vision"}
	vision.kubectl("apply", "--filename", harness.RepoPath("artifacts", "examples", "pool.yaml"))
	vision.await("train", "Granted Idle cpu=16,nvidia.com/gpu=4")
	vision.awaitLimit("16")
}
