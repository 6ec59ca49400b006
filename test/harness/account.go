package harness

import (
	"context"
	"path/filepath"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// Scheme serves every Account's client. It knows Kubernetes' kinds, CRDs and
// Dragoman's kinds; add others from an init function.
var Scheme = runtime.NewScheme()

func init() {
	utilruntime.Must(clientgoscheme.AddToScheme(Scheme))
	utilruntime.Must(apiextensionsv1.AddToScheme(Scheme))
	utilruntime.Must(v1alpha1.AddToScheme(Scheme))
}

// Account is one user's access to one cluster.
type Account struct {
	Username string
	// Kubeconfig is the path of a self-contained file.
	Kubeconfig string
	// Config and Client are not rate-limited, and Client has no cache.
	Config *rest.Config
	Client client.WithWatch
}

// User returns credentials for a user, who may do only what RBAC grants.
// The group system:masters may do anything.
func (c *Cluster) User(name string, groups ...string) (*Account, error) {
	dir, err := c.Sandbox.NewDir(c.Name + "-" + name)
	if err != nil {
		return nil, err
	}
	pair, err := c.Sandbox.CA.IssueClient(dir, name, groups...)
	if err != nil {
		return nil, err
	}
	kubeconfig := clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{c.Name: {Server: c.URL, CertificateAuthorityData: c.Sandbox.CA.PEM}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {ClientCertificate: pair.CertFile, ClientKey: pair.KeyFile}},
		Contexts:       map[string]*clientcmdapi.Context{c.Name: {Cluster: c.Name, AuthInfo: name}},
		CurrentContext: c.Name,
	}
	if err := clientcmdapi.FlattenConfig(&kubeconfig); err != nil {
		return nil, err
	}
	account := &Account{Username: name, Kubeconfig: filepath.Join(dir, "kubeconfig")}
	if err := clientcmd.WriteToFile(kubeconfig, account.Kubeconfig); err != nil {
		return nil, err
	}
	if account.Config, err = clientcmd.NewDefaultClientConfig(kubeconfig, nil).ClientConfig(); err != nil {
		return nil, err
	}
	account.Config.QPS = -1
	account.Config.WarningHandler = rest.NoWarnings{}
	account.Client, err = client.NewWithWatch(account.Config, client.Options{Scheme: Scheme})
	return account, err
}

// ServiceAccount returns credentials with the name and groups of a ServiceAccount, which need not exist.
func (c *Cluster) ServiceAccount(namespace, name string) (*Account, error) {
	return c.User("system:serviceaccount:"+namespace+":"+name, "system:serviceaccounts", "system:serviceaccounts:"+namespace)
}

// Kubectl runs kubectl as this account and returns its standard output.
func (a *Account) Kubectl(ctx context.Context, stdin string, args ...string) (string, error) {
	kubectl, err := KubectlBinary(ctx)
	if err != nil {
		return "", err
	}
	cache := filepath.Join(filepath.Dir(a.Kubeconfig), "cache")
	return Output(ctx, stdin, kubectl, append([]string{"--kubeconfig", a.Kubeconfig, "--cache-dir", cache}, args...)...)
}
