package merge

import (
	"maps"
	"slices"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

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

// writeKeyed writes a key or an item, in which members that lack it have no say.
func (c *cell) writeKeyed(f *fleet, patch *document.Patch) error {
	outer := f.voters
	f.voters = c.holders.count + f.silent
	err := c.write(f, patch)
	f.voters = outer
	return err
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
		items, _ := result.List() // The kind was just checked.
		patch.SetList(items[:min(len(items), c.node.maxItems)])
	}
	return nil
}

func (c *cell) writeFields(f *fleet, patch *document.Patch) error {
	if err := c.clearStale(patch); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(c.keyed)) {
		if err := c.keyed[key].writeKeyed(f, patch.Field(key)); err != nil {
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
		if err := child.writeKeyed(f, item); err != nil {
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
