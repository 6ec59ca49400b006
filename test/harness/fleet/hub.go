package fleet

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	clusterv1alpha1 "github.com/karmada-io/karmada/pkg/apis/cluster/v1alpha1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/dragoman-io/dragoman/test/harness"
)

// startHub starts the hub's API server with Karmada's kinds, aggregated API and admission webhook.
func (f *Fleet) startHub(ctx context.Context, crds []*harness.CRD) (err error) {
	proxyArgs, err := f.frontProxyArgs()
	if err != nil {
		return err
	}
	if f.Hub, err = f.Sandbox.StartCluster(ctx, harness.ClusterOptions{Name: "hub", APIServerArgs: proxyArgs}); err != nil {
		return err
	}
	f.hubProcesses = append(f.hubProcesses, f.Hub.APIServer)
	if f.Karmada, err = f.Hub.User("system:karmada", "system:masters"); err != nil {
		return err
	}
	webhook := harness.FreePort()
	own, err := f.karmadaCRDs(webhook)
	if err != nil {
		return err
	}
	if err := f.Hub.InstallCRDs(ctx, append(own, crds...)...); err != nil {
		return err
	}
	for _, name := range []string{"namespace.yaml", "cluster-proxy-admin-rbac.yaml"} {
		if err := f.applyManifest(ctx, name); err != nil {
			return err
		}
	}
	if err := f.startAggregatedAPI(ctx); err != nil {
		return err
	}
	return f.startWebhook(ctx, webhook)
}

// frontProxyArgs let the hub pass its callers' identities on to the aggregated API.
func (f *Fleet) frontProxyArgs() ([]string, error) {
	const user = "front-proxy"
	pair, err := f.Sandbox.CA.IssueClient(filepath.Join(f.Sandbox.Dir, user), user)
	return []string{
		"--proxy-client-cert-file=" + pair.CertFile,
		"--proxy-client-key-file=" + pair.KeyFile,
		"--requestheader-client-ca-file=" + f.Sandbox.CA.File,
		"--requestheader-allowed-names=" + user,
		"--requestheader-username-headers=X-Remote-User",
		"--requestheader-group-headers=X-Remote-Group",
		"--requestheader-extra-headers-prefix=X-Remote-Extra-",
	}, err
}

// karmadaCRDs reads Karmada's CRDs, and points the conversion of bindings at its webhook.
func (f *Fleet) karmadaCRDs(webhook harness.Port) ([]*harness.CRD, error) {
	crds, err := harness.ReadCRDs(filepath.Join(f.source, "charts", "karmada", "_crds", "bases"))
	url := "https://" + webhook.Address() + "/convert"
	for _, crd := range crds {
		if strings.HasSuffix(crd.Spec.Names.Kind, "ResourceBinding") {
			crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
				Strategy: apiextensionsv1.WebhookConverter,
				Webhook: &apiextensionsv1.WebhookConversion{
					ClientConfig:             &apiextensionsv1.WebhookClientConfig{URL: &url, CABundle: f.Sandbox.CA.PEM},
					ConversionReviewVersions: []string{"v1"},
				},
			}
		}
	}
	return crds, err
}

// applyManifest applies a file of Karmada's artifacts/deploy, after replacing each old string with its new one.
func (f *Fleet) applyManifest(ctx context.Context, name string, oldNew ...string) error {
	content, err := os.ReadFile(filepath.Join(f.source, "artifacts", "deploy", name))
	if err != nil {
		return err
	}
	oldNew = append(oldNew, "{{caBundle}}", base64.StdEncoding.EncodeToString(f.Sandbox.CA.PEM))
	return f.Hub.Apply(ctx, "", strings.NewReplacer(oldNew...).Replace(string(content)))
}

func (f *Fleet) startWebhook(ctx context.Context, port harness.Port) error {
	dir := filepath.Join(f.Sandbox.Dir, "karmada-webhook")
	if _, err := f.Sandbox.CA.IssueServer(dir); err != nil {
		return err
	}
	_, err := f.startComponent(ctx, "webhook", harness.Probe(f.Sandbox.CA.HTTPClient(), "https://"+port.Address()+"/readyz/"),
		featureGates, "--bind-address=127.0.0.1", "--secure-port="+port.String(), "--cert-dir="+dir,
		"--metrics-bind-address=0", "--health-probe-bind-address=0")
	if err != nil {
		return err
	}
	return f.applyManifest(ctx, "webhook-configuration.yaml",
		"karmada-webhook.karmada-system.svc:443", port.Address(),
		// A loaded machine can take longer than Karmada allows.
		"timeoutSeconds: 3\n", "timeoutSeconds: 30\n")
}

const aggregatedAPIService = `
apiVersion: v1
kind: Service
metadata: {name: karmada-aggregated-apiserver, namespace: karmada-system}
spec: {type: ExternalName, externalName: 127.0.0.1}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1alpha1.cluster.karmada.io}
spec:
  group: cluster.karmada.io
  version: v1alpha1
  groupPriorityMinimum: 2000
  versionPriority: 10
  service: {name: karmada-aggregated-apiserver, namespace: karmada-system, port: %d}
  caBundle: %s
`

func (f *Fleet) startAggregatedAPI(ctx context.Context) error {
	etcd, err := f.Sandbox.Etcd(ctx)
	if err != nil {
		return err
	}
	pair, err := f.Sandbox.CA.IssueServer(filepath.Join(f.Sandbox.Dir, "karmada-aggregated-apiserver"), "karmada-aggregated-apiserver.karmada-system.svc")
	if err != nil {
		return err
	}
	port := harness.FreePort()
	_, err = f.startComponent(ctx, "aggregated-apiserver", harness.Probe(f.Sandbox.CA.HTTPClient(), "https://"+port.Address()+"/readyz"),
		"--authentication-kubeconfig="+f.Karmada.Kubeconfig, "--authorization-kubeconfig="+f.Karmada.Kubeconfig,
		"--bind-address=127.0.0.1", "--secure-port="+port.String(),
		"--tls-cert-file="+pair.CertFile, "--tls-private-key-file="+pair.KeyFile,
		"--etcd-servers="+etcd, "--etcd-prefix=/karmada", "--enable-priority-and-fairness=false",
		"--feature-gates=SizeBasedListCostEstimate=false")
	if err != nil {
		return err
	}
	if err := f.Hub.Apply(ctx, "", fmt.Sprintf(aggregatedAPIService, port, base64.StdEncoding.EncodeToString(f.Sandbox.CA.PEM))); err != nil {
		return err
	}
	return harness.Poll(ctx, func() error { return f.Hub.Client.List(ctx, &clusterv1alpha1.ClusterList{}) })
}
