package daemon

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/dragoman-io/dragoman/artifacts"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// ensureCRD installs or upgrades one of our CRDs if asked to, and waits until it is served.
func ensureCRD(ctx context.Context, c client.Client, plural string, install bool) error {
	name := plural + "." + v1alpha1.GroupVersion.Group
	if install {
		if err := applyCRD(ctx, c, plural); err != nil {
			return fmt.Errorf("installing CRD %s (--install-crds=false leaves that to you): %w", name, err)
		}
	}
	err := wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		return crdServed(ctx, c, name)
	})
	if apierrors.IsNotFound(err) {
		return fmt.Errorf("CRD %s is missing: install it, or leave --install-crds on", name)
	} else if err != nil {
		return fmt.Errorf("waiting for CRD %s: %w", name, err)
	}
	return nil
}

func applyCRD(ctx context.Context, c client.Client, plural string) error {
	data, err := artifacts.CRD(plural)
	if err != nil {
		return err
	}
	crd := &unstructured.Unstructured{}
	if err := yaml.Unmarshal(data, crd); err != nil {
		return err
	}
	return c.Apply(ctx, client.ApplyConfigurationFromUnstructured(crd), client.FieldOwner("dragoman"), client.ForceOwnership)
}

func crdServed(ctx context.Context, c client.Client, name string) (bool, error) {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := c.Get(ctx, client.ObjectKey{Name: name}, &crd); err != nil || !apihelpers.IsCRDConditionTrue(&crd, apiextensionsv1.Established) {
		return false, err
	}
	// Discovery lags behind the condition, and informers need it.
	_, err := c.RESTMapper().RESTMapping(schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}, v1alpha1.GroupVersion.Version)
	if meta.IsNoMatchError(err) {
		return false, nil
	}
	return err == nil, err
}
