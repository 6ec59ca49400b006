package harness

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// CRD is a CustomResourceDefinition.
type CRD = apiextensionsv1.CustomResourceDefinition

// OpenCRD defines a namespaced kind that takes any fields and has a status subresource.
func OpenCRD(kind schema.GroupVersionKind) *CRD {
	plural := strings.ToLower(kind.Kind) + "s"
	return &CRD{
		ObjectMeta: metav1.ObjectMeta{Name: plural + "." + kind.Group},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: kind.Group,
			Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: kind.Kind, Plural: plural},
			Scope: apiextensionsv1.NamespaceScoped,
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
				Name: kind.Version, Served: true, Storage: true,
				Subresources: &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}},
				Schema: &apiextensionsv1.CustomResourceValidation{
					OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: ptr.To(true)},
				},
			}},
		},
	}
}

// ReadCRDs returns the CRDs in YAML files, or in the .yaml files under directories.
func ReadCRDs(paths ...string) ([]*CRD, error) {
	var crds []*CRD
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || path != root && filepath.Ext(path) != ".yaml" {
				return err
			}
			found, err := readCRDFile(path)
			crds = append(crds, found...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return crds, nil
}

func readCRDFile(path string) ([]*CRD, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	objects, err := Objects(string(content))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var crds []*CRD
	for _, object := range objects {
		if object.GetKind() != "CustomResourceDefinition" {
			continue
		}
		crd := &CRD{}
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, crd); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		crds = append(crds, crd)
	}
	return crds, nil
}

// InstallCRDFiles installs what ReadCRDs finds.
func (a *Account) InstallCRDFiles(ctx context.Context, paths ...string) error {
	crds, err := ReadCRDs(paths...)
	if err != nil {
		return err
	}
	return a.InstallCRDs(ctx, crds...)
}

// InstallCRDs creates the CRDs that are missing, and waits until all are served.
func (a *Account) InstallCRDs(ctx context.Context, crds ...*CRD) error {
	for _, crd := range crds {
		if err := a.Client.Create(ctx, crd.DeepCopy()); client.IgnoreAlreadyExists(err) != nil {
			return fmt.Errorf("creating CRD %s: %w", crd.Name, err)
		}
	}
	for _, crd := range crds {
		if err := Poll(ctx, func() error { return a.serves(crd) }); err != nil {
			return fmt.Errorf("CRD %s is not served: %w", crd.Name, err)
		}
	}
	return nil
}

func (a *Account) serves(crd *CRD) error {
	server, err := discovery.NewDiscoveryClientForConfig(a.Config)
	if err != nil {
		return err
	}
	for _, version := range crd.Spec.Versions {
		if !version.Served {
			continue
		}
		list, err := server.ServerResourcesForGroupVersion(crd.Spec.Group + "/" + version.Name)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Name == crd.Spec.Names.Plural }) {
			return fmt.Errorf("discovery does not list it in %s", version.Name)
		}
		// Clients read another discovery document, which may lag behind.
		if _, err := a.Client.RESTMapper().RESTMapping(schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}, version.Name); err != nil {
			return err
		}
	}
	return nil
}
