package registration

// The labels that say whose a configuration is.
const (
	ManagedByLabel = "app.kubernetes.io/managed-by"
	InstanceLabel  = "app.kubernetes.io/instance"
	ComponentLabel = "app.kubernetes.io/component"

	managedBy = "dragoman"
)

// Installation tells one set of replicas from others in the same cluster.
type Installation struct {
	Instance string
	// Component is the command that the replicas run. Empty stands for all of the instance's.
	Component string
}

// Labels returns the labels of everything that the installation creates.
func (i Installation) Labels() map[string]string {
	return map[string]string{ManagedByLabel: managedBy, InstanceLabel: i.Instance, ComponentLabel: i.Component}
}

// owns reports whether the labels say that an object is this installation's.
func (i Installation) owns(labels map[string]string) bool {
	return labels[ManagedByLabel] == managedBy && labels[InstanceLabel] == i.Instance && !i.otherComponent(labels)
}

// mayAdopt reports whether the labels name nobody else. That lets us repair labels that were removed.
func (i Installation) mayAdopt(labels map[string]string) bool {
	if instance := labels[InstanceLabel]; instance != "" {
		return instance == i.Instance && !i.otherComponent(labels)
	}
	return labels[ManagedByLabel] == "" || labels[ManagedByLabel] == managedBy
}

func (i Installation) otherComponent(labels map[string]string) bool {
	return i.Component != "" && labels[ComponentLabel] != "" && labels[ComponentLabel] != i.Component
}
