package native

import (
	"strconv"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/queue"
)

var (
	queuedService = &queue.Kind{Templates: queue.Paths("spec.template")}
	queuedJob     = &queue.Kind{
		Suspend:   new(document.MustParsePath("spec.suspend")),
		Templates: queue.Paths("spec.template"),
		Owns:      queue.Paths("spec.managedBy"),
		// The API server lets affinity change only while the Job is suspended.
		Holds: queue.Paths("spec.template.spec.affinity",
			`metadata.annotations["`+minParallelism+`"]`, `metadata.annotations["`+completionsFollow+`"]`),
		Stopping:  jobStopping,
		HoldsAlso: partialAdmission,
	}

	parallelism        = queue.Paths("spec.parallelism")
	parallelismAndGoal = queue.Paths("spec.parallelism", "spec.completions")
)

const (
	minParallelism    = queue.Prefix + "job-min-parallelism"
	completionsFollow = queue.Prefix + "job-completions-equal-parallelism"
)

// jobStopping covers an eviction, which takes three writes: Kueue suspends and marks the Job, clears
// its start time, and restores its template. With a start time, the template cannot be changed.
func jobStopping(observed document.Value) bool {
	return observed.Get("metadata", "annotations", queue.Prefix+"stopping").Is("true") || observed.Get("status", "startTime").Exists()
}

// partialAdmission returns the counts that Kueue may have lowered to make the Job fit.
func partialAdmission(observed document.Value) []document.Path {
	annotations := observed.Get("metadata", "annotations")
	if !annotations.Get(minParallelism).Exists() {
		return nil
	}
	// Kueue reads anything malformed as false.
	text, _ := annotations.Get(completionsFollow).Text()
	if follows, _ := strconv.ParseBool(text); follows {
		return parallelismAndGoal
	}
	return parallelism
}
