// Package load makes the CloneSets and requests that benchmarks and load tests send.
package load

import (
	"encoding/json"
	"fmt"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

// object is decoded JSON.
type object = map[string]any

// Size is a CloneSet's number of containers, and of variables in each.
type Size struct {
	Name                  string
	containers, variables int
}

// The sizes. About half of each is managedFields.
var (
	Small = Size{"4 KB", 1, 14}
	Large = Size{"90 KB", 6, 94}
)

// CloneSet returns a healthy CloneSet as a member's API server would.
func CloneSet(size Size, replicas int) []byte {
	labels := object{"app": "web", "tier": "front"}
	var containers []any
	for i := range size.containers {
		containers = append(containers, container(i, size.variables))
	}
	spec := object{
		"replicas": replicas, "selector": object{"matchLabels": labels}, "updateStrategy": object{"type": "InPlaceIfPossible"},
		"template": object{"metadata": object{"labels": labels}, "spec": object{
			"containers": containers, "nodeSelector": object{"pool": "web"},
			"volumes": []any{object{"name": "config", "configMap": object{"name": "web-config"}}},
		}},
	}
	managed := func(manager, field string, value any) object {
		return object{
			"apiVersion": "apps.kruise.io/v1alpha1", "fieldsType": "FieldsV1", "manager": manager, "operation": "Update",
			"time": "2026-01-01T00:00:00Z", "fieldsV1": object{"f:" + field: fieldSet(value)},
		}
	}
	return marshal(object{
		"apiVersion": "apps.kruise.io/v1alpha1", "kind": "CloneSet", "spec": spec, "status": status(replicas),
		"metadata": object{
			"name": "web", "namespace": "shop", "generation": 3, "resourceVersion": "81234", "uid": "0b6f3c1e-52a7-4f0e-9d41-7c2a8e5b9f10",
			"labels":        object{"app": "web", "resourcetemplate.karmada.io/retain-replicas": "true"},
			"annotations":   object{"resourcetemplate.karmada.io/generation": "3"},
			"managedFields": []any{managed("karmada-controller-manager", "spec", spec), managed("kruise-manager", "status", status(replicas))},
		},
	})
}

// PyTorchJob returns a job whose two roles have about as many bytes as a CloneSet of that size.
func PyTorchJob(size Size) []byte {
	var containers []any
	for i := range size.containers {
		containers = append(containers, container(i, size.variables))
	}
	role := object{"replicas": 2, "template": object{"spec": object{"containers": containers}}}
	return marshal(object{
		"apiVersion": "kubeflow.org/v1", "kind": "PyTorchJob", "metadata": object{"name": "train", "namespace": "shop"},
		"spec": object{"pytorchReplicaSpecs": object{"Master": role, "Worker": role}},
	})
}

func container(index, variables int) object {
	var env []any
	for i := range variables {
		variable := object{"name": fmt.Sprintf("SETTING_%d_%03d", index, i), "value": fmt.Sprintf("https://service-%d.shop.svc:8443", i)}
		if i%10 == 0 {
			delete(variable, "value")
			variable["valueFrom"] = object{"secretKeyRef": object{"name": fmt.Sprint("web-secret-", index), "key": fmt.Sprint("key", i)}}
		}
		env = append(env, variable)
	}
	return object{
		"name": fmt.Sprint("app-", index), "image": "example.com/shop/web:1.4.2", "env": env,
		"resources": object{"requests": object{"cpu": "250m", "memory": "256Mi"}, "limits": object{"memory": "512Mi"}},
	}
}

func status(replicas int) object {
	s := object{"observedGeneration": 3, "currentRevision": "web-59df6bd888", "updateRevision": "web-59df6bd888", "labelSelector": "app=web,tier=front"}
	for _, counter := range []string{"replicas", "readyReplicas", "availableReplicas", "updatedReplicas", "updatedReadyReplicas", "expectedUpdatedReplicas"} {
		s[counter] = replicas
	}
	return s
}

// fieldSet describes a value as managedFields does, with lists keyed by name.
func fieldSet(value any) object {
	set := object{}
	switch value := value.(type) {
	case object:
		set["."] = object{}
		for name, field := range value {
			set["f:"+name] = fieldSet(field)
		}
	case []any:
		for _, item := range value {
			set[fmt.Sprintf(`k:{"name":%q}`, item.(object)["name"])] = fieldSet(item)
		}
	}
	return set
}

// Question returns an operation's usual question about a CloneSet.
func Question(operation interpreter.Operation, size Size, clusters int) protocol.Attributes {
	question := protocol.Attributes{Operation: operation, Object: CloneSet(size, 6)}
	switch operation {
	case interpreter.ReviseReplica:
		question.Replicas = 4
	case interpreter.Retain:
		question.ObservedObject = CloneSet(size, 9)
	}
	for i := range clusters {
		reflected := status(2)
		reflected["generation"], reflected["resourceTemplateGeneration"] = 3, 3
		question.AggregatedStatus = append(question.AggregatedStatus, workv1alpha2.AggregatedStatusItem{
			ClusterName: fmt.Sprintf("member-%05d", i), Applied: true, Health: workv1alpha2.ResourceHealthy,
			Status: &runtime.RawExtension{Raw: marshal(reflected)},
		})
	}
	return question
}

// Body returns a question as it goes over the wire.
func Body(question protocol.Attributes) []byte {
	request, err := protocol.NewContext([]string{protocol.Version}, question)
	if err != nil {
		panic(err)
	}
	return marshal(request)
}

func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
