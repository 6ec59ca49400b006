package pod

import (
	"slices"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// References collects the objects that pods refer to, with repeats and without
// namespaces.
type References []configv1alpha1.DependentObjectReference

// reference says where a kind of object is named.
type reference struct {
	kind string
	path document.Path
}

func names(kind, path string) reference {
	return reference{kind: kind, path: document.MustParsePath(path)}
}

// Each table is keyed by a field, so that an object is read once.
var (
	specReferences = map[string][]reference{
		"imagePullSecrets": {names("Secret", "[*].name")},
	}
	containerReferences = map[string][]reference{
		"envFrom": {names("ConfigMap", "[*].configMapRef.name"), names("Secret", "[*].secretRef.name")},
	}
	valueFromReferences = map[string][]reference{
		"configMapKeyRef": {names("ConfigMap", "name")},
		"secretKeyRef":    {names("Secret", "name")},
	}
	secretRef        = []reference{names("Secret", "secretRef.name")}
	volumeReferences = map[string][]reference{
		"configMap":             {names("ConfigMap", "name")},
		"secret":                {names("Secret", "secretName")},
		"projected":             {names("ConfigMap", "sources[*].configMap.name"), names("Secret", "sources[*].secret.name")},
		"persistentVolumeClaim": {names("PersistentVolumeClaim", "claimName")},
		"azureFile":             {names("Secret", "secretName")},
		"csi":                   {names("Secret", "nodePublishSecretRef.name")},
		"cephfs":                secretRef,
		"cinder":                secretRef,
		"flexVolume":            secretRef,
		"iscsi":                 secretRef,
		"rbd":                   secretRef,
		"scaleIO":               secretRef,
		"storageos":             secretRef,
	}
)

// AddSpec adds all that a PodSpec refers to. A volume named in replaced is left
// out: the workload's controller puts a claim of its own in its place.
func (r *References) AddSpec(spec document.Value, replaced ...string) error {
	var account, deprecatedAccount document.Value
	replaced = slices.Clone(replaced)
	slices.Sort(replaced)
	err := spec.Fields(func(name []byte, field document.Value) error {
		switch string(name) {
		case "containers", "initContainers", "ephemeralContainers":
			return field.Items(func(_ int, container document.Value) error { return r.AddContainer(container) })
		case "volumes":
			return field.Items(func(_ int, volume document.Value) error {
				if isNamed(volume, replaced) {
					return nil
				}
				return r.AddVolume(volume)
			})
		case "serviceAccountName":
			account = field
		case "serviceAccount":
			deprecatedAccount = field
		}
		return r.addAll(specReferences[string(name)], field)
	})
	if err != nil {
		return err
	}
	if account.Empty() {
		account = deprecatedAccount
	}
	return r.add("ServiceAccount", account)
}

func isNamed(volume document.Value, sorted []string) bool {
	if len(sorted) == 0 {
		return false
	}
	name, err := volume.Get("name").Text()
	_, found := slices.BinarySearch(sorted, name)
	return found && err == nil && name != ""
}

// AddContainer adds what an object's env and envFrom refer to.
func (r *References) AddContainer(container document.Value) error {
	return container.Fields(func(name []byte, field document.Value) error {
		if string(name) != "env" {
			return r.addAll(containerReferences[string(name)], field)
		}
		return field.Items(func(_ int, variable document.Value) error {
			return r.addFields(valueFromReferences, variable.Get("valueFrom"))
		})
	})
}

// AddVolume adds what a Volume refers to.
func (r *References) AddVolume(volume document.Value) error {
	return r.addFields(volumeReferences, volume)
}

func (r *References) addFields(table map[string][]reference, object document.Value) error {
	return object.Fields(func(name []byte, field document.Value) error {
		return r.addAll(table[string(name)], field)
	})
}

func (r *References) addAll(references []reference, v document.Value) error {
	for _, ref := range references {
		if err := ref.path.Each(v, func(m document.Match) error { return r.add(ref.kind, m.Value) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *References) add(kind string, v document.Value) error {
	name, err := v.Text()
	if err != nil {
		return err
	}
	return r.Add(configv1alpha1.DependentObjectReference{APIVersion: "v1", Kind: kind, Name: name})
}

const maxReferences = 50_000

// Add adds a reference, unless it has no name. It fails beyond 50,000.
func (r *References) Add(reference configv1alpha1.DependentObjectReference) error {
	if len(*r) >= maxReferences {
		return document.Value{}.TooMany(maxReferences, "references to other objects")
	}
	if reference.Name != "" {
		*r = append(*r, reference)
	}
	return nil
}
