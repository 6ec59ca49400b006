package rule

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"strconv"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/pod"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

type component struct {
	iteration
	name                     *text
	replicas, podsPerReplica *count
	shape                    *shape
}

func (c *compiler) component(spec *v1alpha1.Component, at *field.Path) component {
	compiled := component{
		iteration:      c.iteration(spec.Each, spec.When, at),
		name:           c.text(spec.Name, expr.Item, at.Child("name")),
		replicas:       c.componentCount(spec.Replicas, at.Child("replicas")),
		podsPerReplica: c.componentCount(spec.PodsPerReplica, at.Child("podsPerReplica")),
		shape:          c.shape(&spec.PodShape, expr.Item, at),
	}
	if spec.Name == nil && (compiled.each == nil || !compiled.each.Has(document.EachField)) {
		c.require(at.Child("name"), "only a component that each finds in a map is named by its key")
	}
	return compiled
}

// counts returns a role's replicas, and how many pods each of them is.
func (c *component) counts(ctx context.Context, vars *expr.Vars) (replicas, size int32, err error) {
	if replicas, err = c.replicas.read(ctx, vars); err != nil {
		return 0, 0, err
	}
	if size, err = c.podsPerReplica.read(ctx, vars); err != nil {
		return 0, 0, err
	}
	if int64(replicas)*int64(size) > math.MaxInt32 {
		return 0, 0, &document.Error{Path: vars.Item.Value.Path(), Problem: "has more pods than fit in 32 bits"}
	}
	return replicas, size, nil
}

func (c *component) read(ctx context.Context, vars *expr.Vars) (pod.Set, error) {
	name, err := c.name.read(ctx, vars)
	if err != nil {
		return pod.Set{}, err
	}
	replicas, size, err := c.counts(ctx, vars)
	if err != nil {
		return pod.Set{}, err
	}
	p, err := c.shape.read(ctx, vars)
	if name == "" {
		name = cmp.Or(string(vars.Item.Key), "component-"+strconv.Itoa(vars.Item.Index))
	}
	return pod.Set{Name: name, Count: replicas * size, Pod: p}, err
}

func asComponents(sets []pod.Set) ([]workv1alpha2.Component, error) {
	components := make([]workv1alpha2.Component, len(sets))
	seen := make(map[string]bool, len(sets))
	for i, set := range sets {
		if seen[set.Name] {
			return nil, &document.Error{Problem: "two components have the same name", Found: fmt.Sprintf("%.64q", set.Name)}
		}
		seen[set.Name] = true
		components[i] = workv1alpha2.Component{Name: fitName(set.Name), Replicas: set.Count, ReplicaRequirements: set.Requirements()}
	}
	return components, nil
}

// fitName keeps a name within the 32 characters that a ResourceBinding allows,
// and distinct from others that begin the same way.
func fitName(name string) string {
	if len(name) <= 32 {
		return name
	}
	hash := fnv.New32a()
	hash.Write([]byte(name))
	return fmt.Sprintf("%.23s-%08x", name, hash.Sum32())
}
