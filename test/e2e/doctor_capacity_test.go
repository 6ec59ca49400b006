//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

func TestDoctorSeesCapacityFaults(t *testing.T) {
	t.Parallel()
	team := newTenant(t)
	pool := team.dividedPool(8, 1, 7)
	claim := team.claim(hub, "large", fmt.Sprintf("{pool: %s, claim: {cpu: 4}, units: 2}", pool.name))
	team.place(claim, weighted(1, 1))
	doctorFinds(t, team.namespace, nil, "error claim-starved large")

	// With the whole pool in each member, the claim is no longer starved.
	team.place(pool, fleet.Duplicated(fleet.Member1, fleet.Member2))
	team.place(team.deployment(hub, 1, "annotations: {dragoman.io/dependencies: CapacityClaim/large}"), fleet.Duplicated(fleet.Member1))
	doctorFinds(t, team.namespace, nil, "error claim-divided-dependency large")
	harness.Eventually(t, "doctor names the pool", func() error {
		// Text shows only the first few of each finding, and other tests have pools too.
		out, _ := runDoctor(t, "-o", "json")
		return harness.Equal(true, strings.Contains(out, "Duplicated by ClusterPropagationPolicy "+pool.bindingName()))
	})
}
