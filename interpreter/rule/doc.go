// Package rule compiles InterpreterRules into interpreters.
//
// [Build] layers rules in order, on top of any interpreters written in Go, and
// reports every problem with its field path. Paths and expressions are compiled
// once; answering a request parses nothing but the request.
package rule
