// Package hubclaims keeps a hub's CapacityClaims in memory, for claim selectors to pick from.
package hubclaims
