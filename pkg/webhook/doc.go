// Package webhook serves an interpreter over HTTP, as Karmada calls it.
//
// A request that can be read always gets HTTP 200 and its own UID, with
// successful set to false if it cannot be answered. One that cannot be read
// gets a 4xx that names the cause. Logs never hold an object's contents.
package webhook
