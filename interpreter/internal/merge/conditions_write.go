package merge

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// Messages are bounded, because CRDs limit them and fleets can be large.
const (
	maxNamedMembers = 5
	maxMessageBytes = 1024
)

func (c *conditionList) write(f *fleet, patch *document.Patch) error {
	if len(f.members) == 1 && c.only.Exists() {
		return c.copyOnly(f, patch)
	}
	end, ended := c.ending(f)
	var merged []document.Value
	for _, name := range c.order() {
		t := c.byType[name]
		d := c.decide(f, t)
		if !d.held && slices.Contains(c.Terminal, name) {
			continue
		}
		condition := d.condition(f)
		switch {
		case name == "Running" && ended && d.held:
			stop(condition, end)
		case d.waiting:
			wait(condition, f, d)
		}
		result, err := condition.Result()
		if err != nil {
			return err
		}
		merged = append(merged, result)
	}
	patch.SetList(merged)
	// An item of a list may be required to have conditions; a status is not.
	if len(merged) == 0 && c.node.path.Single() {
		patch.Remove()
	}
	return nil
}

// order sorts types by name, with terminal ones last: printer columns and SDKs
// take a job's last condition for its state.
func (c *conditionList) order() []string {
	return slices.SortedFunc(maps.Keys(c.byType), func(a, b string) int {
		return cmp.Or(slices.Index(c.Terminal, a)-slices.Index(c.Terminal, b), cmp.Compare(a, b))
	})
}

// copyOnly copies a lone member's list, with its generations translated.
func (c *conditionList) copyOnly(f *fleet, patch *document.Patch) error {
	patch.Set(c.only)
	return c.only.Items(func(i int, condition document.Value) error {
		if observed := condition.Get("observedGeneration"); observed.Exists() {
			translate(f, []report{{member: c.author, observed: observed}}, patch.Item(i))
		}
		return nil
	})
}

// condition starts from the speaker's own, which keeps the fields that the CRD requires.
func (d decision) condition(f *fleet) *document.Patch {
	condition := document.NewPatch(d.speaker().whole)
	condition.Field("message").SetText(describe(d.reports))
	translate(f, d.reports, condition)
	return condition
}

// translate sets observedGeneration to the oldest hub generation that the
// reports describe, and leaves it out when that cannot be told.
func translate(f *fleet, reports []report, condition *document.Patch) {
	oldest := f.generation
	for _, r := range reports {
		if seen, err := r.observed.Int(); err != nil || !r.observed.Exists() || seen < r.member.generation {
			oldest = 0
			break
		}
		oldest = min(oldest, r.member.templateGeneration)
	}
	if observed := condition.Field("observedGeneration"); oldest > 0 {
		observed.SetInt(oldest)
	} else {
		observed.Remove()
	}
}

// stop turns Running off, because the job has ended elsewhere.
func stop(condition *document.Patch, end decision) {
	speaker := end.speaker()
	condition.Field("status").SetText("False")
	condition.Field("message").SetText(describe(end.reports))
	if speaker.reason.Exists() {
		condition.Field("reason").Set(speaker.reason)
	}
	if speaker.time.Exists() {
		condition.Field("lastTransitionTime").Set(speaker.time)
	}
}

// wait marks a condition that holds so far, and names who is missing.
func wait(condition *document.Patch, f *fleet, d decision) {
	reported := make(map[*member]bool, len(d.reports))
	for _, r := range d.reports {
		reported[r.member] = true
	}
	var names []string
	for i := range f.members {
		if !reported[&f.members[i]] {
			names = append(names, f.members[i].name)
		}
	}
	slices.Sort(names)
	condition.Field("status").SetText("Unknown")
	condition.Field("reason").SetText("NotReported")
	condition.Field("message").SetText("not reported by " + list(names[:min(len(names), maxNamedMembers)], len(names), ", "))
	condition.Field("observedGeneration").Remove()
}

// describe quotes the first few members, by name.
func describe(reports []report) string {
	first := make([]*report, 0, maxNamedMembers+1)
	for i := range reports {
		r := &reports[i]
		if len(first) == maxNamedMembers && r.member.name >= first[maxNamedMembers-1].member.name {
			continue
		}
		at, _ := slices.BinarySearchFunc(first, r, func(a, b *report) int { return cmp.Compare(a.member.name, b.member.name) })
		first = slices.Insert(first, at, r)
		first = first[:min(len(first), maxNamedMembers)]
	}
	parts := make([]string, len(first))
	for i, r := range first {
		parts[i] = r.member.name
		if message, _ := r.message.Text(); len(message) > maxMessageBytes {
			parts[i] += ": " + strings.ToValidUTF8(message[:maxMessageBytes], "") + "..."
		} else if message != "" {
			parts[i] += ": " + message
		}
	}
	return list(parts, len(reports), "; ")
}

func list(shown []string, total int, separator string) string {
	if total > len(shown) {
		shown = append(slices.Clip(shown), "and "+strconv.Itoa(total-len(shown))+" more")
	}
	return strings.Join(shown, separator)
}
