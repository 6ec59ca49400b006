package explain

import (
	"context"

	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// claimsAmong lets the claims in the input stand for a hub's. A manifest that leaves its namespace to kubectl matches any.
func claimsAmong(documents []manifest.Document) capacity.Claims {
	return func(_ context.Context, namespace string) (claims []v1alpha1.CapacityClaim, _ error) {
		for _, doc := range documents {
			if !doc.Get("apiVersion").Is(v1alpha1.GroupVersion.String()) || !doc.Get("kind").Is("CapacityClaim") {
				continue
			}
			var claim v1alpha1.CapacityClaim
			if err := document.Decode(doc.Value, &claim); err != nil {
				return nil, doc.Locate(err)
			}
			if claim.Namespace == namespace || claim.Namespace == "" || namespace == "" {
				claims = append(claims, claim)
			}
		}
		return claims, nil
	}
}
