// Package document reads and patches JSON in place.
//
// [Parse] validates a document once. A [Value] is then only a position in its
// bytes, so a field that nobody reads costs nothing more, and a field that
// nobody changes is never rewritten: a [Patch] names only what differs.
//
// Null counts as absent everywhere, as it does in the Kubernetes API.
package document
