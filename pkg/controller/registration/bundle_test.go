package registration

import (
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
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
