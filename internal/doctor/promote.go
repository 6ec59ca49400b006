package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

var (
	promoteHubLacks        = newID("promote-hub-lacks")
	promoteAlreadyOnHub    = newID("promote-already-on-hub")
	promoteNoInterpreter   = newID("promote-no-interpreter")
	promoteInterpreterFail = newID("promote-interpreter-fails")
)

// promotion finds the object in its member, and returns the check that rehearses promoting it.
func (e *exam) promotion(ctx context.Context) (check, error) {
	from, err := e.connectMember()
	if err != nil {
		return check{}, err
	}
	namespace := cmp.Or(e.options.Namespace, "default")
	object, err := from.read(ctx, e.options.Promote.Object, namespace)
	if err != nil {
		return check{}, fmt.Errorf("--promote: %w", err)
	}
	return check{"promote", func(e *exam, ctx context.Context) error {
		parent := objectOf(object.GroupVersionKind(), object.GetNamespace(), object.GetName())
		gaps := []error{e.checkRoomFor(ctx, parent)}
		dependencies, err := e.dependenciesOf(ctx, parent, object)
		for _, dependency := range dependencies {
			// karmadactl looks in its own --namespace, whatever the interpreter said.
			gaps = append(gaps, e.checkDependency(ctx, from, namespace, dependency))
		}
		return errors.Join(append(gaps, err)...)
	}}, nil
}

func (e *exam) checkRoomFor(ctx context.Context, object Object) error {
	var gap error
	if object.Namespace != "" {
		namespace, found := Object{APIVersion: "v1", Kind: "Namespace", Name: object.Namespace}, false
		if found, gap = exists(ctx, e.hub, namespace); gap == nil && !found {
			e.add(Error, promoteHubLacks, namespace, "The hub does not have this namespace, and promote does not create it.",
				"Run `kubectl create namespace "+object.Namespace+"` on the hub.")
		}
	}
	found, err := e.onHub(ctx, object)
	if found {
		e.add(Error, promoteAlreadyOnHub, object, "It is already on the hub. Promote would leave that copy alone, create no policy, and exit 0.",
			"If the hub's copy is the one that you want, propagate it with a policy that has `conflictResolution: Overwrite`.")
	}
	return errors.Join(gap, err)
}

// onHub reports whether the hub has the object, and adds a finding if it could not hold one.
func (e *exam) onHub(ctx context.Context, object Object) (bool, error) {
	served, err := e.hub.serves(object.gvk())
	if served {
		return exists(ctx, e.hub, object)
	}
	if err == nil {
		e.add(Error, promoteHubLacks, wholeKind(object.gvk()), "The hub does not serve this kind at this version, so promote would fail.",
			"Install the member's CRD on the hub.")
	}
	return false, err
}

// dependenciesOf asks whom karmadactl would ask. A webhook that is out of reach from here is so for karmadactl too.
func (e *exam) dependenciesOf(ctx context.Context, parent Object, object *unstructured.Unstructured) ([]interpreter.Dependency, error) {
	answerers, err := e.hub.answerers()
	if err != nil {
		return nil, err
	}
	var dependencies []interpreter.Dependency
	who := answerers.who(parent.gvk(), interpreter.InterpretDependency)
	switch who.origin {
	case nobody:
		if isCustom(parent.gvk()) && !answerers.interpreted(parent.gvk()) {
			e.add(Warning, promoteNoInterpreter, parent, "Nothing interprets this kind, so promote would leave any dependencies behind.", interpretFix(parent.gvk()))
		}
	case userLua:
		dependencies, _, err = answerers.lua.GetDependencies(object)
	case bundledLua:
		dependencies, _, err = answerers.bundled.GetDependencies(object)
	case nativeCode:
		dependencies, err = answerers.native.GetDependencies(object)
	case webhook:
		var to endpoint
		if to, err = e.resolve(ctx, who.hook.ClientConfig); err == nil {
			dependencies, err = e.askForDependencies(ctx, who.hook, to, object)
		} else if !errors.Is(err, errUnroutable) {
			return nil, err
		}
	}
	if err != nil {
		e.add(Error, promoteInterpreterFail, parent, fmt.Sprintf("Promote would fail, since %s gives no dependencies: %v.", who.name, err),
			"Correct what the message names. karmadactl calls a webhook itself, so the registered address and certificate must work from where it runs.")
		return nil, nil
	}
	return dependencies, nil
}

func (e *exam) askForDependencies(ctx context.Context, h *hook, to endpoint, object *unstructured.Unstructured) ([]interpreter.Dependency, error) {
	raw, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	response, err := e.call(ctx, h, to, protocol.Attributes{Operation: interpreter.InterpretDependency, Object: raw})
	if err != nil {
		return nil, err
	}
	if !response.Successful {
		return nil, errors.New(response.Status.Message)
	}
	return response.Dependencies, nil
}
