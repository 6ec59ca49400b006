// Package daemon is what the serve and agent commands share: flags, the TLS
// listener and its certificate, probes, metrics, logging, the connection to a
// cluster, leader election, webhook registration and a graceful stop.
//
// Once it has started, a daemon outlives any outage of its API server: it keeps
// answering calls, and losing the lease stops only the work that needs a leader.
package daemon
