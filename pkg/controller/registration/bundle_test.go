package registration

import (
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

func TestChooseBundle(t *testing.T) {
	for name, c := range map[string]struct {
		wrote, existing, offered string
		external                 bool
		want                     string
	}{
		"ours replaces an edit":            {wrote: "old", existing: "edit", offered: "new", want: "new"},
		"an injected one is kept":          {wrote: "old", existing: "injected", offered: "new", external: true, want: "injected"},
		"one from before us is kept":       {existing: "injected", offered: "new", external: true, want: "injected"},
		"ca.crt fills a gap":               {offered: "new", external: true, want: "new"},
		"ca.crt follows what we wrote":     {wrote: "old", existing: "old", offered: "new", external: true, want: "new"},
		"no ca.crt never empties a bundle": {wrote: "old", existing: "old", external: true, want: "old"},
	} {
		config := &admissionv1.ValidatingWebhookConfiguration{}
		if c.wrote != "" {
			chooseBundle(config, nil, Bundle{PEM: []byte(c.wrote)})
		}
		got := chooseBundle(config, [][]byte{nil, []byte(c.existing)}, Bundle{PEM: []byte(c.offered), External: c.external})
		if string(got) != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestARenameKeepsAnInjectedBundle(t *testing.T) {
	for name, c := range map[string]struct{ wrote, existing, offered, want string }{
		"injected, with no ca.crt": {existing: "injected", want: "injected"},
		"injected over ca.crt":     {wrote: "old", existing: "injected", offered: "new", want: "injected"},
		"written by us":            {wrote: "old", existing: "old", offered: "new", want: "new"},
	} {
		installation := Installation{Instance: "dragoman", Component: "serve"}
		former := &admissionv1.ValidatingWebhookConfiguration{
			ObjectMeta: metav1.ObjectMeta{Name: "former", Labels: installation.Labels()},
			Webhooks:   []admissionv1.ValidatingWebhook{{ClientConfig: admissionv1.WebhookClientConfig{CABundle: []byte(c.existing)}}},
		}
		chooseBundle(former, nil, Bundle{PEM: []byte(c.wrote)})
		controller := &Controller{client: fake.NewClientBuilder().WithObjects(former).Build(), options: Options{
			Installation: installation, Name: "renamed",
			Bundle: func() Bundle { return Bundle{PEM: []byte(c.offered), External: true} },
		}}
		if err := validatingKind.keep(t.Context(), controller, []admissionv1.ValidatingWebhook{{Name: hookName("rules")}}); err != nil {
			t.Fatal(err)
		}
		all, err := validatingKind.list(t.Context(), controller.client)
		if err != nil || len(all) != 1 || all[0].GetName() != "renamed" {
			t.Fatalf("%s: got %v, %v; want only the renamed configuration", name, all, err)
		}
		if got := validatingKind.bundles(all[0])[0]; string(got) != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
