package daemon

import (
	"time"

	"github.com/spf13/pflag"
	logsapi "k8s.io/component-base/logs/api/v1"
	_ "k8s.io/component-base/logs/json/register" // offers --logging-format=json
)

// DefaultNamespace holds leases and certificates unless a flag says otherwise.
const DefaultNamespace = "dragoman-system"

// DefaultInstance names an installation unless a flag says otherwise.
const DefaultInstance = "dragoman"

// Options are the flags that both servers take. Start from NewOptions.
type Options struct {
	BindAddress    string
	SecurePort     int
	ProbeAddress   string
	MetricsAddress string
	// ShutdownDelay is negative when it is to be chosen by whether there is a cluster.
	ShutdownDelay   time.Duration
	ShutdownTimeout time.Duration

	// Rules is for the command to load; the daemon does not read it.
	Rules []string

	CertDir      string
	CertNames    []string
	CertLifetime time.Duration
	CALifetime   time.Duration

	Kubeconfig    string
	Namespace     string
	Instance      string
	InstallCRDs   bool
	LeaderElect   bool
	LeaseDuration time.Duration

	AdvertiseURL            string
	AdvertiseService        string
	RegistrationName        string
	RegistrationLabels      map[string]string
	RegistrationAnnotations map[string]string
	RegistrationOwner       string
	HookSettings            []string

	Logging *logsapi.LoggingConfiguration
}

// NewOptions returns the defaults.
func NewOptions() *Options {
	return &Options{
		BindAddress:     "127.0.0.1",
		SecurePort:      9443,
		ProbeAddress:    "127.0.0.1:8081",
		MetricsAddress:  "127.0.0.1:8080",
		ShutdownDelay:   -1,
		ShutdownTimeout: 20 * time.Second,
		CertLifetime:    365 * 24 * time.Hour,
		Namespace:       DefaultNamespace,
		Instance:        DefaultInstance,
		InstallCRDs:     true,
		LeaderElect:     true,
		LeaseDuration:   15 * time.Second,
		Logging:         logsapi.NewLoggingConfiguration(),
	}
}

// AddFlags binds the options to flags, with their present values as defaults.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.BindAddress, "bind-address", o.BindAddress, "IP address of the TLS listener.")
	flags.IntVar(&o.SecurePort, "secure-port", o.SecurePort, "Port of the TLS listener; 0 picks a free one.")
	flags.StringVar(&o.ProbeAddress, "health-probe-bind-address", o.ProbeAddress, "HOST:PORT for /healthz and /readyz; 0 turns them off.")
	flags.StringVar(&o.MetricsAddress, "metrics-bind-address", o.MetricsAddress, "HOST:PORT for /metrics; 0 turns it off.")
	flags.DurationVar(&o.ShutdownDelay, "shutdown-delay", o.ShutdownDelay, "How long to keep serving, unready, after a signal to stop (default 5s with a cluster, else 0s).")
	flags.Lookup("shutdown-delay").DefValue = "0"
	flags.DurationVar(&o.ShutdownTimeout, "shutdown-timeout", o.ShutdownTimeout, "How long to wait for calls in progress after that.")
	flags.StringArrayVar(&o.Rules, "rules", o.Rules, "File or folder of InterpreterRules to layer on the catalog. Repeat it for more; later ones win.")

	flags.StringVar(&o.CertDir, "cert-dir", o.CertDir, "Folder with your tls.crt and tls.key, and optionally ca.crt; if it is empty, they are generated there.")
	flags.StringSliceVar(&o.CertNames, "cert-names", o.CertNames, "More host names and IP addresses for a generated certificate.")
	flags.DurationVar(&o.CertLifetime, "cert-lifetime", o.CertLifetime, "Lifetime of a generated certificate; it is renewed halfway.")
	flags.DurationVar(&o.CALifetime, "ca-lifetime", o.CALifetime, "Lifetime of a generated CA; it is renewed halfway (default 10 times --cert-lifetime).")

	flags.StringVar(&o.Kubeconfig, "kubeconfig", o.Kubeconfig, "Kubeconfig of the cluster to register with.")
	flags.StringVar(&o.Namespace, "namespace", o.Namespace, "Namespace for the lease and the certificate; created if missing.")
	flags.StringVar(&o.Instance, "instance", o.Instance, "Name that tells this installation from others in the cluster.")
	flags.BoolVar(&o.InstallCRDs, "install-crds", o.InstallCRDs, "Install or upgrade Dragoman's CRDs at start.")
	flags.BoolVar(&o.LeaderElect, "leader-elect", o.LeaderElect, "Let only the replica that holds a lease write; turn off only with a single replica.")
	flags.DurationVar(&o.LeaseDuration, "leader-elect-lease-duration", o.LeaseDuration, "How long a silent leader keeps the lease.")

	flags.StringVar(&o.AdvertiseURL, "advertise-url", o.AdvertiseURL, "The https://HOST[:PORT] at which callers reach this server (default: the TLS listener).")
	flags.StringVar(&o.AdvertiseService, "advertise-service", o.AdvertiseService, "NAMESPACE/NAME[:PORT] of a Service to register in place of a URL.")
	flags.StringVar(&o.RegistrationName, "registration-name", o.RegistrationName, "Name of the webhook configurations (default: --instance).")
	flags.StringToStringVar(&o.RegistrationLabels, "registration-labels", o.RegistrationLabels, "Labels for the webhook configurations.")
	flags.StringToStringVar(&o.RegistrationAnnotations, "registration-annotations", o.RegistrationAnnotations, "Annotations for the webhook configurations.")
	flags.StringVar(&o.RegistrationOwner, "registration-owner", o.RegistrationOwner, "RESOURCE[.GROUP]/NAME of a cluster-scoped object that owns the webhook configurations.")
	flags.StringArrayVar(&o.HookSettings, "admission-hook", o.HookSettings,
		"HOOK.SETTING=VALUE, where SETTING is failurePolicy, timeout, namespaceSelector, objectSelector or exemptUser. Repeat it for more.")

	logsapi.AddFlags(o.Logging, flags)
}
