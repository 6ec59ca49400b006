package infer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	fieldChain = regexp.MustCompile(`^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$`)
)

// health takes the first source that the CRD gives evidence for.
func (in *inference) health(life lifecycle) {
	for _, source := range []func(lifecycle) *v1alpha1.Health{in.byCondition, in.byFailure, in.byCount, in.byFlag, in.byListedPhase, in.byDenial} {
		if in.Spec.Health = source(life); in.Spec.Health != nil {
			in.Spec.Health.Idle = in.idle()
			return
		}
	}
	in.remark("health", "Left out: health. The status has no condition, count, flag or phase that tells.")
}

func (in *inference) byCondition(life lifecycle) *v1alpha1.Health {
	for _, word := range []vocabulary{"ready", "available", "healthy", "programmed established"} {
		for _, name := range life.types {
			// SourceReady speaks of one part only.
			if parts := split(name); parts.endIn(word) && (len(parts) == 1 || parts[0] == "all") && life.job == "" {
				in.remark("health", "The %s condition decides: %s.", name, life.evidence[name])
				return &v1alpha1.Health{Require: []string{name}}
			}
		}
	}
	return nil
}

func (in *inference) byFailure(life lifecycle) *v1alpha1.Health {
	if life.job == "" {
		return nil
	}
	health, tests := &v1alpha1.Health{}, failureTests(life.phase, failed)
	if life.succeededOnly() {
		tests = append(tests, "!status.conditions.exists(c, c.type == 'Succeeded' && c.status == 'False')")
	} else if life.conditions && in.conditionsAllow("Failed") {
		health.Forbid = []string{"Failed"}
	}
	if health.CEL = strings.Join(tests, " && "); health.CEL == "" && health.Forbid == nil {
		return nil
	}
	in.remark("health", "It runs to an end (%s), so it is healthy until it has failed.", life.job)
	return health
}

// succeededOnly spots the convention in which failure is Succeeded=False.
func (l lifecycle) succeededOnly() bool {
	return slices.Contains(l.types, "Succeeded") && !slices.Contains(l.types, "Failed")
}

func (in *inference) conditionsAllow(conditionType string) bool {
	values := in.root.Field("status", "conditions").Element().Field("type").Values()
	return len(values) == 0 || slices.Contains(values, conditionType)
}

// failureTests returns CEL that holds unless the phase has one of the standings.
func failureTests(phase spot, standings ...standing) []string {
	if !phase.exists() || !fieldChain.MatchString(phase.String()) {
		return nil
	}
	if len(phase.Values()) == 0 {
		usual := statesThatAre([]string{"failed", "error", "degraded", "unhealthy", "red"}, standings...)
		return []string{fmt.Sprintf("!(%s.lowerAscii() in %s)", phase, celList(usual))}
	}
	if states := statesThatAre(phase.Values(), standings...); len(states) > 0 {
		return []string{fmt.Sprintf("!(%s in %s)", phase, celList(states))}
	}
	return nil
}

func celList(values []string) string {
	escape := strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`)
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = "'" + escape.Replace(value) + "'"
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func (in *inference) byCount(lifecycle) *v1alpha1.Health {
	status, wanted := in.root.field("status"), in.root.field("spec", "replicas")
	if count := in.Spec.Replicas; count != nil && !wanted.exists() {
		wanted = in.root.field(strings.Split(count.Path, ".")...)
	}
	names := []string{"availableReplicas", "readyReplicas"}
	if wanted.Is(openapi.Integer) && identifier.MatchString(wanted.name) {
		noun := strings.ToUpper(wanted.name[:1]) + wanted.name[1:]
		names = append(names, "available"+noun, "ready"+noun, wanted.name+"Ready", "availableNodes", "readyNodes", "readyPods", "ready")
	} else {
		wanted, names = status.field("desiredNumberScheduled"), []string{"numberAvailable", "numberReady"}
	}
	ready, ok := status.first(openapi.Integer, names...)
	if !ok || !wanted.Is(openapi.Integer) || !fieldChain.MatchString(wanted.String()) {
		return nil
	}
	in.remark("health", "%s must reach %s.", ready, wanted)
	if wanted.Default == nil && !wanted.required() && !status.contains(wanted.path) {
		return &v1alpha1.Health{CEL: fmt.Sprintf("%s >= (has(%s) ? %[2]s : 1)", ready, wanted)}
	}
	return &v1alpha1.Health{CEL: fmt.Sprintf("%s >= %s", ready, wanted)}
}

func (in *inference) byFlag(lifecycle) *v1alpha1.Health {
	flag, ok := in.root.field("status").first(openapi.Boolean, "ready", "healthy", "available", "readyToUse")
	if !ok || strings.Contains(strings.ToLower(flag.Description), "deprecated") {
		return nil
	}
	in.remark("health", "The flag %s decides.", flag)
	return &v1alpha1.Health{CEL: flag.String()}
}

func (in *inference) byListedPhase(life lifecycle) *v1alpha1.Health {
	values := life.phase.Values()
	if len(statesThatAre(values, good)) == 0 || len(statesThatAre(values, unclear)) > 0 || !fieldChain.MatchString(life.phase.String()) {
		return nil
	}
	in.remark("health", "The schema lists the states of %s, and these are the good ones by their names.", life.phase)
	return &v1alpha1.Health{CEL: fmt.Sprintf("%s in %s", life.phase, celList(statesThatAre(values, done, good, idle)))}
}

// byDenial is for a CRD that does not say which conditions or states it uses.
// It calls an object unhealthy only on the object's own word.
func (in *inference) byDenial(life lifecycle) *v1alpha1.Health {
	tests := failureTests(life.phase, bad, failed)
	if life.conditions && in.conditionsAllow("Ready") && in.conditionsAllow("Available") {
		tests = slices.Insert(tests, 0, "!status.conditions.exists(c, c.type in ['Ready', 'Available'] && c.status != 'True')")
	}
	if len(tests) == 0 {
		return nil
	}
	in.remark("health", "The CRD does not say which condition or state means healthy, so only a usual sign of trouble counts.")
	return &v1alpha1.Health{CEL: strings.Join(tests, " && ")}
}

// idle finds the flags that hold the whole object back. One level down, paused
// tends to hold only a rollout.
func (in *inference) idle() string {
	var flags []string
	spec := in.root.field("spec")
	for _, field := range spec.children() {
		if field.Is(openapi.Boolean) && vocabulary("suspend suspended paused pause").has(field.name) {
			flags = append(flags, field.String())
		} else if flag := field.field("suspend"); flag.Is(openapi.Boolean) && split(field.name).endIn("policy") && identifier.MatchString(field.name) {
			flags = append(flags, flag.String())
		}
	}
	if len(flags) > 0 {
		in.remark("health", "While %s is set, it does nothing on purpose.", strings.Join(flags, " or "))
	}
	if in.scheduled() && in.Spec.Health.Require == nil {
		in.remark("health", "It runs on a schedule, so it may have no status before its first run.")
		flags = append(flags, "size(status) == 0")
	}
	return strings.Join(flags, " || ")
}
