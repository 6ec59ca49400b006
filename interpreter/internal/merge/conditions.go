package merge

import (
	"bytes"
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

type conditions struct {
	*v1alpha1.ConditionMerge
	node *node
}

func (c *compiler) addConditions(spec *v1alpha1.ConditionMerge, at *field.Path) {
	paths := spec.Paths
	if len(paths) == 0 {
		paths = []string{"conditions"}
	}
	for i, path := range paths {
		strategy := &conditions{ConditionMerge: spec}
		strategy.node = c.add(path, strategy, at.Child("paths").Index(i))
		if strategy.node != nil && len(spec.Terminal) > 0 && strategy.node.path.Single() {
			c.plan.endings = append(c.plan.endings, strategy.node)
		}
	}
}

func (c *conditions) start() accumulator {
	return &conditionList{conditions: c, byType: map[string]*tally{}}
}

type conditionList struct {
	*conditions
	byType map[string]*tally
	// only is the list while there is just one, and author is whose it is.
	only   document.Value
	author *member
}

// report is one member's condition.
type report struct {
	member                                 *member
	whole, time, reason, message, observed document.Value
}

// tally holds the members' reports of one type, by status.
type tally struct {
	name                  string
	held, denied, unknown []report
	latest                *member
}

func (c *conditionList) add(m *member, list document.Value) error {
	if c.only = list; c.author != nil {
		c.only = document.Value{}
	}
	c.author = m
	return list.Items(func(_ int, condition document.Value) error { return c.addCondition(m, condition) })
}

func (c *conditionList) addCondition(m *member, condition document.Value) error {
	r := report{member: m, whole: condition}
	var name, status []byte
	err := condition.Fields(func(key []byte, v document.Value) (err error) {
		switch string(key) {
		case "type":
			name, err = v.TextBytes()
		case "status":
			status, err = v.TextBytes()
		case "lastTransitionTime":
			r.time = v
		case "reason":
			r.reason = v
		case "message":
			r.message, err = v, v.Expect(document.String)
		case "observedGeneration":
			r.observed, err = v, v.Expect(document.Number)
		}
		return err
	})
	if err != nil {
		return err
	}
	t, ok := c.byType[string(name)]
	if !ok {
		t = &tally{name: string(name)}
		c.byType[t.name] = t
	}
	t.add(r, status)
	return m.keep(condition)
}

func (t *tally) add(r report, status []byte) {
	// Some operators append to their list, so a member's later entry replaces its earlier one.
	if t.latest == r.member {
		for _, group := range []*[]report{&t.held, &t.denied, &t.unknown} {
			if n := len(*group); n > 0 && (*group)[n-1].member == r.member {
				*group = (*group)[:n-1]
			}
		}
	}
	t.latest = r.member
	switch string(status) {
	case "True":
		t.held = append(t.held, r)
	case "False":
		t.denied = append(t.denied, r)
	default:
		t.unknown = append(t.unknown, r)
	}
}

// decision is the merged status of one type, and the reports that led to it.
type decision struct {
	reports []report
	// unanimous says that the status needed every member, so it dates from the
	// last of them to change rather than the first.
	unanimous bool
	held      bool
	// waiting says that the reports are True but some member has not said so.
	waiting bool
}

func (c *conditionList) decide(f *fleet, t *tally) decision {
	missing := f.voters - len(t.held) - len(t.denied) - len(t.unknown)
	anyOne := slices.Contains(c.Any, t.name)
	switch {
	case anyOne && len(t.held) > 0:
		return decision{reports: t.held, held: true}
	case anyOne && len(t.unknown) > 0:
		return decision{reports: t.unknown}
	case len(t.denied) > 0:
		return decision{reports: t.denied, unanimous: anyOne}
	case len(t.unknown) > 0:
		return decision{reports: t.unknown}
	default:
		return decision{reports: t.held, unanimous: true, held: missing <= 0, waiting: missing > 0}
	}
}

// speaker picks the report whose reason and time stand for the decision. Names
// break only the ties that leave those the same.
func (d decision) speaker() report {
	return slices.MinFunc(d.reports, func(a, b report) int {
		byTime := 0
		if a.time.Exists() && b.time.Exists() {
			byTime = compare(a.time, b.time)
		} else {
			byTime = bytes.Compare(a.time.Raw(), b.time.Raw())
		}
		if d.unanimous {
			byTime = -byTime
		}
		if byTime != 0 {
			return byTime
		}
		return cmp.Or(bytes.Compare(a.reason.Raw(), b.reason.Raw()), cmp.Compare(a.member.name, b.member.name))
	})
}

// ending returns the decision that ends the job, if there is one.
func (c *conditionList) ending(f *fleet) (decision, bool) {
	for _, name := range c.Terminal {
		if t, ok := c.byType[name]; ok {
			if d := c.decide(f, t); d.held {
				return d, true
			}
		}
	}
	return decision{}, false
}

func (c *conditionList) ended(f *fleet) bool {
	_, ended := c.ending(f)
	return ended
}
