//go:build e2e

package e2e

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/dragoman-io/dragoman/test/harness"
)

// Capsule's listeners cannot be kept to loopback. This file stands in for its hooks and its
// controller, for requests.cpu alone. A claim is Bound while it has the label "in-use".

var (
	capsuleVersion   = schema.GroupVersion{Group: "capsule.clastix.io", Version: "v1beta2"}
	capsulePoolKind  = capsuleVersion.WithKind("ResourcePool")
	capsuleClaimKind = capsuleVersion.WithKind("ResourcePoolClaim")
)

const requestsCPU = corev1.ResourceRequestsCPU

// capsuleObject is a pool or a claim.
type capsuleObject struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Pool  string              `json:"pool"`
		Claim corev1.ResourceList `json:"claim"`
		Quota struct {
			Hard corev1.ResourceList `json:"hard"`
		} `json:"quota"`
		Config struct {
			DefaultsZero bool `json:"defaultsZero"`
		} `json:"config"`
	} `json:"spec"`
	Status capsuleStatus `json:"status"`
}

type capsuleStatus struct {
	ObservedGeneration int64                          `json:"observedGeneration"`
	Pool               map[string]string              `json:"pool,omitempty"`
	Allocation         map[string]corev1.ResourceList `json:"allocation,omitempty"`
	Conditions         []metav1.Condition             `json:"conditions"`
}

type capsule struct{ *harness.Cluster }

// runCapsule runs the stand-in for one tenant's objects until the test ends.
func (t tenant) runCapsule(member *harness.Cluster) {
	c := capsule{member}
	log.SetLogger(logr.Discard())
	server := httptest.NewTLSServer(&admission.Webhook{Handler: admission.HandlerFunc(c.admit)})
	t.Cleanup(server.Close)
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	t.apply(member, `
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: %[1]s}
webhooks:
- name: capsule.example.com
  clientConfig: {url: %[2]q, caBundle: %[3]s}
  objectSelector: {matchLabels: {team: %[1]s}}
  rules: [{apiGroups: [capsule.clastix.io], apiVersions: [v1beta2], resources: [resourcepools, resourcepoolclaims], operations: [CREATE, UPDATE, DELETE]}]
  admissionReviewVersions: [v1]
  sideEffects: None
  timeoutSeconds: 30`, t.namespace, server.URL, base64.StdEncoding.EncodeToString(ca))
	// The next round makes up for an error.
	go wait.UntilWithContext(t.Context(), func(ctx context.Context) { _ = c.grant(ctx) }, 500*time.Millisecond)
}

func (c capsule) list(ctx context.Context, kind schema.GroupVersionKind) ([]capsuleObject, error) {
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(kind)
	if err := c.Client.List(ctx, &list); err != nil {
		return nil, err
	}
	var typed struct {
		Items []capsuleObject `json:"items"`
	}
	err := runtime.DefaultUnstructuredConverter.FromUnstructured(list.UnstructuredContent(), &typed)
	return typed.Items, err
}

func (c capsule) admit(ctx context.Context, request admission.Request) admission.Response {
	var old, next capsuleObject
	var edited unstructured.Unstructured
	// A create has no old object, and a delete no new one.
	_, _, _ = json.Unmarshal(request.OldObject.Raw, &old), json.Unmarshal(request.Object.Raw, &next), edited.UnmarshalJSON(request.Object.Raw)
	bound := meta.IsStatusConditionTrue(old.Status.Conditions, "Bound")
	var err error
	switch {
	case edited.Object == nil:
		return admission.ValidationResponse(!bound, "a bound claim cannot be deleted")
	case request.Kind.Kind == capsulePoolKind.Kind && exceeds(old.Status.Allocation["used"], next.Spec.Quota.Hard):
		return admission.Denied("a pool cannot shrink below its grants")
	case request.Kind.Kind == capsulePoolKind.Kind && next.Spec.Config.DefaultsZero:
		err = unstructured.SetNestedField(edited.Object, "0", "spec", "defaults", string(requestsCPU))
	case request.Kind.Kind == capsuleClaimKind.Kind && next.Spec.Pool == "":
		if next.Spec.Pool, err = c.choose(ctx, request.Namespace, next.Spec.Claim); err == nil {
			err = unstructured.SetNestedField(edited.Object, next.Spec.Pool, "spec", "pool")
		}
	}
	if bound && (old.Spec.Pool != next.Spec.Pool || exceeds(old.Spec.Claim, next.Spec.Claim) || exceeds(next.Spec.Claim, old.Spec.Claim)) {
		return admission.Denied("a bound claim cannot change")
	}
	if err != nil {
		return admission.Errored(http.StatusInternalServerError, err)
	}
	raw, _ := edited.MarshalJSON()
	return admission.PatchResponseFromRaw(request.Object.Raw, raw)
}

