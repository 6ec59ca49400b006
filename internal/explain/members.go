package explain

import (
	"errors"
	"fmt"
	"io"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// memberReports is one document of the status file.
type memberReports struct {
	// about is a binding's spec.resource. Without one, the items are for every object.
	about document.Value
	items []workv1alpha2.AggregatedStatusItem
}

// readReports takes ResourceBindings, or the items of one's status.aggregatedStatus.
func readReports(path string, stdin io.Reader) (all []memberReports, _ error) {
	documents, err := manifest.Read([]string{path}, stdin)
	if err != nil {
		return nil, err
	}
	if len(documents) == 0 {
		return nil, errors.New("--status-file holds no documents")
	}
	for _, doc := range documents {
		var reports memberReports
		switch kind := doc.Get("kind"); {
		case kind.Is("ResourceBinding") || kind.Is("ClusterResourceBinding"):
			reports.about = doc.Get("spec", "resource")
			err = document.Decode(doc.Get("status", "aggregatedStatus"), &reports.items)
		case doc.Get("clusterName").Exists():
			// Items are typed by hand, and a mistyped key would pass for a member that has not reported.
			reports.items = make([]workv1alpha2.AggregatedStatusItem, 1)
			err = manifest.DecodeStrict(doc.AsRoot(), &reports.items[0]).ToAggregate()
		default:
			err = errors.New("expected a ResourceBinding, or an item with clusterName and status")
		}
		if err != nil {
			return nil, doc.Locate(err)
		}
		all = append(all, reports)
	}
	return all, nil
}

// reportsOn leaves out the bindings of other objects.
func (in *inputs) reportsOn(object document.Value) (items []workv1alpha2.AggregatedStatusItem, _ error) {
	documents, bindings := 0, 0
	for _, reports := range in.reports {
		if reports.about.Exists() {
			if !names(object, reports.about, reports.about) {
				continue
			}
			bindings++
		}
		documents, items = documents+1, append(items, reports.items...)
	}
	switch {
	case documents == 0:
		return nil, errors.New("--status-file has no binding for an object of the same apiVersion, kind and name")
	case bindings > 1:
		return nil, fmt.Errorf("--status-file has %d bindings for an object of this kind and name: keep one, or give the object's namespace", bindings)
	}
	return items, nil
}

// copyOf returns the member's copy of an object.
func (in *inputs) copyOf(object document.Value) ([]byte, error) {
	var copies [][]byte
	for _, observed := range in.observed {
		if names(object, observed.Value, observed.Get("metadata")) {
			copies = append(copies, observed.Raw())
		}
	}
	switch len(copies) {
	case 0:
		return nil, errors.New("--observed-file has no object of the same apiVersion, kind and name")
	case 1:
		return copies[0], nil
	default:
		return nil, fmt.Errorf("--observed-file has %d objects of this kind and name: keep one, or give the object's namespace", len(copies))
	}
}

// names reports whether an object has the apiVersion and kind of typed, and the name and namespace of named.
// A manifest that leaves its namespace to kubectl matches any.
func names(object, typed, named document.Value) bool {
	same := func(a, b document.Value, key string) bool { return document.Equal(a.Get(key), b.Get(key)) }
	metadata := object.Get("metadata")
	return same(object, typed, "apiVersion") && same(object, typed, "kind") &&
		same(metadata, named, "name") && (same(metadata, named, "namespace") || metadata.Get("namespace").Empty())
}
