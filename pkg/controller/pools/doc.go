// Package pools runs the controller that grants CapacityClaims, keeps each namespace's ResourceQuota,
// marks claims in use and drains them. Add it to a manager with Setup.
package pools
