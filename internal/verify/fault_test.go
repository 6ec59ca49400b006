package verify_test

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	configv1alpha1 "github.com/karmada-io/karmada/pkg/apis/config/v1alpha1"
	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/internal/verify"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/test/harness"
)

func TestEachFaultIsNamed(t *testing.T) {
	const health, revise, retain, aggregate = interpreter.InterpretHealth, interpreter.ReviseReplica, interpreter.Retain, interpreter.AggregateStatus
	var clock atomic.Int32
	badSelector := &metav1.LabelSelector{MatchLabels: map[string]string{"a b": "c"}}
	for name, c := range map[string]struct {
		operation interpreter.Operation
		spoil     func(*call)
		check     verify.Check
		message   string
	}{
		"an HTTP error":       {health, func(c *call) { c.write(500, "oops") }, verify.CheckHTTP, `500, with the body "oops"`},
		"a wrong path":        {health, func(c *call) { c.write(404, "") }, verify.CheckHTTP, "check the path"},
		"a redirect":          {health, func(c *call) { c.w.Header().Set("Location", "/b"); c.write(307, "") }, verify.CheckHTTP, "307"},
		"a crash":             {health, func(*call) { panic(http.ErrAbortHandler) }, verify.CheckHTTP, "the connection broke"},
		"no JSON":             {health, func(c *call) { c.write(200, "<html>") }, verify.CheckBody, "<html>"},
		"an endless reply":    {health, func(c *call) { c.write(200, strings.Repeat(" ", 17<<20)) }, verify.CheckBody, "longer than"},
		"another kind":        {health, func(c *call) { c.write(200, `{"kind": "AdmissionReview"}`) }, verify.CheckBody, "AdmissionReview"},
		"a patch as a list":   {retain, func(c *call) { c.write(200, `{"response": {"patch": [{}]}}`) }, verify.CheckBody, "patch"},
		"names in upper case": {health, func(c *call) { c.write(200, `{"Response": {}}`) }, verify.CheckRequiredField, "response: is missing"},
		"another UID":         {health, func(c *call) { c.UID = "1" }, verify.CheckUID, `is "1"`},
		"a refusal, no UID":   {health, func(c *call) { c.decline(); c.UID = "" }, verify.CheckUID, `is ""`},
		"a refusal, no cause": {health, func(c *call) { c.Successful = false }, verify.CheckRequiredField, "response.status"},
		"no verdict":          {health, func(c *call) { c.Healthy = nil }, verify.CheckRequiredField, "response.healthy"},
		"no replicas":         {interpreter.InterpretReplica, func(c *call) { c.Replicas = nil }, verify.CheckRequiredField, "response.replicas"},
		"no status":           {interpreter.InterpretStatus, func(c *call) { c.RawStatus = nil }, verify.CheckRequiredField, "response.rawStatus"},
		"a nameless component": {interpreter.InterpretComponent, func(c *call) {
			c.Successful, c.Components = true, []workv1alpha2.Component{{Replicas: 1}}
		}, verify.CheckRequiredField, "response.components[0]"},
		"a nameless dependency": {interpreter.InterpretDependency, func(c *call) {
			c.Dependencies = []interpreter.Dependency{{APIVersion: "v1", Kind: "Secret"}}
		}, verify.CheckRequiredField, "response.dependencies[0]"},
		"a bad selector": {interpreter.InterpretDependency, func(c *call) {
			c.Dependencies = []interpreter.Dependency{{APIVersion: "v1", Kind: "Secret", LabelSelector: badSelector}}
		}, verify.CheckRequiredField, "labelSelector"},
		"no patch type":      {revise, func(c *call) { c.PatchType = nil }, verify.CheckPatchType, "required with a patch"},
		"a type, no patch":   {retain, func(c *call) { c.Patch = nil }, verify.CheckPatchType, "required with a patchType"},
		"another patch type": {revise, func(c *call) { c.PatchType = new(configv1alpha1.PatchType("Merge")) }, verify.CheckPatchType, "Merge"},
		"a merge patch":      {aggregate, func(c *call) { c.setPatch(`{"status": {}}`) }, verify.CheckPatchApplies, "not a JSON Patch"},
		"a missing parent":   {aggregate, func(c *call) { c.setField("a/b", 1) }, verify.CheckPatchApplies, "/spec/a/b"},
		"a renamed object": {retain, func(c *call) {
			c.setPatch(`[{"op": "add", "path": "/metadata/name", "value": "z"}]`)
		}, verify.CheckIdentity, "metadata.name"},
		"revises another field": {revise, func(c *call) { c.setField("replicas", c.replicas) }, verify.CheckReviseCount, "revising to 1, InterpretReplica reads 4"},
		"revises by the old count": {revise, func(c *call) {
			c.setPatch(`[{"op": "add", "path": "/spec/size", "value": %d}, {"op": "add", "path": "/spec/was", "value": %d}]`, c.replicas, c.object.Spec.Size)
		}, verify.CheckReviseStable, "spec.was from 4 to 1"},
		"refuses what it revised": {revise, func(c *call) {
			if c.object.Spec.Size == c.replicas {
				c.decline()
			}
		}, verify.CheckReviseStable, "fails: not mine"},
		"retains the time":     {retain, func(c *call) { c.setField("at", clock.Add(1)) }, verify.CheckRetainStable, "asking again"},
		"adds to the hub's":    {retain, func(c *call) { c.setField("size", c.object.Spec.Size+1) }, verify.CheckRetainStable, "from 5 to 6"},
		"adds to the member's": {retain, func(c *call) { c.setField("size", c.observed.Spec.Size+1) }, verify.CheckRetainStable, "next round"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := run(t, startWebhook(t, func(call *call) {
				if call.operation == c.operation {
					c.spoil(call)
				}
			}))
			if err == nil || len(report.Faults) != 1 {
				t.Fatalf("got the error %v and the faults %v, want one fault", err, checksOf(report))
			}
			if f := report.Faults[0]; f.Check != c.check || f.Operation != c.operation || !strings.Contains(f.Message, c.message) || f.Position != "stdin:1" {
				t.Errorf("got %+v, want %s of %s with %q", f, c.check, c.operation, c.message)
			}
		})
	}
}

func checksOf(report verify.Report) (checks []verify.Check) {
	for _, fault := range report.Faults {
		checks = append(checks, fault.Check)
	}
	return slices.Compact(checks)
}

func TestOneFaultDoesNotHideAnother(t *testing.T) {
	t.Parallel()
	options := startWebhook(t, func(c *call) {
		if c.operation == interpreter.Retain {
			c.setField("size", c.object.Spec.Size+1)
		}
		c.UID, c.PatchType, c.Healthy = "\x1b[2J", nil, nil
	})
	var out bytes.Buffer
	if err := verify.Run(t.Context(), options, &out, io.Discard); err == nil || strings.Contains(out.String(), "\x1b") {
		t.Errorf("got the error %v, with the output %q", err, &out)
	}
	for _, want := range []string{"FAULT uid\n", "FAULT patch-type\n", "FAULT required-field\n", "FAULT retain-stable\n", "\nFAIL "} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func TestAnOperationThatHangsIsAskedOnce(t *testing.T) {
	t.Parallel()
	options := startWebhook(t, func(c *call) {
		if c.operation == interpreter.AggregateStatus {
			<-c.r.Context().Done()
		}
	})
	options.Timeout = 5 * time.Second
	report, _ := run(t, options)
	harness.Must(t, harness.Equal([]verify.Check{verify.CheckTimeout}, checksOf(report)))
	harness.Must(t, harness.Equal(1, report.Faults[0].Count))
}
