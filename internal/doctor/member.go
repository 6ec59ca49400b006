package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Promotion is the arguments of a `karmadactl promote --dependencies` that is yet to be run.
type Promotion struct {
	// Object is TYPE/NAME, with a type as kubectl takes it.
	Object string
	// Cluster is the member. It is read through the hub, unless Kubeconfig is set.
	Cluster             string
	Kubeconfig, Context string
}

func (p Promotion) validate() error {
	resource, name, _ := strings.Cut(p.Object, "/")
	switch {
	case p == Promotion{}:
		return nil
	case p.Object == "":
		return errors.New("--cluster, --cluster-kubeconfig and --cluster-context go with --promote")
	case resource == "" || name == "" || strings.Contains(name, "/"):
		return fmt.Errorf("--promote: %q must look like TYPE/NAME, such as deployment/web", p.Object)
	case p.Cluster == "" && p.Kubeconfig == "":
		return errors.New("--promote needs --cluster or --cluster-kubeconfig")
	}
	return nil
}

// member is the cluster that an object is promoted from.
type member struct {
	client.Reader
	name   string
	mapper meta.RESTMapper
}

func (e *exam) connectMember() (*member, error) {
	config, err := e.memberConfig()
	if err != nil {
		return nil, err
	}
	name := cmp.Or(e.options.Promote.Cluster, "the member")
	server, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	// Discovery takes a missing cluster for one that serves nothing.
	if _, err := server.ServerVersion(); err != nil {
		return nil, fmt.Errorf("cannot read %s at %s: %w", name, config.Host, err)
	}
	groups, err := restmapper.GetAPIGroupResources(server)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s at %s: %w", name, config.Host, err)
	}
	mapper := restmapper.NewShortcutExpander(restmapper.NewDiscoveryRESTMapper(groups), server, nil)
	c, err := client.New(config, client.Options{Mapper: mapper})
	return &member{Reader: c, name: name, mapper: mapper}, err
}

func (e *exam) memberConfig() (*rest.Config, error) {
	p := e.options.Promote
	if p.Kubeconfig == "" {
		config := rest.CopyConfig(e.hub.config)
		config.Host = strings.TrimSuffix(config.Host, "/") + "/apis/cluster.karmada.io/v1alpha1/clusters/" + url.PathEscape(p.Cluster) + "/proxy"
		return config, nil
	}
	// As in karmadactl, the context defaults to the cluster's name.
	config, err := loadKubeconfig(p.Kubeconfig, cmp.Or(p.Context, p.Cluster), e.options)
	if err != nil {
		return nil, fmt.Errorf("--cluster-kubeconfig: %w", err)
	}
	return config, nil
}

// kindFor reads a type as kubectl does. Where groups share a name, the first in discovery wins.
func (m *member) kindFor(resource string) (schema.GroupVersionKind, error) {
	versioned, unversioned := schema.ParseResourceArg(resource)
	if versioned != nil {
		if kind, err := m.mapper.KindFor(*versioned); err == nil {
			return kind, nil
		}
	}
	return m.mapper.KindFor(unversioned.WithVersion(""))
}

func (m *member) read(ctx context.Context, typeAndName, namespace string) (*unstructured.Unstructured, error) {
	resource, name, _ := strings.Cut(typeAndName, "/")
	kind, err := m.kindFor(resource)
	if meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("%s has no resource type %q", m.name, resource)
	} else if err != nil {
		return nil, err
	}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(kind)
	if err := m.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, object); err != nil {
		return nil, fmt.Errorf("in namespace %s of %s: %w", namespace, m.name, err)
	}
	return object, nil
}

// exists reads only metadata, so that no Secret's data leaves its cluster.
func exists(ctx context.Context, in client.Reader, object Object) (bool, error) {
	metadata := &metav1.PartialObjectMetadata{}
	metadata.SetGroupVersionKind(object.gvk())
	err := in.Get(ctx, client.ObjectKey{Namespace: object.Namespace, Name: object.Name}, metadata)
	return err == nil, client.IgnoreNotFound(err)
}
