package chart

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/test/harness"
)

// podFlags only make sense in a pod. The harness gives its own in their place.
var podFlags = []string{
	"--bind-address", "--secure-port", "--health-probe-bind-address", "--metrics-bind-address",
	"--kubeconfig", "--advertise-url", "--advertise-service",
}

// localArgs turns a container's arguments into those of a local process.
func (d *Deployment) localArgs(container []string) ([]string, error) {
	var args []string
	for _, arg := range container {
		flag, path, _ := strings.Cut(arg, "=")
		if flag == "--rules" && strings.HasPrefix(path, "/etc/dragoman/") {
			file, err := d.mountRules(filepath.Base(path))
			if err != nil {
				return nil, err
			}
			arg = "--rules=" + file
		}
		if !slices.Contains(podFlags, flag) {
			args = append(args, arg)
		}
	}
	return args, nil
}

func (d *Deployment) mountRules(key string) (string, error) {
	rules, err := One[corev1.ConfigMap](d.manifest, "ConfigMap")
	if err != nil {
		return "", err
	}
	dir, err := d.cluster.Sandbox.NewDir("rules")
	if err != nil {
		return "", err
	}
	file := filepath.Join(dir, key)
	return file, os.WriteFile(file, []byte(rules.Data[key]), 0o600)
}

// namespace is kept from the members, where it belongs to the agent.
const namespace = `
apiVersion: v1
kind: Namespace
metadata:
  name: ` + Namespace + `
  labels: {namespace.karmada.io/skip-auto-propagation: "true"}`

// grantAccess applies the RBAC that the replicas run under. For serve, that is the hub release.
func (d *Deployment) grantAccess(ctx context.Context, values []string) (err error) {
	manifest := d.manifest
	if d.mode == "serve" {
		if manifest, err = Render(ctx, "hub", values...); err != nil {
			return err
		}
	}
	if err := d.cluster.Apply(ctx, "", namespace); err != nil {
		return err
	}
	if err := d.cluster.ApplyObjects(ctx, Namespace, manifest.Hooks(false).Access()...); err != nil {
		return err
	}
	return awaitAccess(ctx, d.Account)
}

// awaitAccess waits until the authorizer has seen both an account's ClusterRole and its Role.
func awaitAccess(ctx context.Context, account *harness.Account) error {
	rights := []authorizationv1.ResourceAttributes{
		{Verb: "list", Group: "admissionregistration.k8s.io", Resource: "validatingwebhookconfigurations"},
		{Verb: "get", Group: "coordination.k8s.io", Resource: "leases", Namespace: Namespace, Name: leaseOf(account)},
	}
	return harness.Poll(ctx, func() error {
		for _, right := range rights {
			review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &right}}
			if err := account.Client.Create(ctx, review); err != nil {
				return err
			}
			if !review.Status.Allowed {
				return fmt.Errorf("%s may not %s %s", account.Username, right.Verb, right.Resource)
			}
		}
		return nil
	})
}

func leaseOf(account *harness.Account) string {
	return strings.TrimSuffix(account.Username[strings.LastIndex(account.Username, ":")+1:], "-unregister")
}

// Uninstall does what `helm uninstall` leads to: it stops the replicas, and
// runs the hook's command with the hook's own rights.
func (d *Deployment) Uninstall(ctx context.Context) error {
	if err := d.Stop(); err != nil {
		return err
	}
	job, err := One[batchv1.Job](d.manifest.Hooks(true), "Job")
	if err != nil {
		return err
	}
	account, pod := d.Account, job.Spec.Template.Spec
	if d.mode == "agent" {
		if account, err = d.cluster.ServiceAccount(Namespace, pod.ServiceAccountName); err != nil {
			return err
		}
		if err := d.cluster.ApplyObjects(ctx, Namespace, d.manifest.Hooks(true).Access()...); err != nil {
			return err
		}
		if err := awaitAccess(ctx, account); err != nil {
			return err
		}
	}
	args, err := d.localArgs(pod.Containers[0].Args)
	if err != nil {
		return err
	}
	_, err = harness.Dragoman(ctx, append(args, "--kubeconfig="+account.Kubeconfig)...)
	return err
}
