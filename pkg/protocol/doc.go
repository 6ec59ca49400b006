// Package protocol speaks both sides of Karmada's ResourceInterpreterContext.
//
// A caller makes a context with [NewContext] and checks the reply with
// [Verify]. A server reads one with [Decode], and replies with [Success] or
// [Failure] through [Encode], which refuses whatever Verify would.
package protocol
