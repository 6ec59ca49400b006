package rule

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/queue"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

const matchByKey = "a member may order its list differently: match items by key, as in [name=*]"

// queue compiles the section. Its templates are filled in later, since another rule may name them.
func (c *compiler) queue(spec *v1alpha1.Queue, at *field.Path) *queue.Kind {
	if spec == nil {
		return nil
	}
	kind := &queue.Kind{Owns: c.mirroredPaths(spec.Owns, at.Child("owns")), Holds: c.mirroredPaths(spec.Holds, at.Child("holds"))}
	if spec.Suspend != "" {
		before := len(c.errs)
		path := c.editablePath(spec.Suspend, at.Child("suspend"))
		if len(c.errs) == before && !isPlain(path) {
			c.invalid(at.Child("suspend"), spec.Suspend, "must be a path of plain fields")
		}
		kind.Suspend = &path
	}
	return kind
}

func (c *compiler) mirroredPaths(texts []string, at *field.Path) (paths []document.Path) {
	for i, text := range texts {
		before := len(c.errs)
		path := c.editablePath(text, at.Index(i))
		switch {
		case len(c.errs) > before:
		case path.Has(document.EachItem):
			c.invalid(at.Index(i), text, matchByKey)
		case path.Steps[len(path.Steps)-1].Type != document.Field:
			c.invalid(at.Index(i), text, "must end in a field's name: use retain to keep one item or every key")
		}
		paths = append(paths, path)
	}
	return paths
}

// templates returns the paths, from the object, of every role's pod template. A role's
// "when" is passed over: Kueue writes to a template whether or not the rule counts it.
func (w *workload) templates() (paths []document.Path) {
	add := func(each *selector, s *shape) {
		if s == nil || s.template == nil {
			return
		}
		path := s.template.Path
		if each != nil && !s.template.rooted {
			path = each.Join(path)
		}
		if len(path.Steps) > 0 {
			paths = append(paths, path)
		}
	}
	add(nil, w.shape)
	for _, c := range w.components {
		add(c.each, c.shape)
	}
	return paths
}

func (s *stack) queueConflicts(at *field.Path) (errs field.ErrorList) {
	if s.queue == nil {
		return nil
	}
	for _, path := range s.workload().templates() {
		if path.Has(document.EachItem) {
			errs = append(errs, field.Forbidden(at, "cannot keep each role's placement in "+path.String()+", because "+matchByKey))
		}
	}
	return errs
}

func (s *stack) withQueue(base interpreter.Interpreter) interpreter.Interpreter {
	if s.queue == nil {
		return base
	}
	kind := *s.queue
	kind.Templates = s.workload().templates()
	return kind.Extend(base, s.localQueueVersion)
}
