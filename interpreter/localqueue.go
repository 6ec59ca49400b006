package interpreter

// DefaultLocalQueueVersion is the version of Kueue's LocalQueue when there is no hub to ask.
const DefaultLocalQueueVersion = "v1beta2"

// LocalQueueVersion returns the version at which the hub serves Kueue's
// LocalQueue, or "" if it does not. While that is not known it must return an
// error, since Karmada deletes a dependency that is left out. A nil function
// stands for DefaultLocalQueueVersion.
type LocalQueueVersion func() (string, error)
