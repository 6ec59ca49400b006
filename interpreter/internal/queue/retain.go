package queue

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

var (
	// merged is what admission merges into a template. Flavors and admission checks may use any
	// key, so Kueue's entries cannot be told from those that the hub has since removed.
	merged = Paths("metadata.labels", "metadata.annotations", "spec.nodeSelector", "spec.tolerations", "spec.schedulingGates")

	// Kueue refuses an update that changes these at all.
	immutable = Paths(`metadata.annotations["` + Prefix + `elastic-job"]`)
	// Kueue refuses an update that changes these while the workload runs.
	fixedWhileRunning = Paths(
		`metadata.labels["`+nameLabel+`"]`,
		`metadata.labels["`+Prefix+`max-exec-time-seconds"]`,
		`metadata.labels["`+Prefix+`prebuilt-workload-name"]`,
	)
)

// Paths parses constant paths.
func Paths(texts ...string) (paths []document.Path) {
	for _, text := range texts {
		paths = append(paths, document.MustParsePath(text))
	}
	return paths
}

func (k *Kind) retain(observed document.Value, patch *document.Patch) error {
	if name, err := nameOf(observed); name == "" {
		return err
	}
	running, err := k.running(observed)
	if err != nil {
		return err
	}
	keepLabels(observed.Get("metadata", "labels"), patch.Field("metadata", "labels"), running)

	exact, keepTemplate := slices.Concat(immutable, k.Owns), keepHookEntries
	if running {
		exact = slices.Concat(exact, fixedWhileRunning, k.Holds)
		if k.HoldsAlso != nil {
			exact = append(exact, k.HoldsAlso(observed)...)
		}
	}
	if k.Suspend != nil {
		// Neither value on the hub is a wish: a Job defaults to false, and Kueue's users write true.
		exact = append(exact, *k.Suspend)
		if running {
			keepTemplate = keepAdmission
		}
	}
	return cmp.Or(k.eachTemplate(observed, patch, keepTemplate), mirror(exact, observed, patch))
}

// running reports whether the object is admitted, as Kueue's hooks judge it.
func (k *Kind) running(observed document.Value) (bool, error) {
	if k.Suspend == nil {
		ready, err := observed.Get("status", "readyReplicas").Int()
		return ready > 0, err
	}
	suspended, err := k.Suspend.Get(observed).Bool()
	return !suspended || k.Stopping != nil && k.Stopping(observed), err
}

// keepLabels covers the two labels that Kueue may add and does not let go of.
func keepLabels(observed document.Value, labels *document.Patch, running bool) {
	keepUnlessSet(observed.Get(nameLabel), labels.Field(nameLabel))
	priority := observed.Get(priorityLabel)
	keepUnlessSet(priority, labels.Field(priorityLabel))
	if running && !priority.Exists() {
		labels.Field(priorityLabel).Remove()
	}
}

func keepUnlessSet(observed document.Value, patch *document.Patch) {
	if observed.Exists() && !patch.Base().Exists() {
		patch.Set(observed)
	}
}

// eachTemplate visits the templates of the roles that both sides have.
func (k *Kind) eachTemplate(observed document.Value, patch *document.Patch, visit visitor) error {
	for _, path := range k.Templates {
		last := len(path.Steps) - 1
		err := pair(path.Steps[:last], observed, patch, func(role document.Value, patch *document.Patch) error {
			if !patch.Base().Exists() {
				return nil
			}
			return pair(path.Steps[last:], role, patch, func(template document.Value, patch *document.Patch) error {
				if !template.Exists() {
					return nil
				}
				return visit(template, patch)
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// keepAdmission keeps the placement that an admitted role was given, and a template that Kueue had to make for it.
func keepAdmission(template document.Value, patch *document.Patch) error {
	if !patch.Base().Exists() {
		patch.Set(template)
		return nil
	}
	return mirror(merged, template, patch)
}

// keepHookEntries leaves a template the hub's, but for what Kueue's mutating hooks put there.
func keepHookEntries(template document.Value, patch *document.Patch) error {
	if !patch.Base().Exists() {
		return nil
	}
	for _, part := range []string{"labels", "annotations"} {
		err := template.Get("metadata", part).Fields(func(key []byte, value document.Value) error {
			if setByHook(key) {
				keepUnlessSet(value, patch.Field("metadata", part, string(key)))
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	gates := patch.Field("spec", "schedulingGates")
	_, gate := template.Get("spec", "schedulingGates").Find("name", Prefix+"elastic-job")
	current, err := gates.Result()
	if at, _ := current.Find("name", Prefix+"elastic-job"); err != nil || at >= 0 || !gate.Exists() {
		return err
	}
	return gates.Append(gate)
}

// setByHook leaves out what admission adds, and the podset- annotations by which users ask for a topology.
func setByHook(key []byte) bool {
	name, kueues := bytes.CutPrefix(key, []byte(Prefix))
	return kueues && !bytes.HasPrefix(name, []byte("podset")) &&
		!slices.Contains([]string{"workload", "local-queue-name", "cluster-queue-name"}, string(name))
}
