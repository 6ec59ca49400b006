// Package speed measures the webhook against Karmada's ways of interpreting.
// Its one test checks that all the contenders give the same answers.
package speed
