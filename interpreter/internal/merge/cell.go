package merge

import (
	"maps"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

// cell holds what the members have said about one node, in one request.
type cell struct {
	node   *node
	merged accumulator
	// fields lines up with node.fields.
	fields []cell
	// keyed holds a cell for each key under a wildcard, or for each item of a list.
	keyed map[string]*cell
	// key is the key of a list's item, and arrival its place among the first member's.
	key     document.Value
	arrival int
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
	if at, ok := c.node.position[string(name)]; ok {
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
		return child, m.keep(v)
	}
	return child, nil
}

func (c *cell) write(f *fleet, patch *document.Patch) error {
	if _, always := c.merged.(*generationValue); c.present || always {
		if err := c.writeMerged(f, patch); err != nil {
			return err
		}
		return c.finish(patch)
	}
	switch {
	case c.node.fallback.Exists():
		patch.Set(c.node.fallback)
	case c.merged != nil || c.node.items != nil:
		patch.Remove()
	default:
		return c.writeFields(f, patch)
	}
	return nil
}

func (c *cell) writeMerged(f *fleet, patch *document.Patch) error {
	switch {
	case c.merged != nil:
		return c.merged.write(f, patch)
	case c.node.items != nil:
		return c.writeItems(f, patch)
	default:
		return c.writeFields(f, patch)
	}
}

// finish applies the node's fallback and limit to what was written.
func (c *cell) finish(patch *document.Patch) error {
	if c.node.maxItems == 0 && !c.node.fallback.Exists() {
		return nil
	}
	result, err := patch.Result()
	if err != nil {
		return err
	}
	if !result.Exists() {
		patch.Set(c.node.fallback)
	}
	if c.node.maxItems > 0 && result.Kind() == document.List {
		items := itemsOf(result)
		patch.SetList(items[:min(len(items), c.node.maxItems)])
	}
	return nil
}

func (c *cell) writeFields(f *fleet, patch *document.Patch) error {
	if err := c.clearStale(patch); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(c.keyed)) {
		if err := c.keyed[key].write(f, patch.Field(key)); err != nil {
			return err
		}
	}
	for i := range c.fields {
		field := &c.fields[i]
		if _, led := field.node.strategy.(follower); led {
			field.follow(c, patch)
		} else if err := field.write(f, patch.Field(field.node.name)); err != nil {
			return err
		}
	}
	return c.dropIfEmptied(patch)
}

// clearStale removes the hub's keys under a wildcard that no member has any more.
func (c *cell) clearStale(patch *document.Patch) error {
	if c.node.wildcard == nil {
		return nil
	}
	return patch.Base().Fields(func(name []byte, _ document.Value) error {
		if _, named := c.node.position[string(name)]; !named && c.keyed[string(name)] == nil {
			patch.Field(string(name)).Remove()
		}
		return nil
	})
}

// dropIfEmptied removes an inner object that has lost all its fields, because
// its schema may require some. It keeps one that a member has, even if empty.
func (c *cell) dropIfEmptied(patch *document.Patch) error {
	if len(c.node.path.Steps) == 0 {
		return nil
	}
	result, err := patch.Result()
	switch {
	case err != nil || !result.Empty():
	case c.present:
		patch.Set(emptyObject)
	default:
		patch.Remove()
	}
	return err
}

var emptyObject = document.MustParse("{}")

// writeItems sorts by key, so that the members' order does not matter. One
// member's list keeps its own order.
func (c *cell) writeItems(f *fleet, patch *document.Patch) error {
	keys := slices.Sorted(maps.Keys(c.keyed))
	if len(f.members) == 1 {
		slices.SortFunc(keys, func(a, b string) int { return c.keyed[a].arrival - c.keyed[b].arrival })
	}
	items := make([]document.Value, len(keys))
	for i, key := range keys {
		child, item := c.keyed[key], document.NewPatch(document.Value{})
		if err := child.write(f, item); err != nil {
			return err
		}
		item.Field(c.node.key).Set(child.key)
		var err error
		if items[i], err = item.Result(); err != nil {
			return err
		}
	}
	patch.SetList(items)
	return nil
}

func itemsOf(list document.Value) (items []document.Value) {
	_ = list.Items(func(_ int, item document.Value) error {
		items = append(items, item)
		return nil
	})
	return items
}
