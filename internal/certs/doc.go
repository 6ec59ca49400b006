// Package certs keeps a server supplied with a TLS certificate that its callers trust.
//
// A Keeper either issues certificates under a CA of its own, or follows files
// that someone else provides. In both cases a new CA is published before any
// certificate that depends on it is served, so that no call fails in between.
package certs
