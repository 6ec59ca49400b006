package main

import (
	"context"
	"os"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
)

// sharedGPUs takes the first step of docs/sharing-gpus.md.
func sharedGPUs(ctx context.Context, f *fleet.Fleet) ([]step, error) {
	if err := f.AwaitRegistered(ctx, v1alpha1.GroupVersion.WithKind("CapacityPool"), configv1alpha1.InterpreterOperationReviseReplica); err != nil {
		return nil, err
	}
	manifest, err := os.ReadFile(harness.RepoPath("artifacts", "examples", "gpu-teams.yaml"))
	if err != nil {
		return nil, err
	}
	if err := f.Hub.Apply(ctx, "", string(manifest)); err != nil {
		return nil, err
	}
	err = harness.Poll(ctx, func() error {
		granted, err := f.Hub.Kubectl(ctx, "", "get", "capacitypool", "gpus", "--output", "jsonpath={.status.summary.granted}")
		if err != nil {
			return err
		}
		return harness.Equal("nvidia.com/gpu=13", granted)
	})
	return gpuSteps, err
}

var gpuSteps = []step{
	{"Two teams share a pool of 16 GPUs, which the members enforce as 12 and 4", []string{
		"hub get capacitypools",
		"hub get capacityclaims -n vision",
		"member1 get capacityclaims -A",
	}},
	{"Ask for more than member2 has; docs/sharing-gpus.md goes on from here", []string{
		`hub patch capacityclaim train -n vision --type merge -p '{"spec": {"claim": {"nvidia.com/gpu": 12}, "units": 12}}'`,
		"hub get capacityclaims -n vision",
	}},
}
