package liverules

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// The reasons of the Accepted condition.
const (
	// ReasonAccepted says that the rule is in effect.
	ReasonAccepted = "Accepted"
	// ReasonNotRegistered says that the rule is loaded, but Karmada does not ask about its kind.
	ReasonNotRegistered = "NotRegistered"
	// ReasonInvalid says that the rule does not compile, so its kind gets errors.
	ReasonInvalid = "Invalid"
	// ReasonBlocked says that the kind gets errors because of another rule.
	ReasonBlocked = "Blocked"
	// ReasonConflict says that some operations are unsafe to register, given what others answer.
	ReasonConflict = "Conflict"
)

// maxMessage keeps a condition's message well within the CRD's limit.
const maxMessage = 8 << 10

func (c *Controller) report(ctx context.Context, objects []v1alpha1.InterpreterRule) error {
	view, err := c.options.Neighbours.View(ctx)
	if err != nil {
		return err
	}
	snapshot := c.options.Set.Snapshot()
	var problems []error
	for i := range objects {
		result := snapshot.Result(objects[i].Name)
		problems = append(problems, c.writeStatus(ctx, &objects[i], result, snapshot.KindsOf(result), view))
	}
	return errors.Join(problems...)
}

func (c *Controller) writeStatus(ctx context.Context, object *v1alpha1.InterpreterRule, result ruleset.Result, kinds []interpreter.Kind, view registration.View) error {
	next := v1alpha1.RuleStatus{ObservedGeneration: object.Generation, Operations: operations(kinds), Conditions: slices.Clone(object.Status.Conditions)}
	reason, message := verdict(result, kinds, view)
	accepted := metav1.Condition{Type: v1alpha1.RuleAccepted, Status: metav1.ConditionFalse, Reason: reason, Message: shorten(message), ObservedGeneration: next.ObservedGeneration}
	if reason == ReasonAccepted || reason == ReasonNotRegistered {
		accepted.Status = metav1.ConditionTrue
	}
	meta.SetStatusCondition(&next.Conditions, accepted)
	if equality.Semantic.DeepEqual(object.Status, next) {
		return nil
	}
	// The response is decoded into what is sent, and the rules in effect may share the original's memory.
	object = object.DeepCopy()
	object.Status = next
	if err := client.IgnoreNotFound(c.status.Update(ctx, object)); err != nil {
		return fmt.Errorf("writing the status of InterpreterRule %s: %w", result.Name, err)
	}
	return nil
}

func verdict(result ruleset.Result, kinds []interpreter.Kind, view registration.View) (reason, message string) {
	if result.Err != nil {
		return ReasonInvalid, result.Err.Error()
	}
	var names []string
	for _, kind := range kinds {
		if kind.Err != nil {
			return ReasonBlocked, kind.Err.Error()
		}
		if conflict, found := view.Conflict(kind.GroupVersionKind, kind.Operations()); found {
			return ReasonConflict, conflict.Error()
		}
		if view.Registered(kind.GroupVersionKind) {
			names = append(names, interpreter.KindName(kind.GroupVersionKind))
		}
	}
	if len(names) == 0 {
		return ReasonNotRegistered, "The rule is loaded, but Karmada does not ask about its kind: " +
			"the hub serves none of its versions, --include-kinds or --exclude-kinds leaves it out, or no operation is left to register"
	}
	return ReasonAccepted, "In effect for " + strings.Join(names, ", ")
}

// operations returns, in the protocol's order, those that any of the kinds answers.
func operations(kinds []interpreter.Kind) []string {
	var names []string
	for _, operation := range interpreter.Operations() {
		if slices.ContainsFunc(kinds, func(kind interpreter.Kind) bool { return kind.Err == nil && kind.Offers(operation) }) {
			names = append(names, string(operation))
		}
	}
	return names
}

func shorten(message string) string {
	if len(message) > maxMessage {
		message = message[:maxMessage] + "..."
	}
	return strings.ToValidUTF8(message, "")
}
