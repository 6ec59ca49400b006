package compare

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// patience is for a script that is stuck inside one library call, where Karmada's own deadline does not reach.
const patience = 10 * time.Second

type object = *unstructured.Unstructured

// lua is what the user's and the bundled interpreter have in common.
type lua interface {
	GetReplicas(object) (int32, *workv1alpha2.ReplicaRequirements, bool, error)
	GetComponents(object) ([]workv1alpha2.Component, bool, error)
	ReviseReplica(object, int64) (object, bool, error)
	Retain(desired, observed object) (object, bool, error)
	GetDependencies(object) ([]interpreter.Dependency, bool, error)
	InterpretHealth(object) (bool, bool, error)
	ReflectStatus(object) (*runtime.RawExtension, bool, error)
	AggregateStatus(object, []workv1alpha2.AggregatedStatusItem) (object, bool, error)
}

// call is one question in Karmada's types. Its response starts out as Karmada's
// default: no replicas, no dependencies, healthy, and the object unchanged.
type call struct {
	protocol.Attributes
	object, observed object
	response         protocol.Response
}

// ask survives a script that panics or never returns.
func (k *Karmada) ask(ctx context.Context, source Source, question protocol.Attributes) (offline.Result, error) {
	c := &call{Attributes: question, object: &unstructured.Unstructured{}, observed: &unstructured.Unstructured{}}
	c.response.Replicas, c.response.Healthy = new(int32(0)), new(true)
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("no answer within %s", patience))
	defer cancel()
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Errorf("panic: %v", cause)
			}
		}()
		done <- k.answer(source, c)
	}()
	select {
	case <-ctx.Done():
		return offline.Result{}, context.Cause(ctx)
	case err := <-done:
		if err != nil {
			return offline.Result{}, err
		}
	}
	raw, err := json.Marshal(c.object.Object)
	patched, parseErr := document.Parse(raw)
	return offline.Result{Response: &c.response, Patched: patched}, errors.Join(err, parseErr)
}

func (k *Karmada) answer(source Source, c *call) error {
	err := c.object.UnmarshalJSON(c.Object)
	if err == nil && c.ObservedObject != nil {
		err = c.observed.UnmarshalJSON(c.ObservedObject)
	}
	switch {
	case err != nil:
		return err
	case source == Customization:
		return c.askLua(k.customized)
	case source == Bundled:
		return c.askLua(k.bundled)
	case source == Native || c.Operation == interpreter.InterpretStatus:
		return k.askNative(c)
	}
	return nil
}

func (c *call) askLua(l lua) (err error) {
	switch r := &c.response; c.Operation {
	case interpreter.InterpretReplica:
		*r.Replicas, r.ReplicaRequirements, _, err = l.GetReplicas(c.object)
	case interpreter.InterpretComponent:
		r.Components, _, err = l.GetComponents(c.object)
	case interpreter.ReviseReplica:
		c.object, _, err = l.ReviseReplica(c.object, int64(c.Replicas))
	case interpreter.Retain:
		c.object, _, err = l.Retain(c.object, c.observed)
	case interpreter.InterpretDependency:
		r.Dependencies, _, err = l.GetDependencies(c.object)
	case interpreter.InterpretHealth:
		*r.Healthy, _, err = l.InterpretHealth(c.object)
	case interpreter.InterpretStatus:
		r.RawStatus, _, err = l.ReflectStatus(c.object)
	case interpreter.AggregateStatus:
		c.object, _, err = l.AggregateStatus(c.object, c.AggregatedStatus)
	}
	return err
}

func (k *Karmada) askNative(c *call) (err error) {
	switch r := &c.response; c.Operation {
	case interpreter.InterpretReplica:
		*r.Replicas, r.ReplicaRequirements, err = k.native.GetReplicas(c.object)
	case interpreter.ReviseReplica:
		c.object, err = k.native.ReviseReplica(c.object, int64(c.Replicas))
	case interpreter.Retain:
		c.object, err = k.native.Retain(c.object, c.observed)
	case interpreter.InterpretDependency:
		r.Dependencies, err = k.native.GetDependencies(c.object)
	case interpreter.InterpretHealth:
		*r.Healthy, err = k.native.InterpretHealth(c.object)
	case interpreter.InterpretStatus:
		r.RawStatus, err = k.native.ReflectStatus(c.object)
	case interpreter.AggregateStatus:
		c.object, err = k.native.AggregateStatus(c.object, c.AggregatedStatus)
	}
	return err
}

// brief keeps a Lua error's line and cause, and drops its stack.
func brief(err error) string {
	text, _, _ := strings.Cut(err.Error(), "\nstack traceback")
	return strings.NewReplacer("<string>:", "line ", "<string> line:", "line ",
		context.DeadlineExceeded.Error(), "still running after the one second that Karmada allows").Replace(strings.TrimSpace(text))
}
