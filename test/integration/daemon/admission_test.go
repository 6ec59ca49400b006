package daemon_test

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
	"github.com/dragoman-io/dragoman/test/harness"
)

func absent(t *testing.T, name string, object client.Object) func() error {
	return func() error {
		if err := admin.Get(t.Context(), client.ObjectKey{Name: name}, object); !apierrors.IsNotFound(err) {
			return fmt.Errorf("%T %s is not gone: %w", object, name, err)
		}
		return nil
	}
}

func TestAdmissionHooksAreCalledAsSet(t *testing.T) {
	t.Parallel()
	r := newReplica(t, hookFor(t, "zebra", false), hookFor(t, "ant", false))
	r.HookSettings = []string{
		"zebra.objectSelector=zebra", "zebra.failurePolicy=Ignore", "zebra.timeout=20500ms",
		"ant.objectSelector=ant!=no", `ant.exemptUser=odd"name\`, "ant.exemptUser=someone",
	}
	hooks := func() []admissionv1.ValidatingWebhook { r.start(); return registered(t).Webhooks }()
	got := fmt.Sprintln(hooks[0].Name, *hooks[0].FailurePolicy, hooks[1].Name, *hooks[1].FailurePolicy, *hooks[1].TimeoutSeconds)
	harness.Must(t, harness.Equal("ant.dragoman.io Fail zebra.dragoman.io Ignore 21\n", got))

	create := func(c client.Client, labels map[string]string) error {
		return c.Create(t.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{GenerateName: "a-", Namespace: nameOf(t), Labels: labels}})
	}
	harness.Eventually(t, "the hook refuses", func() error {
		return harness.Equal(true, strings.Contains(fmt.Sprint(create(admin, nil)), "refused by ant"))
	})
	harness.Must(t, create(admin, map[string]string{"ant": "no"}))
	exempt, err := cluster.User(`odd"name\`, "system:masters")
	harness.Must(t, err)
	harness.Must(t, create(exempt.Client, nil))
	wantError(t, create(exempt.Client, map[string]string{"zebra": ""}), "refused by zebra")
}

func TestAdmissionIsRepairedAndThenLeftAlone(t *testing.T) {
	t.Parallel()
	r := newReplica(t, hookFor(t, "a", false), hookFor(t, "a", true))
	r.AdvertiseService, r.HookSettings = "ns/dragoman:8443", []string{"a.objectSelector=never,!ever"}
	r.RegistrationLabels, r.RegistrationAnnotations = map[string]string{"ours": "1"}, map[string]string{"ours": "2"}
	r.RegistrationOwner = "namespaces/" + nameOf(t)
	r.start()
	want := registered(t)
	service := want.Webhooks[0].ClientConfig.Service
	got := fmt.Sprintln(service.Namespace, service.Name, *service.Port, *service.Path, want.OwnerReferences[0].Kind, want.Labels["ours"], want.Annotations["ours"])
	harness.Must(t, harness.Equal("ns dragoman 8443 /validate/a Namespace 1 2\n", got))

	edited := want.DeepCopy()
	edited.Labels, edited.Annotations, edited.OwnerReferences = map[string]string{"theirs": "3"}, map[string]string{"theirs": "4"}, nil
	edited.Webhooks[0].ClientConfig.CABundle, edited.Webhooks[0].Rules = []byte("wrong"), nil
	harness.Must(t, admin.Update(t.Context(), edited))
	want.Labels["theirs"], want.Annotations["theirs"] = "3", "4"
	harness.Eventually(t, "the edit is repaired", func() error {
		got := registered(t)
		want.ResourceVersion, want.Generation, want.ManagedFields = got.ResourceVersion, got.Generation, got.ManagedFields
		return harness.Equal(want, got)
	})
	harness.Must(t, admin.Delete(t.Context(), want))
	harness.Must(t, harness.Equal(want.Webhooks, registered(t).Webhooks))
	harness.Eventually(t, "the mutating hook is registered", func() error {
		return admin.Get(t.Context(), client.ObjectKey{Name: nameOf(t)}, &admissionv1.MutatingWebhookConfiguration{})
	})

	r.stop()
	quiet, err := cluster.User("quiet-"+nameOf(t), "system:masters")
	harness.Must(t, err)
	r.Kubeconfig = quiet.Kubeconfig
	r.start()
	harness.Eventually(t, "it leads", func() error { return harness.Equal(true, r.running.Leading()) })
	harness.Consistently(t, 2*time.Second, "nothing is written", func() error { return cluster.History(t).By(quiet.Username).Writes().None() })
}

func TestAHookFollowsItsCRD(t *testing.T) {
	t.Parallel()
	crd := harness.OpenCRD(schema.GroupVersionKind{Group: "follow.test", Version: "v1", Kind: "Queue"})
	hook := hookFor(t, "queues", false)
	hook.RequiresCRD = crd.Name
	newReplica(t, hook).start()
	gone := absent(t, nameOf(t), &admissionv1.ValidatingWebhookConfiguration{})
	harness.Consistently(t, time.Second, "nothing is registered", gone)
	harness.Must(t, cluster.InstallCRDs(t.Context(), crd))
	registered(t)
	harness.Must(t, admin.Delete(t.Context(), crd))
	harness.Eventually(t, "the empty configuration is removed", gone)
}

func TestOnlyOurOwnAreRemoved(t *testing.T) {
	t.Parallel()
	name := nameOf(t)
	ours, theirs := registration.Installation{Instance: name, Component: daemon.Serve}, registration.Installation{Instance: "other", Component: daemon.Serve}
	others := []client.Object{
		&admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: name + "-other", Labels: theirs.Labels()}},
		&admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: name + "-agent", Labels: registration.Installation{Instance: name, Component: daemon.Agent}.Labels()}},
		&admissionv1.MutatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: theirs.Labels()}},
	}
	old := &admissionv1.ValidatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: name + "-old", Labels: ours.Labels()}}
	for _, o := range append(others, old) {
		harness.Must(t, admin.Create(t.Context(), o))
	}
	r := newReplica(t, hookFor(t, "a", false), hookFor(t, "a", true)).start()
	harness.Eventually(t, "the old name is removed", absent(t, old.Name, old))

	options := daemon.UninstallOptions{Kubeconfig: cluster.Kubeconfig, Namespace: name, Instance: name, Component: daemon.Serve}
	hurried, cancel := context.WithCancel(t.Context())
	_, err := daemon.Uninstall(hurried, options, onWrite(cancel))
	wantError(t, err, "stop every replica first")
	r.stop()
	_, err = validating(t, name)
	harness.Must(t, err)
	removed, err := daemon.Uninstall(t.Context(), options, io.Discard)
	harness.Must(t, err)
	harness.Must(t, harness.Equal([]string{"ValidatingWebhookConfiguration/" + name}, removed))
	harness.Must(t, absent(t, name, old)())

	for _, o := range others {
		version := o.GetResourceVersion()
		harness.Must(t, admin.Get(t.Context(), client.ObjectKeyFromObject(o), o))
		harness.Must(t, harness.Equal(version, o.GetResourceVersion()))
	}
}

type onWrite func()

func (f onWrite) Write(p []byte) (int, error) { f(); return len(p), nil }

func TestCRDsAreUpgraded(t *testing.T) {
	t.Parallel()
	crd := harness.OpenCRD(schema.GroupVersionKind{Group: "dragoman.io", Version: "v1alpha1", Kind: "CapacityPool"})
	crd.Spec.Scope = "Cluster"
	harness.Must(t, cluster.InstallCRDs(t.Context(), crd))
	r := newReplica(t)
	r.config.CRDs = []string{"capacitypools", "interpreterrules"}
	r.start()
	for _, plural := range r.config.CRDs {
		var got harness.CRD
		harness.Must(t, admin.Get(t.Context(), client.ObjectKey{Name: plural + ".dragoman.io"}, &got))
		if _, ok := got.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"]; !ok {
			t.Errorf("%s does not have our schema", got.Name)
		}
	}
}
