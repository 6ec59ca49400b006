// Package pod reads what a pod template needs: its resources, the nodes it may
// run on, and the objects it refers to.
package pod
