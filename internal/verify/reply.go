package verify

import (
	"context"
	"errors"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/util/interpreter/validation"

	"github.com/dragoman-io/dragoman/internal/hookclient"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// answer is a reply that later checks can build on.
type answer struct {
	*protocol.Response
	// object is the object after the patch, if the reply is successful.
	object document.Value
}

// ask sends one request and reports what is wrong with its reply. It returns
// false if that leaves nothing to use.
func (s *session) ask(ctx context.Context, p probe) (answer, bool) {
	if s.stopped != nil || s.hung[p.Operation] {
		return answer{}, false
	}
	question, err := protocol.NewContext([]string{protocol.Version}, p.Attributes)
	var reply *protocol.Context
	if err == nil {
		reply, err = s.client.call(ctx, question)
	}
	wrong, isViolation := errors.AsType[*violation](err)
	if err != nil && !isViolation {
		s.stopped = err
		return answer{}, false
	}
	s.report.Requests++
	if isViolation {
		s.hung[p.Operation] = wrong.check == CheckTimeout
		s.report.addFault(p, wrong)
		return answer{}, false
	}
	if !s.wellFormed(p, question, reply) {
		return answer{}, false
	}
	s.report.addReply(p, reply.Response)
	a := answer{Response: reply.Response}
	if a.Successful {
		if a.object, wrong = applyPatch(p, a.Patch); wrong != nil {
			s.report.addFault(p, wrong)
		}
	}
	return a, wrong == nil
}

// wellFormed reports each fault that protocol.Verify finds. That stops at the
// first, so each is mended in turn, and one fault does not hide the rest.
func (s *session) wellFormed(p probe, question, reply *protocol.Context) bool {
	for {
		err, response := protocol.Verify(question.Request.UID, p.Operation, reply), reply.Response
		if err == nil && response.Successful && p.Operation == interpreter.InterpretDependency {
			err = validation.VerifyDependencies(response.Dependencies)
		}
		switch {
		case err == nil:
			return true
		case strings.HasPrefix(err.Error(), "response.uid"):
			s.report.addFault(p, violated(CheckUID, "%v", err))
			response.UID = question.Request.UID
		case strings.HasPrefix(err.Error(), "response.patch"):
			s.report.addFault(p, violated(CheckPatchType, "%v", err))
			if response.PatchType == nil {
				response.PatchType = new(configv1alpha1.PatchTypeJSONPatch)
			} else if len(response.Patch) == 0 {
				response.PatchType = nil
			} else {
				return false
			}
		default:
			s.report.addFault(p, violated(CheckRequiredField, "%v", err))
			return false
		}
	}
}

// applyPatch uses the library that Karmada does.
func applyPatch(p probe, patch []byte) (document.Value, *violation) {
	before, _ := document.Parse(p.Object) // It has just been sent.
	edits := p.Operation == interpreter.ReviseReplica || p.Operation == interpreter.Retain || p.Operation == interpreter.AggregateStatus
	if !edits || len(patch) == 0 {
		return before, nil
	}
	operations, err := jsonpatch.DecodePatch(patch)
	if err != nil {
		return document.Value{}, violated(CheckPatchApplies, "the patch is not a JSON Patch: %v; it starts %.80q", err, patch)
	}
	// A few copy operations can otherwise double the object until memory runs out.
	options := jsonpatch.NewApplyOptions()
	options.AccumulatedCopySizeLimit = hookclient.MaxReplyBytes
	patched, err := operations.ApplyWithOptions(p.Object, options)
	var after document.Value
	if err == nil {
		after, err = document.Parse(patched)
	}
	if err != nil {
		return document.Value{}, violated(CheckPatchApplies, "the patch does not apply: %v", err)
	}
	for _, path := range [][]string{{"apiVersion"}, {"kind"}, {"metadata", "namespace"}, {"metadata", "name"}} {
		if was, is := before.Get(path...), after.Get(path...); !document.Equal(was, is) && (!was.Empty() || !is.Empty()) {
			return document.Value{}, violated(CheckIdentity, "the patch changes %s, so the result is another object", strings.Join(path, "."))
		}
	}
	return after, nil
}
