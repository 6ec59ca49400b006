package verify

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// Report is the result of a run. Its JSON form is the command's output, so
// fields may be added but not changed.
type Report struct {
	URL      string `json:"url"`
	Passed   bool   `json:"passed"`
	Requests int    `json:"requests"`
	// Answered and Declined count the readable replies with successful true and false.
	Answered int      `json:"answered"`
	Declined int      `json:"declined"`
	Kinds    []*Kind  `json:"kinds"`
	Faults   []*Fault `json:"faults"`

	firstRefusal string
}

// Kind is what the webhook made of one kind.
type Kind struct {
	Kind     string                  `json:"kind"`
	Answered []interpreter.Operation `json:"answered,omitempty"`
	// Declined holds the first refusal of each operation. One that is also in Answered failed for some objects only.
	Declined map[interpreter.Operation]string `json:"declined,omitempty"`
}

// Fault is one check that the replies to one operation failed.
type Fault struct {
	Check     Check                 `json:"check"`
	Operation interpreter.Operation `json:"operation"`
	Count     int                   `json:"count"`
	// Message, Kind and Position are those of the first failure.
	Message  string `json:"message"`
	Kind     string `json:"kind"`
	Position string `json:"position"`
}

func (r *Report) addFault(p probe, v *violation) {
	for _, fault := range r.Faults {
		if fault.Check == v.check && fault.Operation == p.Operation {
			fault.Count++
			return
		}
	}
	r.Faults = append(r.Faults, &Fault{Check: v.check, Operation: p.Operation, Count: 1, Message: v.message, Kind: p.kind, Position: p.position})
	slices.SortFunc(r.Faults, func(a, b *Fault) int { return cmp.Or(cmp.Compare(a.Check, b.Check), inOrder(a.Operation, b.Operation)) })
}

func (r *Report) addReply(p probe, response *protocol.Response) {
	at, known := slices.BinarySearchFunc(r.Kinds, p.kind, func(k *Kind, name string) int { return cmp.Compare(k.Kind, name) })
	if !known {
		r.Kinds = slices.Insert(r.Kinds, at, &Kind{Kind: p.kind, Declined: map[interpreter.Operation]string{}})
	}
	kind := r.Kinds[at]
	if response.Successful {
		r.Answered++
		if at, known := slices.BinarySearchFunc(kind.Answered, p.Operation, inOrder); !known {
			kind.Answered = slices.Insert(kind.Answered, at, p.Operation)
		}
		return
	}
	r.Declined++
	refusal := fmt.Sprintf("%.300s (code %d)", response.Status.Message, response.Status.Code)
	kind.Declined[p.Operation] = cmp.Or(kind.Declined[p.Operation], refusal)
	r.firstRefusal = cmp.Or(r.firstRefusal, refusal)
}

func inOrder(a, b interpreter.Operation) int {
	order := interpreter.Operations()
	return cmp.Compare(slices.Index(order, a), slices.Index(order, b))
}
