package main

import (
	"context"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/fleet"
	"github.com/dragoman-io/dragoman/test/harness/sample"
)

// workloads divides a CloneSet and places a PyTorchJob.
func workloads(ctx context.Context, f *fleet.Fleet) ([]step, error) {
	if err := f.AwaitRegistered(ctx, sample.CloneSet, configv1alpha1.InterpreterOperationReviseReplica); err != nil {
		return nil, err
	}
	for _, name := range []string{"cloneset.yaml", "pytorchjob.yaml"} {
		if err := sample.Apply(ctx, f.Hub, "default", name); err != nil {
			return nil, err
		}
	}
	err := harness.Poll(ctx, func() error {
		ready, err := f.Hub.Kubectl(ctx, "", "get", "cloneset/shop", "pytorchjob/train", "--output",
			"jsonpath={.items[*].status.readyReplicas} {.items[*].status.replicaStatuses.Worker.active}")
		if err != nil {
			return err
		}
		return harness.Equal("6 3", ready)
	})
	return workloadSteps, err
}

var workloadSteps = []step{
	{"See the members, and what Dragoman registered", []string{
		"hub get clusters",
		"hub get resourceinterpreterwebhookconfiguration dragoman -o yaml",
	}},
	{"A CloneSet of 6 runs as 4 and 2 with its ConfigMap and Secret, and the hub adds up its status", []string{
		"member1 get cloneset/shop configmap/shop-settings secret/shop-login",
		"member2 get cloneset/shop configmap/shop-settings secret/shop-login",
		"hub get cloneset shop",
	}},
	{"Scale it on the hub", []string{
		`hub patch cloneset shop --type merge -p '{"spec": {"replicas": 9}}'`,
		"member1 get cloneset shop",
	}},
	{"A PyTorchJob is scheduled by its components", []string{
		"hub get resourcebinding train-pytorchjob -o yaml",
	}},
	{"Add a rule, with no restart, that lets members keep a field", []string{
		"hub apply -f " + shellQuote(harness.RepoPath("artifacts", "examples", "retain-rule.yaml")),
		"hub get interpreterrules",
	}},
}
