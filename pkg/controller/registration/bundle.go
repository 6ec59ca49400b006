package registration

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// bundleAnnotation holds the digest of the CA bundle that we wrote. Any other bundle was injected.
const bundleAnnotation = "dragoman.io/ca-bundle-digest"

// Bundle is the CAs that callers must trust.
type Bundle struct {
	PEM []byte
	// External says that the certificates come from elsewhere. A bundle that someone
	// else injected is then kept, and PEM is used only where there is none.
	External bool
}

// chooseBundle returns the bundle for every hook of a configuration, and notes on it whether that is ours.
func chooseBundle(o client.Object, existing [][]byte, bundle Bundle) []byte {
	if bundle.External {
		for _, ca := range existing {
			if injected(o, ca) || len(bundle.PEM) == 0 && len(ca) > 0 {
				return ca
			}
		}
	}
	o.SetAnnotations(labels.Merge(o.GetAnnotations(), labels.Set{bundleAnnotation: digest(bundle.PEM)}))
	return bundle.PEM
}

// inheritBundle starts a renamed configuration with its predecessor's hooks, so that chooseBundle sees what was injected there.
func (k kind[H]) inheritBundle(next, former client.Object) {
	*k.hooks(next) = *k.hooks(former)
	if written, ok := former.GetAnnotations()[bundleAnnotation]; ok {
		next.SetAnnotations(map[string]string{bundleAnnotation: written})
	}
}

func injected(o client.Object, ca []byte) bool {
	return len(ca) > 0 && o.GetAnnotations()[bundleAnnotation] != digest(ca)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// Published reports whether every CA bundle that this installation writes passes the test.
// It works on any replica, leading or not.
func (c *Controller) Published(ctx context.Context, trusts func(bundle []byte) bool) (bool, error) {
	external := c.options.Bundle().External
	for _, k := range c.kinds() {
		all, err := k.list(ctx, c.client)
		if err != nil {
			return false, err
		}
		for _, o := range all {
			behind := func(ca []byte) bool { return (!external || !injected(o, ca)) && !trusts(ca) }
			if c.options.Installation.owns(o.GetLabels()) && slices.ContainsFunc(k.bundles(o), behind) {
				return false, nil
			}
		}
	}
	return true, nil
}
