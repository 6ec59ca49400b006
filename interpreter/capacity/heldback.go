package capacity

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

const (
	// heldBackAnnotation tells, on a member's copy, which changes Retain has kept from it. It is how
	// they reach the hub's status.
	heldBackAnnotation = "dragoman.io/held-back"
	// heldBackLabel makes Karmada ask Retain again whenever the copy's status changes, which it
	// does only for a copy whose labels differ from the hub's.
	heldBackLabel = heldBackAnnotation
	// heldBackCondition is on the hub's object while any member has the annotation.
	heldBackCondition = "HeldBack"
)

func noteHeldBack(desired, observed document.Value, patch *document.Patch, changes []string) {
	note := patch.Field("metadata", "annotations", heldBackAnnotation)
	label := patch.Field("metadata", "labels", heldBackLabel)
	if len(changes) > 0 {
		label.SetText("true")
		note.SetText(clip(strings.Join(changes, "; ")))
	} else if document.Equal(annotation(desired, heldBackAnnotation), annotation(observed, heldBackAnnotation)) {
		// Karmada copies a member's annotations into the desired object before it asks.
		note.Remove()
		label.Remove()
	}
}

// heldBack returns the condition that says what members have not been given, if there is anything.
func (f *fleet) heldBack() []metav1.Condition {
	var messages []string
	for _, m := range f.members {
		if m.heldBack != "" {
			messages = append(messages, m.name+": "+m.heldBack)
		}
	}
	if len(messages) == 0 {
		return nil
	}
	return []metav1.Condition{{Type: heldBackCondition, Status: metav1.ConditionTrue, Reason: "HeldBack", Message: strings.Join(messages, "; ")}}
}
