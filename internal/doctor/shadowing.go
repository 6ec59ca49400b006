package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
)

var (
	shadowedByLua     = newID("shadowed-by-lua")
	shadowedByWebhook = newID("shadowed-by-webhook")
)

func (e *exam) checkShadowing(context.Context) error {
	answerers, err := e.hub.answerers()
	if err != nil {
		return err
	}
	for _, own := range answerers.all {
		if own.hook != nil && own.hook.isOurs {
			for _, kind := range own.hook.kinds() {
				e.checkShadowsOn(own.hook, kind, answerers)
			}
		}
	}
	return nil
}

func (e *exam) checkShadowsOn(own *hook, kind schema.GroupVersionKind, answerers *answerers) {
	taken := map[answerer][]string{}
	for _, operation := range interpreter.Operations() {
		if winner := answerers.who(kind, operation); own.HookEnabled(kind, operation) && winner.hook != own {
			taken[winner] = append(taken[winner], string(operation))
		}
	}
	leave := fmt.Sprintf("To leave the kind to it, add --exclude-kinds=%s to `dragoman serve`.", kind.GroupKind())
	for winner, operations := range taken {
		problem := fmt.Sprintf("%s answers %s, so Karmada never asks %q for that.", winner.name, strings.Join(operations, ", "), own.configuration.Name)
		if winner.origin == userLua {
			e.add(Error, shadowedByLua, wholeKind(kind), problem, "Delete the customization, or those scripts in it. "+leave)
		} else {
			e.add(Error, shadowedByWebhook, wholeKind(kind), problem, "Take the kind out of that configuration's rules: the first by name wins. "+leave)
		}
	}
}

// kinds returns those that the hook's rules name outright, as all of Dragoman's do.
func (h *hook) kinds() []schema.GroupVersionKind {
	var kinds []schema.GroupVersionKind
	for _, rule := range h.Rules {
		for _, group := range rule.APIGroups {
			for _, version := range rule.APIVersions {
				for _, kind := range rule.Kinds {
					if !slices.Contains([]string{group, version, kind}, "*") {
						kinds = append(kinds, schema.GroupVersionKind{Group: group, Version: version, Kind: kind})
					}
				}
			}
		}
	}
	return kinds
}
