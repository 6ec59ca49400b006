// Package liverules puts a hub's InterpreterRules in effect on every replica, and has the leader report on each in its status.
//
// A rule that does not compile is never skipped. Its kind gets errors until it
// is fixed, because answering without it could delete a dependency or undo a member's field.
//
// A CRD with the label dragoman.io/infer gets an inferred rule beneath the written ones.
package liverules
