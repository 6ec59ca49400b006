package rule

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var kindName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9-]{0,62}$`)

// targets returns the kinds that a rule applies to. It leaves out those that a
// mistake must not take away from Karmada.
func (b *builder) targets(target v1alpha1.Target) ([]schema.GroupVersionKind, field.ErrorList) {
	at := field.NewPath("spec", "target")
	if errs := checkGroupKind(target, at); len(errs) > 0 {
		return nil, errs
	}
	groupKind := schema.GroupKind{Group: target.Group, Kind: target.Kind}
	known := b.versionsOf(groupKind)
	if IsNative(groupKind) && len(known) == 0 {
		return nil, field.ErrorList{field.Forbidden(at.Child("kind"), refuseNative(groupKind))}
	}
	versions := target.Versions
	if len(versions) == 0 {
		versions = known
	}
	if len(versions) == 0 {
		return nil, field.ErrorList{field.Required(at.Child("versions"), "no earlier rule describes "+groupKind.String())}
	}
	var (
		kinds []schema.GroupVersionKind
		errs  field.ErrorList
	)
	for i, version := range versions {
		switch at := at.Child("versions").Index(i); {
		case len(validation.IsDNS1035Label(version)) > 0:
			errs = append(errs, field.Invalid(at, version, "must be one API version, such as v1"))
		case slices.Index(versions, version) < i:
			errs = append(errs, field.Duplicate(at, version))
		case IsNative(groupKind) && !slices.Contains(known, version):
			errs = append(errs, field.NotSupported(at, version, known))
		default:
			kinds = append(kinds, groupKind.WithVersion(version))
		}
	}
	return kinds, errs
}

func checkGroupKind(target v1alpha1.Target, at *field.Path) (errs field.ErrorList) {
	if target.Group != "" && len(validation.IsDNS1123Subdomain(target.Group)) > 0 {
		errs = append(errs, field.Invalid(at.Child("group"), target.Group, "must be one API group, without a version"))
	}
	if target.Kind == "" {
		errs = append(errs, field.Required(at.Child("kind"), ""))
	} else if !kindName.MatchString(target.Kind) {
		errs = append(errs, field.Invalid(at.Child("kind"), target.Kind, "must be the name of one kind"))
	}
	return errs
}

func (b *builder) versionsOf(groupKind schema.GroupKind) (versions []string) {
	for kind := range b.stacks {
		if kind.GroupKind() == groupKind {
			versions = append(versions, kind.Version)
		}
	}
	for _, kind := range b.base.Kinds() {
		if kind.GroupKind() == groupKind {
			versions = append(versions, kind.Version)
		}
	}
	slices.Sort(versions)
	return slices.Compact(versions)
}

// IsNative reports whether Karmada interprets a kind in its own Go code. A
// webhook's answer replaces that code, so a rule may only add to such a kind,
// and only on a base that repeats Karmada's answer.
func IsNative(kind schema.GroupKind) bool {
	return slices.Contains([]string{
		"Pod", "Service", "ServiceAccount", "Secret", "PersistentVolumeClaim", "PersistentVolume",
		"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "Job.batch", "CronJob.batch",
		"Ingress.networking.k8s.io", "PodDisruptionBudget.policy", "HorizontalPodAutoscaler.autoscaling",
		"ServiceImport.multicluster.x-k8s.io",
	}, kind.String())
}

func refuseNative(kind schema.GroupKind) string {
	message := "Karmada interprets " + kind.Kind + " itself, and a rule would replace that"
	if slices.Contains([]string{"Deployment", "StatefulSet", "Job"}, kind.Kind) {
		message += ": pass --extend-native=" + kind.Kind + " to add to its answers"
	}
	return message
}

// HasBundledComponents reports whether Karmada's bundled Lua answers
// InterpretComponent for a kind. Nobody may then answer ReviseReplica for it.
func HasBundledComponents(kind schema.GroupVersionKind) bool {
	return slices.Contains([]string{
		"batch.volcano.sh/v1alpha1/Job", "flink.apache.org/v1beta1/FlinkDeployment",
		"kubeflow.org/v1/PyTorchJob", "kubeflow.org/v1/TFJob", "kubeflow.org/v2beta1/MPIJob",
		"ray.io/v1/RayCluster", "ray.io/v1/RayJob", "sparkoperator.k8s.io/v1beta2/SparkApplication",
	}, strings.Join([]string{kind.Group, kind.Version, kind.Kind}, "/"))
}
