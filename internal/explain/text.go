package explain

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter"
)

func writeText(w io.Writer, reports []Report) error {
	colours, out := terminal.PaletteFor(w), bufio.NewWriter(w)
	for i, report := range reports {
		if i > 0 {
			fmt.Fprintln(out)
		}
		report.writeTitle(out, colours)
		for _, operation := range report.Operations {
			if answer, asked := report.Answers[operation]; asked {
				writeRow(out, string(operation), answer.coloured(report.describe(operation, answer), colours))
			}
		}
	}
	return out.Flush()
}

func (r *Report) writeTitle(out io.Writer, colours terminal.Palette) {
	title := r.Kind + " " + cmp.Or(path.Join(r.Namespace, r.Name), "(no name)")
	fmt.Fprintf(out, "%s  %s\n", colours.Heading(terminal.Line(title)), terminal.Line(r.Position))
	writeRow(out, "Rule", []string{terminal.Line(r.Rule)})
}

func writeRow(out io.Writer, label string, lines []string) {
	for _, line := range lines {
		fmt.Fprintf(out, "  %-20s %s\n", label, line)
		label = ""
	}
}

func (a Answer) coloured(lines []string, colours terminal.Palette) []string {
	for i, line := range lines {
		lines[i] = terminal.Line(line)
		if a.Error != "" || !ptr.Deref(a.Healthy, true) {
			lines[i] = colours.Bad(lines[i])
		} else if a.Healthy != nil {
			lines[i] = colours.Good(lines[i])
		}
	}
	return lines
}

func (r *Report) describe(operation interpreter.Operation, a Answer) (lines []string) {
	if a.Error != "" {
		return []string{"error: " + a.Error}
	}
	switch operation {
	case interpreter.InterpretReplica:
		return []string{r.describeReplicas(a)}
	case interpreter.InterpretComponent:
		for _, c := range a.Components {
			lines = append(lines, fmt.Sprintf("%s: %d%s", c.Name, c.Replicas, describeNeeds(ptr.Deref(c.ReplicaRequirements, workv1alpha2.ComponentReplicaRequirements{}))))
		}
	case interpreter.InterpretDependency:
		for _, d := range a.Dependencies {
			lines = append(lines, d.Kind+"/"+d.Name)
		}
	case interpreter.InterpretHealth:
		verdict := map[bool]string{true: "healthy", false: "unhealthy"}[*a.Healthy]
		return []string{strings.TrimSuffix(verdict+": "+a.Reason, ": ")}
	case interpreter.InterpretStatus:
		return []string{string(a.RawStatus)}
	default:
		return describePatch(a.Patch)
	}
	if len(lines) == 0 {
		return []string{"none"}
	}
	return lines
}

func (r *Report) describeReplicas(a Answer) string {
	needs := ptr.Deref(a.ReplicaRequirements, workv1alpha2.ReplicaRequirements{})
	text := fmt.Sprint(*a.Replicas) + describeNeeds(workv1alpha2.ComponentReplicaRequirements{
		NodeClaim: needs.NodeClaim, ResourceRequest: needs.ResourceRequest, PriorityClassName: needs.PriorityClassName,
	})
	if !slices.Contains(r.Operations, interpreter.ReviseReplica) {
		text += " (never divided)"
	}
	return text
}

func describeNeeds(needs workv1alpha2.ComponentReplicaRequirements) (text string) {
	if len(needs.ResourceRequest) > 0 {
		text = " x"
	}
	for _, name := range slices.Sorted(maps.Keys(needs.ResourceRequest)) {
		text += fmt.Sprintf(" %s=%s", name, needs.ResourceRequest.Name(name, ""))
	}
	claim := ptr.Deref(needs.NodeClaim, workv1alpha2.NodeClaim{})
	for _, key := range slices.Sorted(maps.Keys(claim.NodeSelector)) {
		text += fmt.Sprintf(", on %s=%s", key, claim.NodeSelector[key])
	}
	if claim.HardNodeAffinity != nil {
		text += ", with node affinity"
	}
	for _, toleration := range claim.Tolerations {
		text += ", tolerating " + describeToleration(toleration)
	}
	if needs.PriorityClassName != "" {
		text += ", priority " + needs.PriorityClassName
	}
	return text
}

func describeToleration(t corev1.Toleration) string {
	return strings.TrimSuffix(cmp.Or(t.Key, "any taint")+"="+t.Value, "=")
}

func describePatch(patch json.RawMessage) (lines []string) {
	var operations []struct {
		Op, Path string
		Value    json.RawMessage
	}
	if json.Unmarshal(patch, &operations) != nil {
		return []string{"no change"}
	}
	for _, o := range operations {
		lines = append(lines, strings.TrimSpace(o.Op+" "+o.Path+" "+string(o.Value)))
	}
	return lines
}
