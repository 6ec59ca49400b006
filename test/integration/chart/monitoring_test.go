package chart_test

import (
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/dragoman-io/dragoman/test/harness"
	"github.com/dragoman-io/dragoman/test/harness/chart"
)

const monitored = "monitoring.alerts=true,monitoring.dashboard=true,monitoring.podMonitor=true,monitoring.labels.release=prom,networkPolicy.enabled=false"

type prometheusRule struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Groups []struct {
			Rules []struct {
				Expr        string            `json:"expr"`
				Annotations map[string]string `json:"annotations"`
			} `json:"rules"`
		} `json:"groups"`
	} `json:"spec"`
}

type podMonitor struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Selector  metav1.LabelSelector `json:"selector"`
		Endpoints []struct {
			Port string `json:"port"`
		} `json:"podMetricsEndpoints"`
	} `json:"spec"`
}

func render(t *testing.T, mode string, values ...string) chart.Manifest {
	manifest, err := chart.Render(t.Context(), mode, values...)
	harness.Must(t, err)
	return manifest
}

func alertQueries(t *testing.T, manifest chart.Manifest) (queries []query) {
	for _, rule := range one[prometheusRule](t, manifest, "PrometheusRule").Spec.Groups[0].Rules {
		queries = append(queries, query{rule.Expr, rule.Annotations["summary"] + rule.Annotations["description"]})
	}
	return queries
}

func dashboardQueries(t *testing.T, manifest chart.Manifest) (queries []query) {
	var dashboard struct {
		Panels []struct {
			Targets []struct{ Expr, LegendFormat string }
		}
	}
	harness.Must(t, json.Unmarshal([]byte(one[corev1.ConfigMap](t, manifest, "ConfigMap").Data["dragoman.json"]), &dashboard))
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, query{strings.ReplaceAll(target.Expr, "$__rate_interval", "5m"), target.LegendFormat})
		}
	}
	return queries
}

func TestAlertsAndDashboardUseMetricsThatExist(t *testing.T) {
	t.Parallel()
	servers := startBusyServers(t)
	all := exposition{}
	for mode, server := range servers {
		alerts := alertQueries(t, render(t, mode, monitored))
		harness.Eventually(t, mode+" has what its alerts read", func() error {
			exposed, err := scrape(t.Context(), server.MetricsURL)
			maps.Copy(all, exposed)
			return errors.Join(err, exposed.check(alerts...))
		})
	}
	harness.Must(t, all.check(dashboardQueries(t, render(t, "agent", monitored))...))

	for _, wrong := range []query{
		{"dragoman_redy", ""}, {"sum(dragoman_ready", ""}, {`dragoman_ready{pool="a"}`, ""}, {"sum by (pool) (dragoman_ready)", ""},
		{`dragoman_live_rules{state="broken"}`, ""}, {"dragoman_ready_bucket", ""}, {"sum(dragoman_live_rules)", "{{ $labels.state }}"},
	} {
		if all.check(wrong) == nil {
			t.Errorf("the check lets %v through", wrong)
		}
	}
}

// startBusyServers gives both servers some work, since a series appears with its first use.
func startBusyServers(t *testing.T) map[string]*harness.Daemon {
	ctx := t.Context()
	karmada, err := harness.Karmada.Source(ctx)
	harness.Must(t, err)
	own, err := harness.SandboxFor(t).StartCluster(ctx, harness.ClusterOptions{CRDs: []string{filepath.Join(karmada, "charts/karmada/_crds/bases/config")}})
	harness.Must(t, err)
	servers := map[string]*harness.Daemon{}
	for _, mode := range []string{"serve", "agent"} {
		servers[mode], err = own.Sandbox.StartDragoman(ctx, mode, own.Account, "--instance="+mode, "--shutdown-delay=0s")
		harness.Must(t, err)
		harness.Eventually(t, mode+" has answered an admission request", func() error {
			_, err := own.Kubectl(ctx, pool, "create", "--dry-run=server", "-f", "-")
			exposed, scrapeErr := scrape(ctx, servers[mode].MetricsURL)
			return errors.Join(err, scrapeErr, exposed.check(query{expr: "dragoman_admission_duration_seconds_count"}))
		})
	}
	harness.Must(t, own.Apply(ctx, "", pool))
	_, err = harness.Dragoman(ctx, "verify", "--url", servers["serve"].URL+"/interpret", "--ca-file", filepath.Join(servers["serve"].CertDir, "ca.crt"),
		"--timeout=1m", "-f", harness.RepoPath("artifacts", "examples", "cloneset.yaml"))
	harness.Must(t, err)
	return servers
}

const pool = `{apiVersion: dragoman.io/v1alpha1, kind: CapacityPool, metadata: {name: cpu},
 spec: {selectors: [{matchLabels: {team: ml}}], quota: {hard: {requests.cpu: "8"}}}}`

func TestTheAlertsWatchWhatThePodMonitorScrapes(t *testing.T) {
	t.Parallel()
	manifest := render(t, "serve", monitored)
	monitor, pod := one[podMonitor](t, manifest, "PodMonitor"), one[appsv1.Deployment](t, manifest, "Deployment").Spec.Template
	if !labels.SelectorFromSet(monitor.Spec.Selector.MatchLabels).Matches(labels.Set(pod.Labels)) ||
		!slices.ContainsFunc(pod.Spec.Containers[0].Ports, func(p corev1.ContainerPort) bool { return p.Name == monitor.Spec.Endpoints[0].Port }) {
		t.Errorf("the PodMonitor misses the pods: %+v", monitor.Spec)
	}
	harness.Must(t, harness.Equal("prom", monitor.Metadata.Labels["release"]))
	harness.Must(t, harness.Equal("prom", one[prometheusRule](t, manifest, "PrometheusRule").Metadata.Labels["release"]))

	// The operator names a PodMonitor's job after its namespace and name.
	for selector, manifest := range map[string]chart.Manifest{
		`{job="` + monitor.Metadata.Namespace + "/" + monitor.Metadata.Name + `"`: manifest,
		`{app="mine"`: render(t, "agent", monitored, `monitoring.selector=app="mine"`),
	} {
		for _, alert := range alertQueries(t, manifest) {
			if strings.Count(alert.expr, selector) != strings.Count(alert.expr, "dragoman_") {
				t.Errorf("not every metric has %s in %s", selector, alert.expr)
			}
		}
	}
}

func TestMonitoringIsOffUntilAskedFor(t *testing.T) {
	t.Parallel()
	for _, manifest := range []chart.Manifest{render(t, "serve"), render(t, "agent"), render(t, "hub", monitored)} {
		harness.Must(t, harness.Equal(0, len(manifest.Only("PodMonitor", "PrometheusRule", "ConfigMap"))))
	}
	if _, err := chart.Render(t.Context(), "serve", "monitoring.podMonitor=true"); err == nil || !strings.Contains(err.Error(), "networkPolicy.scrapers") {
		t.Errorf("a PodMonitor that the network policy shuts out: got %v", err)
	}
}
