package rule

import (
	"context"
	"math"
	"slices"

	workv1alpha2 "github.com/karmada-io/karmada/pkg/apis/work/v1alpha2"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/expr"
	"github.com/dragoman-io/dragoman/interpreter/pod"
)

// workload is the sections that say what pods a kind runs. Any may be nil.
type workload struct {
	replicas   *count
	shape      *shape
	components []component
}

func (w *workload) isTotal() bool   { return w.replicas != nil && w.replicas.spec.Total }
func (w *workload) isDivided() bool { return w.isTotal() && w.replicas.spec.Divide }

// isWhole says that Karmada is told 1, so that a Divided policy picks one
// cluster. Any larger count that is not revised would run in full everywhere.
func (w *workload) isWhole() bool {
	return w.replicas == nil || w.replicas.spec.Whole
}

func (w *workload) conflicts(at *field.Path) (errs field.ErrorList) {
	if w.isTotal() && w.components == nil {
		errs = append(errs, field.Forbidden(at.Child("total"), "needs components to add up"))
	}
	if w.isDivided() && w.components != nil && !slices.ContainsFunc(w.components, func(c component) bool { return c.divisible() }) {
		errs = append(errs, field.Forbidden(at.Child("divide"), "needs a component whose replicas are a path of plain fields"))
	}
	return errs
}

// offer sets the operations that the sections give, in place of the base's.
func (w *workload) offer(out *interpreter.Interpreter) {
	if w.replicas == nil && w.shape == nil && w.components == nil {
		return
	}
	out.Replicas, out.Components, out.Revise, out.Pods = w.interpretReplicas, nil, nil, nil
	if w.shape != nil || w.components != nil {
		out.Pods = w.pods
	}
	if w.components != nil && !w.isDivided() {
		out.Components = w.interpretComponents
	}
	if w.isDivided() || w.replicas.revisable() {
		out.Revise = w.revise
	}
}

var mainRole = &text{value: "main"}

func (w *workload) pods(ctx context.Context, object document.Value) (sets []pod.Set, err error) {
	if applies, err := w.replicas.applies(ctx, object); !applies {
		return nil, err
	}
	if w.components == nil {
		only := component{name: mainRole, replicas: w.replicas, shape: w.shape}
		set, err := only.read(ctx, objectVars(object))
		return []pod.Set{set}, err
	}
	err = w.eachRole(ctx, object, nil, func(c *component, vars *expr.Vars) error {
		set, err := c.read(ctx, vars)
		sets = append(sets, set)
		return err
	})
	return sets, err
}

const maxRoles = 1000

func (w *workload) eachRole(ctx context.Context, object document.Value, patch *document.Patch, visit func(*component, *expr.Vars) error) error {
	roles := 0
	for i := range w.components {
		c := &w.components[i]
		err := c.run(ctx, object, patch, func(vars *expr.Vars) error {
			if roles++; roles > maxRoles {
				return vars.Item.Value.TooMany(maxRoles, "components")
			}
			return visit(c, vars)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *workload) interpretReplicas(ctx context.Context, object document.Value) (answer interpreter.Replicas, err error) {
	if applies, err := w.replicas.applies(ctx, object); !applies {
		return answer, err
	}
	sets, err := w.pods(ctx, object)
	if err != nil {
		return answer, err
	}
	if answer.Count, err = w.count(ctx, object, sets); err != nil || w.shape == nil && w.components == nil {
		return answer, err
	}
	// Even empty requirements matter: without them, Karmada takes a count of 0
	// for "not a workload" and puts a full copy in every cluster.
	answer.Requirements = &workv1alpha2.ReplicaRequirements{}
	if needs := pod.Largest(sets).Requirements(); needs != nil {
		answer.Requirements.NodeClaim = needs.NodeClaim
		answer.Requirements.ResourceRequest = needs.ResourceRequest
		answer.Requirements.PriorityClassName = needs.PriorityClassName
	}
	return answer, nil
}

func (w *workload) count(ctx context.Context, object document.Value, sets []pod.Set) (int32, error) {
	switch {
	case w.isWhole():
		return 1, nil
	case w.components != nil && !w.isTotal():
		return w.replicas.read(ctx, objectVars(object))
	}
	var total int64
	for _, set := range sets {
		total += int64(set.Count)
	}
	if total > math.MaxInt32 {
		return 0, &document.Error{Path: "spec", Problem: "has more pods than fit in 32 bits"}
	}
	return int32(total), nil
}

func (w *workload) interpretComponents(ctx context.Context, object document.Value) ([]workv1alpha2.Component, error) {
	sets, err := w.pods(ctx, object)
	if err != nil {
		return nil, err
	}
	return asComponents(sets)
}

func (w *workload) revise(ctx context.Context, object document.Value, replicas int32, patch *document.Patch) error {
	if applies, err := w.replicas.applies(ctx, object); !applies {
		return err
	}
	if w.isDivided() {
		return w.divide(ctx, object, replicas, patch)
	}
	current := w.replicas.path.Get(object)
	if w.replicas.isUnlimited(current) {
		return nil
	}
	if _, err := current.Count(); err != nil {
		return err
	}
	place, err := w.replicas.path.Locate(patch)
	if err == nil {
		place.SetInt(int64(replicas))
	}
	return err
}

// retainedReplicas returns the counts that stay the member's under Karmada's retain-replicas label.
func (w *workload) retainedReplicas() (retained []retention) {
	if w.replicas.revisable() {
		return []retention{{path: w.replicas.path.Path, labelled: true}}
	}
	for _, c := range w.components {
		if !w.isDivided() || !c.divisible() {
			continue
		}
		path := c.replicas.path.Path
		if c.each != nil {
			path = c.each.Join(path)
		}
		retained = append(retained, retention{path: path, labelled: true})
	}
	return retained
}

func (w *workload) addReferences(ctx context.Context, object document.Value, references *pod.References) error {
	if err := w.shape.addReferences(objectVars(object), references); err != nil {
		return err
	}
	return w.eachRole(ctx, object, nil, func(c *component, vars *expr.Vars) error { return c.shape.addReferences(vars, references) })
}
