// Package native lets rules add to Deployment, StatefulSet and Job.
//
// A webhook's answer replaces Karmada's built-in one, so these interpreters
// start from Karmada's own code, and add what Kueue needs. They offer Retain,
// InterpretDependency and a Job's InterpretHealth, and leave every other
// operation to Karmada.
package native
