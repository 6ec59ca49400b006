// Package workloads keeps one CapacityClaim for each workload that has the label dragoman.io/pool.
// It sizes workloads by the rules that the interpreter webhook uses, and watches only labelled objects.
package workloads
