// Package allocator is the arithmetic of capacity pools: which pool a claim should use (Choose),
// which claims a pool serves (Grant), which claims some usage needs (Cover, Gather), and how amounts
// divide between clusters (Unit, Share).
//
// Every function is pure and deterministic, changes none of its arguments, and adds, subtracts and
// compares exactly. Amounts that come from users enter through Parse or FromQuantities.
package allocator
