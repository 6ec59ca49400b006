package daemon

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/dragoman-io/dragoman/internal/certs"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// Config is what a command decides for its daemon, as opposed to what its user does.
type Config struct {
	// Component is the command's name. It goes into labels, and the names of the Lease and the Secret.
	Component string
	// InCluster makes the daemon need a cluster, and use its pod's credentials when there is no kubeconfig.
	InCluster bool
	// CRDs are the plural names of the dragoman.io CRDs to install.
	CRDs []string
	// AddToScheme adds kinds to those of Kubernetes, Dragoman and Karmada's config group.
	AddToScheme func(*runtime.Scheme) error
	// Cache configures every manager's cache. Unless it says otherwise, cached objects
	// have no managedFields and CRDs have no schemas: read those through GetAPIReader.
	Cache cache.Options
}

// Daemon is a server that is being set up. Methods that add to it may be called only from Run's setup function.
type Daemon struct {
	options  *Options
	config   Config
	url      string
	endpoint registration.Endpoint
	certDir  string
	keeper   *certs.Keeper

	mux               *http.ServeMux
	checks            []readyCheck
	hooks             []registration.AdmissionHook
	interpreter       *registration.Interpreter
	started, stopping atomic.Bool

	// The rest is set only with a cluster.
	rest      *rest.Config
	manager   manager.Manager
	registrar atomic.Pointer[registration.Controller]
	leading   atomic.Bool
	onElected []func()
	leaders   []func(context.Context, manager.Manager) error

	onStarted []func()
	// workers are the goroutines that Run waits for.
	workers sync.WaitGroup
}

// URL returns the address of the TLS listener, as https://HOST:PORT.
func (d *Daemon) URL() string { return d.url }

// CertDir returns the folder that holds ca.crt, or "" if there is none.
func (d *Daemon) CertDir() string { return d.certDir }

// Installation returns the identity that the daemon's labels carry.
func (d *Daemon) Installation() registration.Installation {
	return registration.Installation{Instance: d.options.Instance, Component: d.config.Component}
}

// Manager returns the manager that runs on every replica until the last call is answered, or
// nil without a cluster. Its client suits admission hooks. Controllers that write go in WhileLeading.
func (d *Daemon) Manager() manager.Manager { return d.manager }

// Handle serves a handler on the TLS listener, under a pattern of http.ServeMux.
func (d *Daemon) Handle(pattern string, handler http.Handler) {
	d.mux.Handle(pattern, handler)
}

// AddAdmissionHook serves a hook and, with a cluster, keeps it registered.
// The user's --admission-hook settings override the hook's.
func (d *Daemon) AddAdmissionHook(hook registration.AdmissionHook, handler admission.Handler) {
	d.hooks = append(d.hooks, hook)
	d.mux.Handle("POST "+hook.Path(), instrumentHook(hook.Path(), &admission.Webhook{Handler: handler}))
}

// RegisterInterpreter keeps the interpreter webhook registered with Karmada.
func (d *Daemon) RegisterInterpreter(interpreter registration.Interpreter) {
	d.interpreter = &interpreter
}

// RefreshRegistration says that what is to be registered has changed. It may be called at any time.
func (d *Daemon) RefreshRegistration() {
	if registrar := d.registrar.Load(); registrar != nil {
		registrar.Refresh()
	}
}

// AddReadyCheck makes the replica unready while check fails. A check must not depend on the
// API server being up, or its outage would take every replica out of service.
func (d *Daemon) AddReadyCheck(name string, check func() error) {
	d.checks = append(d.checks, readyCheck{name, check})
}

// OnStarted calls f once calls are being passed to their handlers.
func (d *Daemon) OnStarted(f func()) {
	d.onStarted = append(d.onStarted, f)
}

// WhileLeading calls setup at the start of each term as leader, with a new manager whose caches are
// filled afresh and which stops when the term ends. So a term must build all of its own state.
func (d *Daemon) WhileLeading(setup func(context.Context, manager.Manager) error) {
	d.leaders = append(d.leaders, setup)
}

// Leading reports whether this replica holds the lease. It may be called at any time.
func (d *Daemon) Leading() bool { return d.leading.Load() }

// OnElected calls f, which must not block, each time Leading becomes true.
func (d *Daemon) OnElected(f func()) {
	d.onElected = append(d.onElected, f)
}
