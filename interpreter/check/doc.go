// Package check holds a rule against the CRD of its kind.
//
// The rule compiler knows only the rule, so a mistyped path compiles and then
// finds nothing. [Rule] reports such paths, merges that do not suit their
// fields and CEL that does not fit the schema. [StatusValidator] says whether
// an API server would accept a merged status.
package check
