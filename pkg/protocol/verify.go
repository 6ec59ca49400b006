package protocol

import (
	"bytes"
	"errors"
	"fmt"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/dragoman-io/dragoman/interpreter"
)

// Verify checks that a reply answers the request with that UID and operation. A
// well-formed failure passes: look at Response.Successful next.
func Verify(uid types.UID, operation interpreter.Operation, reply *Context) error {
	if reply == nil || reply.Response == nil {
		return errors.New("response: is missing")
	}
	response := reply.Response
	switch {
	case response.UID != uid:
		return fmt.Errorf("response.uid: is %q, and the request's was %q", response.UID, uid)
	case !response.Successful && response.Status == nil:
		return errors.New("response.status: is required when successful is false")
	case !response.Successful:
		return nil
	}
	if err := verifyPatch(response); err != nil {
		return err
	}
	return verifyResult(operation, response)
}

func verifyPatch(response *Response) error {
	switch hasPatch := len(response.Patch) > 0; {
	case hasPatch && response.PatchType == nil:
		return errors.New("response.patchType: is required with a patch")
	case !hasPatch && response.PatchType != nil:
		return errors.New("response.patch: is required with a patchType")
	case hasPatch && *response.PatchType != configv1alpha1.PatchTypeJSONPatch:
		return fmt.Errorf("response.patchType: is %q, and must be JSONPatch", *response.PatchType)
	}
	return nil
}

func verifyResult(operation interpreter.Operation, response *Response) error {
	switch operation {
	case interpreter.InterpretReplica:
		if response.Replicas == nil || *response.Replicas < 0 {
			return errors.New("response.replicas: is required, and must not be negative")
		}
	case interpreter.InterpretHealth:
		if response.Healthy == nil {
			return errors.New("response.healthy: is required")
		}
	case interpreter.InterpretStatus:
		if response.RawStatus == nil || !bytes.HasPrefix(bytes.TrimSpace(response.RawStatus.Raw), []byte("{")) {
			return errors.New("response.rawStatus: is required, and must be an object")
		}
	case interpreter.InterpretComponent:
		for i, component := range response.Components {
			if component.Name == "" || component.Replicas < 0 {
				return fmt.Errorf("response.components[%d]: needs a name, and replicas that are not negative", i)
			}
		}
	case interpreter.InterpretDependency:
		for i, dependency := range response.Dependencies {
			if dependency.APIVersion == "" || dependency.Kind == "" || dependency.Name == "" && dependency.LabelSelector == nil {
				return fmt.Errorf("response.dependencies[%d]: needs an apiVersion, a kind, and a name or a labelSelector", i)
			}
		}
	case interpreter.ReviseReplica, interpreter.Retain, interpreter.AggregateStatus, interpreter.Prune:
	default:
		return fmt.Errorf("response.successful: is true for the unknown operation %q", operation)
	}
	return nil
}
