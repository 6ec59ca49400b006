package capacity

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// maxMessage is well below the 32,768 characters that a condition may have.
const maxMessage = 4096

func (r *reader) conditions(status document.Value) (conditions []metav1.Condition) {
	r.note(document.Decode(status.Get("conditions"), &conditions))
	return conditions
}

// condition returns the member's condition of a type, which is Unknown if it has none.
func (m member) condition(kind string) metav1.Condition {
	if found := meta.FindStatusCondition(m.conditions, kind); found != nil {
		return *found
	}
	return metav1.Condition{Type: kind, Status: metav1.ConditionUnknown, Reason: v1alpha1.ReasonClusterUnknown, Message: "has not reported"}
}

// onAll merges a condition that is True only when it is True on every member.
func (f *fleet) onAll(kind string) metav1.Condition {
	return f.merge(kind, metav1.ConditionFalse, metav1.ConditionUnknown, metav1.ConditionTrue)
}

// onAny merges a condition that is False only when it is False on every member.
func (f *fleet) onAny(kind string) metav1.Condition {
	return f.merge(kind, metav1.ConditionTrue, metav1.ConditionUnknown, metav1.ConditionFalse)
}

// merge lets the members that have the first status in order decide, and names them in the message.
func (f *fleet) merge(kind string, order ...metav1.ConditionStatus) metav1.Condition {
	for _, status := range order {
		merged := metav1.Condition{Type: kind, Status: status}
		var reasons, messages []string
		for _, m := range f.members {
			c := m.condition(kind)
			if c.Status != status {
				continue
			}
			reasons, messages = append(reasons, cmp.Or(c.Reason, kind)), append(messages, m.name+": "+cmp.Or(c.Message, c.Reason))
			if c.LastTransitionTime.After(merged.LastTransitionTime.Time) {
				merged.LastTransitionTime = c.LastTransitionTime
			}
		}
		if len(reasons) > 0 {
			merged.Reason, merged.Message = slices.Min(reasons), strings.Join(messages, "; ")
			return merged
		}
	}
	return metav1.Condition{Type: kind, Status: metav1.ConditionUnknown, Reason: v1alpha1.ReasonClusterUnknown, Message: "no cluster has reported"}
}

// settle makes conditions fit to store. Each keeps the hub's time while its status stands, and none reads the clock.
func (f *fleet) settle(conditions ...metav1.Condition) []metav1.Condition {
	for i := range conditions {
		c := &conditions[i]
		c.ObservedGeneration, c.Message = f.observedGeneration, clip(c.Message)
		if old := meta.FindStatusCondition(f.before, c.Type); old != nil && (old.Status == c.Status || old.LastTransitionTime.After(c.LastTransitionTime.Time)) {
			c.LastTransitionTime = old.LastTransitionTime
		}
		for _, fallback := range []metav1.Time{f.created, metav1.Unix(0, 0)} {
			if c.LastTransitionTime.IsZero() {
				c.LastTransitionTime = fallback
			}
		}
	}
	return conditions
}

func clip(message string) string {
	if len(message) <= maxMessage {
		return message
	}
	return strings.ToValidUTF8(message[:maxMessage], "") + "..."
}
