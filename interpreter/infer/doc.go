// Package infer works a rule out from a CRD.
//
// It knows Kubernetes' conventions and no particular kind. A wrong guess is
// worse than none, so what the CRD gives no evidence for is left out, and each
// rule carries remarks that say what was found and what was not.
package infer
