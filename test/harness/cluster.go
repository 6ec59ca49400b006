package harness

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/keyutil"

	"github.com/dragoman-io/dragoman/test/harness/internal/program"
)

// AdminUser is the name under which a Cluster's own credentials act.
const AdminUser = "system:admin"

// ClusterOptions shape a Cluster. The zero value gives a bare API server.
type ClusterOptions struct {
	// Name labels its files and logs.
	Name string
	// Controllers, if any, run in a kube-controller-manager: "namespace", "resourcequota", "job" and so on.
	// They start after CRDs are installed, since some notice a new kind up to 30 s late.
	Controllers []string
	// CRDs are files, or directories of files, to install.
	CRDs []string
	// APIServerArgs are further flags for kube-apiserver.
	APIServerArgs []string
}

// Cluster is a real API server with RBAC on, and no kubelet or scheduler.
// The embedded Account is its administrator.
type Cluster struct {
	*Account
	Name    string
	URL     string
	Sandbox *Sandbox
	// APIServer keeps its data and its port when it is killed and started again.
	APIServer *Process
	// ControllerManager is nil when no controllers run.
	ControllerManager *Process

	dir string
}

// StartCluster starts an API server, and returns when it is ready.
func (s *Sandbox) StartCluster(ctx context.Context, options ClusterOptions) (*Cluster, error) {
	dir, err := s.NewDir(cmp.Or(options.Name, "cluster"))
	if err != nil {
		return nil, err
	}
	port := FreePort()
	c := &Cluster{Name: filepath.Base(dir), URL: "https://" + port.Address(), Sandbox: s, dir: dir}
	if c.Account, err = c.User(AdminUser, "system:masters"); err != nil {
		return nil, err
	}
	if err := c.startAPIServer(ctx, port, options.APIServerArgs); err != nil {
		return nil, err
	}
	if err := c.InstallCRDFiles(ctx, options.CRDs...); err != nil {
		return nil, err
	}
	if len(options.Controllers) > 0 {
		err = c.StartControllers(ctx, options.Controllers...)
	}
	return c, err
}

func (c *Cluster) startAPIServer(ctx context.Context, port Port, extraArgs []string) error {
	path, err := program.KubeAPIServer.Path(ctx)
	if err != nil {
		return err
	}
	etcd, err := c.Sandbox.Etcd(ctx)
	if err != nil {
		return err
	}
	serving, err := c.writeAPIServerFiles()
	if err != nil {
		return err
	}
	admin, err := rest.HTTPClientFor(c.Config)
	if err != nil {
		return err
	}
	args := []string{
		"--bind-address=127.0.0.1",
		"--advertise-address=127.0.0.1",
		"--secure-port=" + port.String(),
		"--endpoint-reconciler-type=none",
		"--service-cluster-ip-range=10.96.0.0/16",
		"--etcd-servers=" + etcd,
		"--etcd-prefix=/" + c.Name,
		"--tls-cert-file=" + serving.CertFile,
		"--tls-private-key-file=" + serving.KeyFile,
		"--client-ca-file=" + c.Sandbox.CA.File,
		"--authorization-mode=RBAC",
		"--service-account-issuer=" + c.URL,
		"--service-account-key-file=" + c.tokenKeyFile(),
		"--service-account-signing-key-file=" + c.tokenKeyFile(),
		"--audit-policy-file=" + c.auditPolicyFile(),
		"--audit-log-path=" + c.auditLogFile(),
		"--audit-log-maxsize=10000",
		"--enable-priority-and-fairness=false",
		// Both plugins wait for components that do not run here.
		"--disable-admission-plugins=ServiceAccount,TaintNodesByCondition",
		// With etcd 3.4 this feature only fills the log.
		"--feature-gates=SizeBasedListCostEstimate=false",
	}
	c.APIServer, err = c.Sandbox.Start(ctx, Command{
		Name: c.Name + "-apiserver", Path: path, Args: append(args, extraArgs...),
		Ready: func(ctx context.Context) error {
			return errors.Join(Probe(admin, c.URL+"/readyz")(ctx), Probe(admin, c.URL+"/api/v1/namespaces/default")(ctx))
		},
	})
	return err
}

func (c *Cluster) writeAPIServerFiles() (KeyPair, error) {
	tokenKey, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return KeyPair{}, err
	}
	serving, err := c.Sandbox.CA.IssueServer(c.dir)
	return serving, errors.Join(err,
		os.WriteFile(c.tokenKeyFile(), tokenKey, 0o600),
		os.WriteFile(c.auditPolicyFile(), []byte(auditPolicy), 0o600),
	)
}

func (c *Cluster) tokenKeyFile() string { return filepath.Join(c.dir, "token.key") }

// ControllerManagerUser is the name under which a Cluster's controllers act.
const ControllerManagerUser = "system:kube-controller-manager"

// StartControllers starts the cluster's kube-controller-manager. It does not wait for its caches.
func (c *Cluster) StartControllers(ctx context.Context, controllers ...string) error {
	path, err := program.KubeControllerManager.Path(ctx)
	if err != nil {
		return err
	}
	account, err := c.User(ControllerManagerUser, "system:masters")
	if err != nil {
		return err
	}
	c.ControllerManager, err = c.Sandbox.Start(ctx, Command{
		Name: c.Name + "-controller-manager", Path: path,
		Args: []string{
			"--kubeconfig=" + account.Kubeconfig,
			"--controllers=" + strings.Join(controllers, ","),
			"--secure-port=0",
			"--leader-elect=false",
			"--kube-api-qps=500",
			"--kube-api-burst=1000",
			"--service-account-private-key-file=" + c.tokenKeyFile(),
			"--root-ca-file=" + c.Sandbox.CA.File,
		},
	})
	return err
}
