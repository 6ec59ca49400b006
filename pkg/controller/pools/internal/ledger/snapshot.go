package ledger

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/dragoman-io/dragoman/pkg/allocator"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Snapshot is a view of a cluster, each part of which may be out of date. Its objects are never changed.
type Snapshot struct {
	Pools      []*v1alpha1.CapacityPool
	Namespaces map[string]*Namespace
}

// Namespace is what is known of one namespace.
type Namespace struct {
	// Object and Quota are nil where they do not exist.
	Object *corev1.Namespace
	Quota  *corev1.ResourceQuota
	Claims []*v1alpha1.CapacityClaim
	// Pods is what its pods use, if Proof is LiveWithPods.
	Pods  allocator.Amounts
	Proof Proof
}

// Proof says how a Namespace was read. Each level includes those before it.
type Proof int

const (
	// Cached facts may be of any age.
	Cached Proof = iota
	// Live facts were read from the API server after the snapshot's pools.
	Live
	// LiveWithPods adds the pods, read last.
	LiveWithPods
)

// Namespace returns the entry for a name, adding an empty one if there is none.
func (s *Snapshot) Namespace(name string) *Namespace {
	if s.Namespaces == nil {
		s.Namespaces = map[string]*Namespace{}
	}
	if s.Namespaces[name] == nil {
		s.Namespaces[name] = &Namespace{}
	}
	return s.Namespaces[name]
}

// closed reports whether the namespace can get no new pods and no new quota.
func (n *Namespace) closed() bool {
	return n.Object == nil || n.Object.DeletionTimestamp != nil
}
