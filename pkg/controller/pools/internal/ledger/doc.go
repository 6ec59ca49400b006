// Package ledger decides who holds what. It keeps one promise: a pool never grants capacity that
// another claim holds or that running pods still use. It has no API client and no clock, so the tests
// run the code that the controller runs.
//
// The promise does not rest on leader election, on fresh caches or on a pass reaching its end:
//
//   - A pool's status is its ledger, and the only record of its grants. It is replaced only if it has
//     not changed since it was read, so two writers cannot hand out the same capacity.
//   - Quotas and the status of claims are derived from ledgers that are already stored. A crash between
//     two writes leaves work that any later pass finishes.
//   - Granting on stale facts is harmless, since the grant is drained later. Taking away is not, so it
//     needs the namespace to have been read live, after the pool.
//   - What is taken away drains in the ledger. It goes back to the pool only when the namespace's quota
//     carries the account's new fence and enforces the new limit, and then only as far as usage allows.
//   - A quota is written from ledgers that were read after it, and only if nobody has written it since.
//     A writer that was paused with an old ledger therefore fails once the fence is in place, and until
//     then the capacity is still held. A quota is created without grants, since a create has no such check.
package ledger
