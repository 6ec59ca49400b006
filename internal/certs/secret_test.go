package certs

import (
	"context"
	"errors"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// interrupted is an API server whose answer to a read does not arrive.
type interrupted struct {
	*world
	err error
}

func (i interrupted) Get(context.Context, string, metav1.GetOptions) (*corev1.Secret, error) {
	return nil, i.err
}

func TestAnInterruptedReadKeepsTheCertificate(t *testing.T) {
	for _, cause := range []error{context.Canceled, context.DeadlineExceeded} {
		w := newWorld(t)
		k := w.replica("")
		w.step(0, k)
		before := leaf(k)
		k.options.Secret.Client, w.now = interrupted{w, cause}, w.now.Add(time.Minute)
		if err := k.Sync(t.Context()); !errors.Is(err, cause) || !leaf(k).Equal(before) {
			t.Errorf("got %v; want %v, and the same certificate", err, cause)
		}
	}
}
