// Package e2e tests Dragoman on a real Karmada fleet. Its tests have the build tag e2e.
//
// All tests share one fleet. A test works in a namespace of its own and calls
// t.Parallel, unless it stops or restarts something: Go runs such serial tests
// one by one before the parallel ones, and each must leave the fleet whole.
//
// A file that needs CRDs, chart values or further processes calls extend from init.
package e2e
