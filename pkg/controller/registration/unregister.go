package registration

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Unregister deletes the installation's configurations, and returns them as KIND/NAME.
// Its servers must have stopped, or they register again.
func Unregister(ctx context.Context, c client.Client, installation Installation, withInterpreter bool) ([]string, error) {
	var removed []string
	for _, k := range kindsOf(withInterpreter) {
		all, err := k.list(ctx, c)
		if err != nil && !meta.IsNoMatchError(err) {
			return removed, err
		}
		for _, o := range all {
			if !installation.owns(o.GetLabels()) {
				continue
			}
			if err := k.remove(ctx, c, o); err != nil {
				return removed, err
			}
			removed = append(removed, k.String()+"/"+o.GetName())
		}
	}
	return removed, nil
}

// anyKind is what can be done with a kind of configuration without knowing the type of its hooks.
type anyKind interface {
	String() string
	empty() client.Object
	list(context.Context, client.Reader) ([]client.Object, error)
	remove(context.Context, client.Writer, client.Object) error
	bundles(client.Object) [][]byte
}

func (k kind[H]) String() string       { return k.name }
func (k kind[H]) empty() client.Object { return k.newObject() }

func kindsOf(withInterpreter bool) []anyKind {
	if withInterpreter {
		return []anyKind{interpreterKind, mutatingKind, validatingKind}
	}
	return []anyKind{mutatingKind, validatingKind}
}
