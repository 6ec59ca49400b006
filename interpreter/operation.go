package interpreter

import (
	"fmt"
	"strings"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
)

// Operation is a question that Karmada asks about an object.
type Operation = configv1alpha1.InterpreterOperation

// The operations of the protocol.
const (
	InterpretReplica    = configv1alpha1.InterpreterOperationInterpretReplica
	InterpretComponent  = configv1alpha1.InterpreterOperationInterpretComponent
	ReviseReplica       = configv1alpha1.InterpreterOperationReviseReplica
	Retain              = configv1alpha1.InterpreterOperationRetain
	InterpretDependency = configv1alpha1.InterpreterOperationInterpretDependency
	InterpretHealth     = configv1alpha1.InterpreterOperationInterpretHealth
	InterpretStatus     = configv1alpha1.InterpreterOperationInterpretStatus
	AggregateStatus     = configv1alpha1.InterpreterOperationAggregateStatus
	Prune               = configv1alpha1.InterpreterOperationPrune
)

// Operations returns every operation, in the order of an object's life.
func Operations() []Operation {
	return []Operation{
		InterpretReplica, InterpretComponent, ReviseReplica, Retain, InterpretDependency,
		InterpretHealth, InterpretStatus, AggregateStatus, Prune,
	}
}

// ParseOperation finds an operation by name, in any case.
func ParseOperation(name string) (Operation, error) {
	var names []string
	for _, operation := range Operations() {
		if strings.EqualFold(name, string(operation)) {
			return operation, nil
		}
		names = append(names, string(operation))
	}
	return "", fmt.Errorf("unknown operation %q: use one of %s", name, strings.Join(names, ", "))
}
