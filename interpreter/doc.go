// Package interpreter says what Kubernetes objects mean to Karmada.
//
// An [Interpreter] answers Karmada's operations for one kind, and a [Registry]
// finds the right one for a [Request]. Most interpreters are compiled from
// rules by package rule; a Go program can also write its own and serve it with
// package webhook.
//
// Nothing here uses HTTP, an API client or the clock: the same request always
// gets the same answer.
package interpreter
