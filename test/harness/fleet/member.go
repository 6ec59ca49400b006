package fleet

import (
	"context"
	"fmt"

	clusterv1alpha1 "github.com/karmada-io/karmada/pkg/apis/cluster/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/test/harness"
)

// KarmadaUser returns the name under which Karmada writes to a member.
func KarmadaUser(member *harness.Cluster) string {
	return "system:serviceaccount:karmada-cluster:karmada-" + member.Name
}

// memberControllers has serviceaccount-token because `karmadactl join` waits for a token.
var memberControllers = []string{
	"namespace", "garbagecollector", "serviceaccount-token", "resourcequota",
	"deployment", "replicaset", "statefulset", "job",
}

const nodesPerMember = 4

// nodeCapacity is roomy, so that tests which share the fleet never compete for nodes.
var nodeCapacity = corev1.ResourceList{
	corev1.ResourceCPU:    resource.MustParse("64"),
	corev1.ResourceMemory: resource.MustParse("512Gi"),
	corev1.ResourcePods:   resource.MustParse("110"),
	"nvidia.com/gpu":      resource.MustParse("8"),
}

func startMember(ctx context.Context, box *harness.Sandbox, name string, crds []*harness.CRD) (*harness.Cluster, error) {
	member, err := box.StartCluster(ctx, harness.ClusterOptions{Name: name})
	if err != nil {
		return nil, err
	}
	for i := range nodesPerMember {
		node := &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprintf("%s-node%d", name, i+1)},
			Status: corev1.NodeStatus{
				Capacity: nodeCapacity.DeepCopy(), Allocatable: nodeCapacity.DeepCopy(),
				Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
			},
		}
		if err := member.Client.Create(ctx, node); err != nil {
			return nil, err
		}
	}
	return member, member.InstallCRDs(ctx, crds...)
}

// join registers a member and waits until the scheduler may use it.
func (f *Fleet) join(ctx context.Context, member *harness.Cluster) error {
	if _, err := f.Karmadactl(ctx, "join", member.Name, "--cluster-kubeconfig", member.Kubeconfig); err != nil {
		return err
	}
	return harness.Poll(ctx, func() error {
		var cluster clusterv1alpha1.Cluster
		if err := f.Hub.Client.Get(ctx, client.ObjectKey{Name: member.Name}, &cluster); err != nil {
			return err
		}
		ready := meta.IsStatusConditionTrue(cluster.Status.Conditions, clusterv1alpha1.ClusterConditionReady)
		if !ready || cluster.Status.ResourceSummary == nil || len(cluster.Spec.Taints) > 0 {
			return fmt.Errorf("not ready: conditions %v, taints %v", cluster.Status.Conditions, cluster.Spec.Taints)
		}
		return nil
	})
}
