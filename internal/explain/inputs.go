package explain

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dragoman-io/dragoman/internal/compare"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// inputs are what some operations need beside the object.
type inputs struct {
	Options
	operation interpreter.Operation
	observed  []manifest.Document
	reports   []memberReports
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
		in.reports, err = readReports(options.StatusFile, options.Rules.Stdin)
	}
	return in, err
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

func (in *inputs) attributes(operation interpreter.Operation, doc manifest.Document) (_ protocol.Attributes, err error) {
	attributes := protocol.Attributes{Operation: operation, Object: doc.Raw()}
	switch operation {
	case interpreter.ReviseReplica:
		attributes.Replicas = *in.Replicas
	case interpreter.AggregateStatus:
		attributes.AggregatedStatus, err = in.reportsOn(doc.Value)
	case interpreter.Retain:
		attributes.ObservedObject, err = in.copyOf(doc.Value)
	}
	return attributes, err
}
