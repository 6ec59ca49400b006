package fleet

import (
	"context"

	"github.com/dragoman-io/dragoman/test/harness"
)

const featureGates = "--feature-gates=MultiplePodTemplatesScheduling=true"

func (f *Fleet) buildKarmada(ctx context.Context) (err error) {
	if f.source, err = harness.Karmada.Source(ctx); err != nil {
		return err
	}
	f.binaries = map[string]string{}
	for _, name := range []string{"controller-manager", "scheduler", "webhook", "aggregated-apiserver", "karmadactl"} {
		if f.binaries[name], err = harness.Karmada.Binary(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

func (f *Fleet) startComponent(ctx context.Context, name string, ready func(context.Context) error, args ...string) (*harness.Process, error) {
	process, err := f.Sandbox.Start(ctx, harness.Command{
		Name: "karmada-" + name, Path: f.binaries[name], Ready: ready,
		Args: append(args, "--kubeconfig="+f.Karmada.Kubeconfig, "--kube-api-qps=500", "--kube-api-burst=1000"),
	})
	f.hubProcesses = append(f.hubProcesses, process)
	return process, err
}

func (f *Fleet) startKarmadaControllers(ctx context.Context) (err error) {
	if _, err := f.startController(ctx, "scheduler"); err != nil {
		return err
	}
	f.ControllerManager, err = f.startController(ctx, "controller-manager", "--cluster-status-update-frequency=3s")
	return err
}

func (f *Fleet) startController(ctx context.Context, name string, args ...string) (*harness.Process, error) {
	health := harness.FreePort()
	return f.startComponent(ctx, name, harness.Probe(nil, "http://"+health.Address()+"/healthz"), append(args,
		featureGates,
		"--leader-elect=false",
		"--health-probe-bind-address="+health.Address(),
		"--metrics-bind-address="+harness.FreePort().Address(),
		// By default a retry can wait a quarter of an hour.
		"--rate-limiter-max-delay=5s",
	)...)
}
