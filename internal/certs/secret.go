package certs

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
)

// SecretClient is the part of a namespace's Secret client that a Secret needs.
type SecretClient interface {
	Get(ctx context.Context, name string, options metav1.GetOptions) (*corev1.Secret, error)
	Create(ctx context.Context, secret *corev1.Secret, options metav1.CreateOptions) (*corev1.Secret, error)
	Update(ctx context.Context, secret *corev1.Secret, options metav1.UpdateOptions) (*corev1.Secret, error)
}

// Secret shares Material between replicas. Any of them may renew it: the first write wins.
type Secret struct {
	Client SecretClient
	Name   string
	Labels map[string]string
}

// update stores what change makes of the Secret's contents, and returns it.
func (s *Secret) update(ctx context.Context, change func(Material) (Material, error)) (Material, error) {
	var next Material
	lostRace := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	attempt := func() error {
		secret, err := s.Client.Get(ctx, s.Name, metav1.GetOptions{})
		missing := apierrors.IsNotFound(err)
		if missing {
			secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: s.Name, Labels: s.Labels}, Type: corev1.SecretTypeTLS}
		} else if err != nil {
			return err
		}
		var stored Material
		for _, f := range filesOf(&stored) {
			*f.data = secret.Data[f.name]
		}
		if next, err = change(stored); err != nil || next.equal(stored) {
			return err
		}
		secret.Data = map[string][]byte{}
		for _, f := range filesOf(&next) {
			secret.Data[f.name] = *f.data
		}
		if missing {
			_, err = s.Client.Create(ctx, secret, metav1.CreateOptions{})
		} else {
			_, err = s.Client.Update(ctx, secret, metav1.UpdateOptions{})
		}
		return err
	}
	// OnError's own result is nil after an attempt that was cancelled or timed out, so the last attempt's is used.
	var err error
	_ = retry.OnError(retry.DefaultRetry, lostRace, func() error {
		err = attempt()
		return err
	})
	if err != nil {
		return next, fmt.Errorf("keeping certificates in Secret %s: %w", s.Name, err)
	}
	return next, nil
}
