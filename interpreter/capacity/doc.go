// Package capacity interprets pools and claims, so that one object on a hub is a budget for a fleet.
//
// Register adds CapacityPool and CapacityClaim, and Capsule's ResourcePool and ResourcePoolClaim.
// Both pairs are divided, judged and added up by the same code, and differ in how they are spelled.
// Follow lets a workload bring along the claims that it needs.
package capacity
