package capacity_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/internal/offline"
	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

func hubClaims(context.Context, string) ([]v1alpha1.CapacityClaim, error) {
	made := func(name string, age int64, team string, amounts v1alpha1.ResourceList) v1alpha1.CapacityClaim {
		return v1alpha1.CapacityClaim{
			ObjectMeta: metav1.ObjectMeta{Name: name, CreationTimestamp: metav1.Unix(1000-age, 0), Labels: map[string]string{"team": team}},
			Spec:       v1alpha1.CapacityClaimSpec{Claim: amounts},
		}
	}
	deleted := made("deleted", 9, "a", v1alpha1.ResourceList{"cpu": "9"})
	deleted.DeletionTimestamp = new(metav1.Unix(1000, 0))
	return []v1alpha1.CapacityClaim{
		made("newer", 1, "a", v1alpha1.ResourceList{"cpu": "2"}), made("older", 2, "a", v1alpha1.ResourceList{"requests.cpu": "2"}),
		made("gpu", 3, "a", v1alpha1.ResourceList{"nvidia.com/gpu": "1"}), made("theirs", 4, "b", v1alpha1.ResourceList{"cpu": "9"}), deleted,
	}, nil
}

func dependencies(t *testing.T, claims capacity.Claims, kind string, replicas int, annotations string) (string, error) {
	registry := must(rulebook.Registry(rulebook.Options{ExtendNative: []string{"Deployment"}, Claims: claims}))
	result, err := offline.Ask(t.Context(), registry, protocol.Attributes{Operation: interpreter.InterpretDependency, Object: object(kind + fmt.Sprintf(
		`metadata: {name: web, namespace: n1, annotations: {%s}}, spec: {replicas: %d, template: {spec: {containers: [
		{name: c, envFrom: [{secretRef: {name: login}}], resources: {requests: {cpu: 1}}}]}}}`, annotations, replicas))})
	if err != nil {
		return "", err
	}
	var names []string
	for _, dependency := range result.Dependencies {
		names = append(names, dependency.Name)
	}
	return strings.Join(names, " "), nil
}

const (
	cloneSet = "apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, "
	teamA    = "dragoman.io/claim-selector: team=a"
)

func TestClaimsFollowDemand(t *testing.T) {
	for _, kind := range []string{cloneSet, "apiVersion: " + appsv1.SchemeGroupVersion.String() + ", kind: Deployment, "} {
		for replicas, want := range map[int]string{0: "login", 2: "older login", 3: "newer older login", 99: "newer older login"} {
			if got, err := dependencies(t, hubClaims, kind, replicas, teamA); err != nil || got != want {
				t.Errorf("%s%d replicas: got %q, %v; want %q", kind, replicas, got, err, want)
			}
		}
	}
	if got, err := dependencies(t, hubClaims, cloneSet, 2, teamA+", dragoman.io/headroom: 1%"); err != nil || got != "newer older login" {
		t.Errorf("with headroom: got %q, %v", got, err)
	}
}

func TestABadAmountDoesNotTakeAClaimFromTheMembers(t *testing.T) {
	for _, amounts := range []v1alpha1.ResourceList{{"cpu": "9e99"}, {"cpu": "2", "requests.cpu": "2"}, {"cpu": "2", "gpus": "1"}} {
		spoiled := func(ctx context.Context, namespace string) ([]v1alpha1.CapacityClaim, error) {
			claims, err := hubClaims(ctx, namespace)
			claims[slices.IndexFunc(claims, func(c v1alpha1.CapacityClaim) bool { return c.Name == "older" })].Spec.Claim = amounts
			return claims, err
		}
		if got, err := dependencies(t, spoiled, cloneSet, 2, teamA); err != nil || got != "newer older login" {
			t.Errorf("when the older claim asks for %v: got %q, %v", amounts, got, err)
		}
	}
}

func TestAnUnsureSelectorIsAnError(t *testing.T) {
	unsynced := func(context.Context, string) ([]v1alpha1.CapacityClaim, error) { return nil, interpreter.ErrNotReady }
	if _, err := dependencies(t, unsynced, cloneSet, 1, teamA); !errors.Is(err, interpreter.ErrNotReady) {
		t.Errorf("before the claims are known: %v", err)
	}
	if got, err := dependencies(t, unsynced, cloneSet, 1, ""); err != nil || got != "login" {
		t.Errorf("without a selector: got %q, %v", got, err)
	}
	for want, c := range map[string]struct {
		claims            capacity.Claims
		kind, annotations string
	}{
		"--kubeconfig":   {nil, cloneSet, teamA},
		"label selector": {hubClaims, cloneSet, "dragoman.io/claim-selector: 'a in ('"},
		"percentage":     {hubClaims, cloneSet, teamA + ", dragoman.io/headroom: '-1'"},
		"which pods":     {hubClaims, claim, teamA},
	} {
		if _, err := dependencies(t, c.claims, c.kind, 1, c.annotations); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
