package speed

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	"github.com/karmada-io/karmada/pkg/util/helper"
	karmada "github.com/karmada-io/karmada/pkg/webhook/interpreter"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/dragoman-io/dragoman/interpreter"
)

// typedHandler is the usual way to write a webhook on Karmada's library: decode
// into a Go type, edit a copy, and diff the two as JSON. It logs nothing.
func typedHandler() http.Handler {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(schema.GroupVersionKind{Group: "apps.kruise.io", Version: "v1alpha1", Kind: "CloneSet"}, &cloneSet{})
	return karmada.NewWebhook(&typedInterpreter{}, karmada.NewDecoder(scheme))
}

type cloneSet struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Replicas       int32                  `json:"replicas"`
		Selector       *metav1.LabelSelector  `json:"selector"`
		Template       corev1.PodTemplateSpec `json:"template"`
		UpdateStrategy struct {
			Type string `json:"type"`
		} `json:"updateStrategy"`
	} `json:"spec"`
	Status cloneSetStatus `json:"status"`
}

type cloneSetStatus struct {
	ObservedGeneration int64  `json:"observedGeneration"`
	Replicas           int32  `json:"replicas"`
	Ready              int32  `json:"readyReplicas"`
	Available          int32  `json:"availableReplicas"`
	Updated            int32  `json:"updatedReplicas"`
	UpdatedReady       int32  `json:"updatedReadyReplicas"`
	ExpectedUpdated    int32  `json:"expectedUpdatedReplicas"`
	CurrentRevision    string `json:"currentRevision"`
	UpdateRevision     string `json:"updateRevision"`
	LabelSelector      string `json:"labelSelector"`
}

type reflectedStatus struct {
	cloneSetStatus
	Generation         int64 `json:"generation"`
	TemplateGeneration int64 `json:"resourceTemplateGeneration"`
}

func (c *cloneSet) DeepCopyObject() runtime.Object {
	out := *c
	out.ObjectMeta, out.Spec.Selector, out.Spec.Template = *c.DeepCopy(), c.Spec.Selector.DeepCopy(), *c.Spec.Template.DeepCopy()
	return &out
}

type typedInterpreter struct {
	decoder *karmada.Decoder
}

func (t *typedInterpreter) InjectDecoder(decoder *karmada.Decoder) {
	t.decoder = decoder
}

func (t *typedInterpreter) Handle(_ context.Context, request karmada.Request) karmada.Response {
	set, response := &cloneSet{}, karmada.Succeeded("")
	err := t.decoder.Decode(request, set)
	switch {
	case err != nil:
	case request.Operation == interpreter.InterpretReplica:
		response.Replicas, response.ReplicaRequirements = &set.Spec.Replicas, helper.GenerateReplicaRequirements(&set.Spec.Template)
	case request.Operation == interpreter.InterpretDependency:
		response.Dependencies, err = helper.GetDependenciesFromPodTemplate(&corev1.Pod{ObjectMeta: set.ObjectMeta, Spec: set.Spec.Template.Spec})
	case request.Operation == interpreter.InterpretHealth:
		response.Healthy = new(set.Status.ObservedGeneration == set.Generation && set.Status.Available >= set.Spec.Replicas)
	case request.Operation == interpreter.InterpretStatus:
		reflected := reflectedStatus{cloneSetStatus: set.Status, Generation: set.Generation}
		_, _ = fmt.Sscan(set.Annotations["resourcetemplate.karmada.io/generation"], &reflected.TemplateGeneration)
		response.RawStatus = &runtime.RawExtension{}
		response.RawStatus.Raw, err = json.Marshal(reflected)
	default:
		response, err = t.edit(&request.ResourceInterpreterRequest, set.DeepCopyObject().(*cloneSet))
	}
	if err != nil {
		return karmada.Errored(http.StatusBadRequest, err)
	}
	return response
}

func (t *typedInterpreter) edit(request *configv1alpha1.ResourceInterpreterRequest, set *cloneSet) (_ karmada.Response, err error) {
	switch request.Operation {
	case interpreter.ReviseReplica:
		set.Spec.Replicas = *request.DesiredReplicas
	case interpreter.Retain:
		observed := &cloneSet{}
		err = t.decoder.DecodeRaw(*request.ObservedObject, observed)
		set.Spec.Replicas = observed.Spec.Replicas
	default:
		set.Status, err = mergeStatus(request, set)
	}
	if err != nil {
		return karmada.Response{}, err
	}
	edited, err := json.Marshal(set)
	return karmada.PatchResponseFromRaw(request.Object.Raw, edited), err
}

func mergeStatus(request *configv1alpha1.ResourceInterpreterRequest, set *cloneSet) (cloneSetStatus, error) {
	merged := cloneSetStatus{ObservedGeneration: set.Generation}
	for _, item := range request.AggregatedStatus {
		var s reflectedStatus
		if err := json.Unmarshal(item.Status.Raw, &s); err != nil {
			return merged, err
		}
		if s.TemplateGeneration < set.Generation || s.ObservedGeneration < s.Generation {
			merged.ObservedGeneration = set.Status.ObservedGeneration
		}
		merged.Replicas, merged.Ready, merged.Available = merged.Replicas+s.Replicas, merged.Ready+s.Ready, merged.Available+s.Available
		merged.Updated, merged.UpdatedReady = merged.Updated+s.Updated, merged.UpdatedReady+s.UpdatedReady
		merged.ExpectedUpdated += s.ExpectedUpdated
		merged.CurrentRevision, merged.UpdateRevision, merged.LabelSelector = s.CurrentRevision, s.UpdateRevision, s.LabelSelector
	}
	return merged, nil
}
