package protocol

import (
	"encoding/json"
	"fmt"
	"io"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/dragoman-io/dragoman/interpreter"
)

// Success puts an answer in the fields that the request's operation uses.
func Success(request *Request, answer interpreter.Answer) (*Response, error) {
	response := &Response{UID: request.UID, Successful: true}
	switch request.Operation {
	case interpreter.InterpretReplica:
		response.Replicas, response.ReplicaRequirements = ptr.To(answer.Replicas.Count), answer.Replicas.Requirements
	case interpreter.InterpretComponent:
		response.Components = answer.Components
	case interpreter.InterpretDependency:
		response.Dependencies = answer.Dependencies
	case interpreter.InterpretHealth:
		response.Healthy = ptr.To(answer.Verdict.Healthy)
	case interpreter.InterpretStatus:
		response.RawStatus = &runtime.RawExtension{Raw: answer.Status}
	}
	if answer.Patch != nil {
		patch, err := answer.Patch.Operations()
		if err != nil {
			return nil, err
		}
		if patch != nil {
			response.Patch, response.PatchType = patch, ptr.To(configv1alpha1.PatchTypeJSONPatch)
		}
	}
	return response, nil
}

// Failure returns a response whose message Karmada shows in an Event.
func Failure(uid types.UID, code int32, err error) *Response {
	return &Response{UID: uid, Status: &configv1alpha1.RequestStatus{Code: code, Message: err.Error()}}
}

// Encode writes a response as JSON. If the response would not pass Verify, it
// writes nothing and returns the reason.
func Encode(w io.Writer, request *Request, response *Response) error {
	reply := &Context{TypeMeta: metav1.TypeMeta{APIVersion: apiVersion, Kind: contextKind}, Response: response}
	if err := Verify(request.UID, request.Operation, reply); err != nil {
		return fmt.Errorf("the interpreter's answer breaks the protocol: %w", err)
	}
	return json.NewEncoder(w).Encode(reply)
}
