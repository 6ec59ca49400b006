package merge

import (
	"github.com/dragoman-io/dragoman/interpreter/document"
)

// cell holds what the members have said about one node, in one request.
type cell struct {
	node   *node
	merged accumulator
	// fields lines up with node.fields.
	fields []cell
	// latest is the field that was added last, and next the sibling that came after this one.
	latest, next int
	// keyed holds a cell for each key under a wildcard, or for each item of a list.
	keyed map[string]*cell
	// key is the key of a list's item, and arrival its place among the first member's.
	key     document.Value
	arrival int
	// holders are the members that have this key or item.
	holders roll
	// present says that some member has the field, even if it is empty.
	present bool
}

func newCell(n *node) *cell {
	c := &cell{}
	c.init(n)
	return c
}

func (c *cell) init(n *node) {
	c.node = n
	if n.strategy != nil {
		c.merged = n.strategy.start()
	}
	c.fields = make([]cell, len(n.fields))
	for i, field := range n.fields {
		c.fields[i].init(field)
	}
}

// at returns the cell at a path of plain fields that the plan has.
func (c *cell) at(path document.Path) *cell {
	for _, step := range path.Steps {
		c = &c.fields[c.node.position[step.Name]]
	}
	return c
}

// addStatus adds a whole status, and takes the generation protocol's fields from it.
func (c *cell) addStatus(m *member) error {
	return m.status.Fields(func(name []byte, v document.Value) (err error) {
		switch string(name) {
		case generationField:
			m.generation, err = v.Int()
		case templateGenerationField:
			m.templateGeneration, err = v.Int()
		default:
			err = c.addField(m, name, v, m.status)
		}
		return err
	})
}

func (c *cell) add(m *member, v, parent document.Value) error {
	if !v.Exists() {
		return nil
	}
	c.present = true
	switch merged := c.merged.(type) {
	case nil:
	case *worstValue:
		return merged.addBeside(m, v, parent)
	default:
		return merged.add(m, v)
	}
	if c.node.items != nil {
		return v.Items(func(_ int, item document.Value) error { return c.addItem(m, item) })
	}
	return v.Fields(func(name []byte, field document.Value) error { return c.addField(m, name, field, v) })
}

func (c *cell) addField(m *member, name []byte, v, parent document.Value) error {
	if at, ok := c.position(name); ok {
		return c.fields[at].add(m, v, parent)
	}
	if c.node.wildcard == nil {
		return nil
	}
	child, err := c.child(m, name, v, c.node.wildcard)
	if err != nil {
		return err
	}
	return child.add(m, v, parent)
}

// position finds a named field. Members list their fields in the same order, so
// the one that followed last time usually follows again, and saves the lookup.
func (c *cell) position(name []byte) (at int, ok bool) {
	if len(c.fields) == 0 {
		return 0, false
	}
	previous := &c.fields[c.latest]
	if at = previous.next; c.node.fields[at].name != string(name) {
		if at, ok = c.node.position[string(name)]; !ok {
			return 0, false
		}
	}
	previous.next, c.latest = at, at
	return at, true
}

func (c *cell) addItem(m *member, item document.Value) error {
	key := item.Get(c.node.key)
	if !key.Exists() {
		return &document.Error{Path: item.Path(), Problem: "has no " + c.node.key + " to be matched by"}
	}
	identity, err := canonical(key)
	if err != nil {
		return err
	}
	child, err := c.child(m, identity, item, c.node.items)
	if err != nil {
		return err
	}
	child.key = key
	return child.add(m, item, document.Value{})
}

func (c *cell) child(m *member, key []byte, v document.Value, n *node) (*cell, error) {
	child, ok := c.keyed[string(key)]
	if !ok {
		if c.keyed == nil {
			c.keyed = map[string]*cell{}
		}
		child = newCell(n)
		child.arrival = len(c.keyed)
		c.keyed[string(key)] = child
		*m.entries += len(n.fields)
		if err := m.keep(v); err != nil {
			return nil, err
		}
	}
	if v.Exists() {
		child.holders.mark(m)
	}
	return child, nil
}
