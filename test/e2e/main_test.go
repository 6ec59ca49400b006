//go:build e2e

package e2e

import (
	"context"
	"testing"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

// The shared fleet, and short names for its clusters.
var (
	theFleet              *fleet.Fleet
	hub, member1, member2 *harness.Cluster
)

// extension is what one file adds to the shared fleet. Every field is optional.
type extension struct {
	// crds are installed on the hub and both members.
	crds func(context.Context) ([]*harness.CRD, error)
	// prepare runs when the API servers are up, before Karmada's controllers start.
	prepare func(context.Context, *fleet.Fleet) error
	// values are Helm values for `dragoman serve`, as for --set.
	values []string
	// setUp runs when the members have joined, before any test.
	setUp func(context.Context, *fleet.Fleet) error
}

var extensions []extension

// extend registers an extension. Call it from init.
func extend(e extension) { extensions = append(extensions, e) }

func TestMain(m *testing.M) { harness.Main(m, setUp) }

func setUp(ctx context.Context, box *harness.Sandbox) error {
	crds, err := allCRDs(ctx)
	if err != nil {
		return err
	}
	if theFleet, err = fleet.Start(ctx, box, fleet.Options{CRDs: crds, Prepare: prepare}); err != nil {
		return err
	}
	for _, e := range extensions {
		if e.setUp != nil {
			if err := e.setUp(ctx, theFleet); err != nil {
				return err
			}
		}
	}
	return nil
}

func allCRDs(ctx context.Context) ([]*harness.CRD, error) {
	var all []*harness.CRD
	for _, e := range extensions {
		if e.crds != nil {
			crds, err := e.crds(ctx)
			if err != nil {
				return nil, err
			}
			all = append(all, crds...)
		}
	}
	return all, nil
}

func prepare(ctx context.Context, f *fleet.Fleet) error {
	hub, member1, member2 = f.Hub, f.Members[0], f.Members[1]
	for _, e := range extensions {
		if e.prepare != nil {
			if err := e.prepare(ctx, f); err != nil {
				return err
			}
		}
	}
	return nil
}
