package kueue

import (
	"context"
	"encoding/base64"
	"os"
	"path/filepath"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/dragoman-io/dragoman/test/harness"
)

// endpoint is Kueue's webhook server, as the API server sees it.
type endpoint struct {
	url string
	ca  []byte
}

// converted are the kinds whose conversion webhook Kueue insists on finding.
var converted = []string{"LocalQueue", "ClusterQueue", "Workload", "Cohort", "MultiKueueCluster"}

func install(ctx context.Context, cluster *harness.Cluster, server endpoint) error {
	crds, err := CRDs(ctx)
	if err != nil {
		return err
	}
	for _, crd := range crds {
		if slices.Contains(converted, crd.Spec.Names.Kind) {
			crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
				Strategy: apiextensionsv1.WebhookConverter,
				Webhook: &apiextensionsv1.WebhookConversion{
					ClientConfig:             &apiextensionsv1.WebhookClientConfig{URL: new(server.url + "/convert"), CABundle: server.ca},
					ConversionReviewVersions: []string{"v1"},
				},
			}
		}
	}
	if err := cluster.InstallCRDs(ctx, crds...); err != nil {
		return err
	}
	configurations, err := webhookConfigurations(ctx, server)
	if err != nil {
		return err
	}
	return cluster.ApplyObjects(ctx, "", configurations...)
}

// webhookConfigurations returns Kueue's own, pointed at the server.
func webhookConfigurations(ctx context.Context, server endpoint) ([]*unstructured.Unstructured, error) {
	source, err := tool.Source(ctx)
	if err != nil {
		return nil, err
	}
	content, err := os.ReadFile(filepath.Join(source, "config", "components", "webhook", "manifests.yaml"))
	if err != nil {
		return nil, err
	}
	configurations, err := harness.Objects(string(content))
	for _, configuration := range configurations {
		configuration.SetName("kueue-" + configuration.GetName())
		for _, item := range configuration.Object["webhooks"].([]any) {
			hook := item.(map[string]any)
			path, _, _ := unstructured.NestedString(hook, "clientConfig", "service", "path")
			hook["clientConfig"] = map[string]any{"url": server.url + path, "caBundle": base64.StdEncoding.EncodeToString(server.ca)}
			hook["namespaceSelector"] = map[string]any{"matchLabels": map[string]any{NamespaceLabel: "true"}}
			hook["timeoutSeconds"] = int64(30)
		}
	}
	return configurations, err
}