func exceeds(a, b corev1.ResourceList) bool {
	return a.Name(requestsCPU, resource.DecimalSI).Cmp(b[requestsCPU]) > 0
}

// choose takes the first pool with room. Like Capsule, it sees a claim's own grant as taken.
func (c capsule) choose(ctx context.Context, namespace string, ask corev1.ResourceList) (string, error) {
	pools, err := c.list(ctx, capsulePoolKind)
	for _, pool := range pools {
		if pool.Labels["team"] == namespace && !exceeds(ask, pool.Status.Allocation["available"]) {
			return pool.Name, nil
		}
	}
	return "", err
}

func (c capsule) grant(ctx context.Context) error {
	pools, err := c.list(ctx, capsulePoolKind)
	if err != nil {
		return err
	}
	claims, err := c.list(ctx, capsuleClaimKind)
	for _, pool := range pools {
		free, used := pool.Spec.Quota.Hard[requestsCPU].DeepCopy(), resource.Quantity{}
		for _, claim := range claims {
			if claim.Spec.Pool != pool.Name {
				continue
			}
			ask := claim.Spec.Claim[requestsCPU]
			fits, exhausted := ask.Cmp(free) <= 0, capsuleCondition("Exhausted", true, "PoolExhausted")
			if exhausted.Message = fmt.Sprintf("requested: %s, available: %s", &ask, &free); fits {
				exhausted = capsuleCondition("Exhausted", false, "NoExhaustions")
				free.Sub(ask)
				used.Add(ask)
			}
			c.setStatus(ctx, capsuleClaimKind, claim, capsuleStatus{
				Pool:       map[string]string{"name": pool.Name, "uid": string(pool.UID)},
				Conditions: []metav1.Condition{exhausted, capsuleCondition("Bound", fits && claim.Labels["in-use"] == "true", "Usage")},
			})
		}
		c.setStatus(ctx, capsulePoolKind, pool, capsuleStatus{
			Allocation: map[string]corev1.ResourceList{"hard": pool.Spec.Quota.Hard, "used": {requestsCPU: used}, "available": {requestsCPU: free}},
		})
	}
	return err
}

func capsuleCondition(kind string, holds bool, reason string) metav1.Condition {
	status := map[bool]metav1.ConditionStatus{true: metav1.ConditionTrue, false: metav1.ConditionFalse}[holds]
	return metav1.Condition{Type: kind, Status: status, Reason: reason, Message: reason, LastTransitionTime: metav1.Unix(1e9, 0)}
}

func (c capsule) setStatus(ctx context.Context, kind schema.GroupVersionKind, object capsuleObject, status capsuleStatus) {
	status.ObservedGeneration, status.Conditions = object.Generation, append(status.Conditions, capsuleCondition("Ready", true, "Succeeded"))
	before, _ := json.Marshal(object.Status)
	if after, _ := json.Marshal(status); string(before) != string(after) {
		patch := fmt.Appendf(nil, `[{"op": "add", "path": "/status", "value": %s}]`, after)
		_ = c.Client.Status().Patch(ctx, ref{kind, object.Namespace, object.Name}.empty(), client.RawPatch(types.JSONPatchType, patch))
	}
}
