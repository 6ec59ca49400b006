// Package registration keeps a server's webhook configurations true: Karmada's
// ResourceInterpreterWebhookConfiguration, and the mutating and validating
// admission configurations of Kubernetes.
//
// A Controller repairs edits and deletions, follows CRDs and rules as they come
// and go, and writes nothing when nothing changed. Stopping it leaves the
// configurations in place; only Unregister removes them.
package registration
