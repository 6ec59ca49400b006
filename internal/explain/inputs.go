package explain

import (
	"errors"
	"fmt"
	"slices"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"

	"github.com/dragoman-io/dragoman/internal/compare"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// inputs are what some operations need beside the object.
type inputs struct {
	Options
	operation interpreter.Operation
	observed  []manifest.Document
	reports   []workv1alpha2.AggregatedStatusItem
	karmada   *compare.Karmada
}

func readInputs(options Options) (in *inputs, err error) {
	in = &inputs{Options: options}
	if options.Operation != "" {
		if in.operation, err = interpreter.ParseOperation(options.Operation); err != nil {
			return nil, err
		}
		if flag := in.missingFlag(in.operation); flag != "" {
			return nil, fmt.Errorf("%s needs %s", in.operation, flag)
		}
	}
	paths := slices.Concat(options.Files, options.Rules.Paths, options.Customizations, []string{options.ObservedFile, options.StatusFile})
	if len(slices.DeleteFunc(paths, func(path string) bool { return path != manifest.Stdin })) > 1 {
		return nil, errors.New("only one input can be standard input")
	}
	if options.ObservedFile != "" {
		if in.observed, err = manifest.Read([]string{options.ObservedFile}, options.Rules.Stdin); err != nil {
			return nil, err
		}
	}
	if options.StatusFile != "" {
		err = in.readReports()
	}
	return in, err
}

// readReports takes a ResourceBinding, or the items of its status.aggregatedStatus.
func (in *inputs) readReports() error {
	documents, err := manifest.Read([]string{in.StatusFile}, in.Rules.Stdin)
	if err != nil {
		return err
	}
	for _, doc := range documents {
		items := make([]workv1alpha2.AggregatedStatusItem, 1)
		switch kind := doc.Get("kind"); {
		case kind.Is("ResourceBinding") || kind.Is("ClusterResourceBinding"):
			items = nil
			err = document.Decode(doc.Get("status", "aggregatedStatus"), &items)
		case doc.Get("clusterName").Exists():
			err = document.Decode(doc.Value, &items[0])
		default:
			err = errors.New("expected a ResourceBinding, or an item with clusterName and status")
		}
		if err != nil {
			return doc.Locate(err)
		}
		in.reports = append(in.reports, items...)
	}
	return nil
}

var inputFlags = map[interpreter.Operation]string{
	interpreter.ReviseReplica: "--replicas", interpreter.Retain: "--observed-file", interpreter.AggregateStatus: "--status-file",
}

func (in *inputs) missingFlag(operation interpreter.Operation) string {
	switch {
	case operation == interpreter.ReviseReplica && in.Replicas == nil,
		operation == interpreter.Retain && in.ObservedFile == "",
		operation == interpreter.AggregateStatus && in.StatusFile == "":
		return inputFlags[operation]
	}
	return ""
}

// skips leaves Prune out unless it is asked for, because Karmada never sends it.
func (in *inputs) skips(operation interpreter.Operation) bool {
	if in.operation != "" {
		return operation != in.operation
	}
	return operation == interpreter.Prune || in.missingFlag(operation) != ""
}

func (in *inputs) attributes(operation interpreter.Operation, doc manifest.Document) (protocol.Attributes, error) {
	attributes := protocol.Attributes{Operation: operation, Object: doc.Raw()}
	switch operation {
	case interpreter.ReviseReplica:
		attributes.Replicas = *in.Replicas
	case interpreter.AggregateStatus:
		attributes.AggregatedStatus = in.reports
	case interpreter.Retain:
		at := slices.IndexFunc(in.observed, func(observed manifest.Document) bool { return sameObject(doc.Value, observed.Value) })
		if at < 0 {
			return attributes, fmt.Errorf("%s has no object of the same kind and name", in.ObservedFile)
		}
		attributes.ObservedObject = in.observed[at].Raw()
	}
	return attributes, nil
}

// sameObject lets a manifest that leaves its namespace to kubectl match any.
func sameObject(desired, observed document.Value) bool {
	same := func(path ...string) bool { return document.Equal(desired.Get(path...), observed.Get(path...)) }
	return same("kind") && same("metadata", "name") && (same("metadata", "namespace") || desired.Get("metadata", "namespace").Empty())
}
