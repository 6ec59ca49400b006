package chart_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/VictoriaMetrics/metricsql"
	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// query is PromQL, and the text in which the labels of its result are shown.
type query struct{ expr, text string }

// exposition is what a server's /metrics holds, by name.
type exposition map[string]*dto.MetricFamily

var shownLabel = regexp.MustCompile(`{{ *(?:\$labels\.)?(\w+) *}}`)

func scrape(ctx context.Context, url string) (exposition, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	return parser.TextToMetricFamilies(response.Body)
}

// check fails unless there are queries, and they name only metrics, labels and values that exist.
func (e exposition) check(queries ...query) error {
	if len(queries) == 0 {
		return errors.New("there are no queries")
	}
	var errs []error
	for _, q := range queries {
		if err := e.checkQuery(q); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", q.expr, err))
		}
	}
	return errors.Join(errs...)
}

func (e exposition) checkQuery(q query) error {
	parsed, err := metricsql.Parse(q.expr)
	if err != nil {
		return err
	}
	var (
		errs []error
		// left holds the labels that the result still has. Children are visited before their parents.
		left []string
	)
	need := func(label string) {
		if !slices.Contains(left, label) {
			errs = append(errs, fmt.Errorf("the label %s is not among %v", label, left))
		}
	}
	metricsql.VisitAll(parsed, func(node metricsql.Expr) {
		switch node := node.(type) {
		case *metricsql.MetricExpr:
			left, err = e.labelsOf(node.LabelFilterss[0])
			errs = append(errs, err)
		case *metricsql.AggrFuncExpr:
			for _, label := range node.Modifier.Args {
				need(label)
			}
			if node.Name != "topk" {
				left = node.Modifier.Args
			}
		}
	})
	for _, match := range shownLabel.FindAllStringSubmatch(q.text, -1) {
		need(match[1])
	}
	return errors.Join(errs...)
}

// labelsOf returns the labels of the metric that a selector names first, and checks its other filters.
func (e exposition) labelsOf(filters []metricsql.LabelFilter) ([]string, error) {
	name, names := filters[0].Value, []string{"job", "instance"}
	family := e[name]
	if base := name[:max(strings.LastIndex(name, "_"), 0)]; e[base].GetType() == dto.MetricType_HISTOGRAM {
		family = e[base]
		if name == base+"_bucket" {
			names = append(names, "le")
		} else if name != base+"_count" && name != base+"_sum" {
			family = nil
		}
	}
	if family == nil {
		return nil, fmt.Errorf("no metric is called %s", name)
	}
	for _, label := range family.GetMetric()[0].GetLabel() {
		names = append(names, label.GetName())
	}
	for _, filter := range filters[1:] {
		// Values such as "panic" cannot be brought about here, so the metric's help vouches for them.
		if filter.Label != "job" && (!slices.Contains(names, filter.Label) || !strings.Contains(family.GetHelp(), filter.Value)) {
			return nil, fmt.Errorf("%s has no %s of %q", name, filter.Label, filter.Value)
		}
	}
	return names, nil
}
