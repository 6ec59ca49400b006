// Package admission holds the admission hooks for pools, claims, Kueue's LocalQueues and InterpreterRules.
//
// All but the last fail open, so that an outage blocks neither Karmada nor Kueue. They are there to give
// early and clear answers: the CRDs enforce what they can, and the controller judges every object again.
package admission
