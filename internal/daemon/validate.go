package daemon

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

const (
	// Certificates and leases count in whole seconds, so shorter ones could not be renewed in time.
	minCertLifetime  = 4 * time.Second
	minLeaseDuration = 2 * time.Second
	// maxCertLifetime keeps ten times as much within a time.Duration.
	maxCertLifetime = 25 * 365 * 24 * time.Hour
)

// validate reports every bad flag at once.
func (o *Options) validate() error {
	var problems []error
	check := func(flag string, ok bool, format string, args ...any) {
		if !ok {
			problems = append(problems, fmt.Errorf("--%s: %s", flag, fmt.Sprintf(format, args...)))
		}
	}
	name := func(flag, value string, faults []string) {
		check(flag, len(faults) == 0, "%q: %s", value, strings.Join(faults, "; "))
	}
	check("secure-port", o.SecurePort >= 0 && o.SecurePort <= 65535, "%d is not a port", o.SecurePort)
	check("shutdown-timeout", o.ShutdownTimeout > 0, "must be positive")
	check("cert-lifetime", o.CertLifetime >= minCertLifetime && o.CertLifetime <= maxCertLifetime, "must be between %s and 25 years", minCertLifetime)
	check("ca-lifetime", o.CALifetime == 0 || o.CALifetime >= o.CertLifetime, "must be at least --cert-lifetime")
	check("leader-elect-lease-duration", o.LeaseDuration >= minLeaseDuration, "must be at least %s", minLeaseDuration)
	check("advertise-service", o.AdvertiseService == "" || o.AdvertiseURL == "", "cannot be combined with --advertise-url")
	name("namespace", o.Namespace, validation.IsDNS1123Label(o.Namespace))
	name("instance", o.Instance, validation.IsDNS1123Label(o.Instance))
	if o.RegistrationName != "" {
		name("registration-name", o.RegistrationName, validation.IsDNS1123Subdomain(o.RegistrationName))
	}
	for _, host := range o.CertNames {
		if net.ParseIP(host) == nil {
			name("cert-names", host, validation.IsDNS1123Subdomain(strings.TrimPrefix(host, "*.")))
		}
	}
	for _, setting := range o.HookSettings {
		_, err := registration.ParseSetting(setting)
		check("admission-hook", err == nil, "%v", err)
	}
	return errors.Join(append(problems,
		metavalidation.ValidateLabels(o.RegistrationLabels, field.NewPath("--registration-labels")).ToAggregate(),
		apivalidation.ValidateAnnotations(o.RegistrationAnnotations, field.NewPath("--registration-annotations")).ToAggregate(),
	)...)
}

// endpoint returns how callers reach a server that listens at the URL.
func (o *Options) endpoint(listening string, hasCluster bool) (registration.Endpoint, error) {
	if o.AdvertiseService != "" {
		endpoint, err := registration.ParseService(o.AdvertiseService)
		return endpoint, flagError("advertise-service", err)
	}
	if hasCluster && o.AdvertiseURL == "" && o.bindsEverywhere() {
		return registration.Endpoint{}, fmt.Errorf("--bind-address %q does not say where callers reach this server: give --advertise-url or --advertise-service", o.BindAddress)
	}
	endpoint, err := registration.ParseURL(cmp.Or(o.AdvertiseURL, listening))
	return endpoint, flagError("advertise-url", err)
}

func (o *Options) bindsEverywhere() bool {
	return o.BindAddress == "" || net.ParseIP(o.BindAddress).IsUnspecified()
}

func flagError(flag string, err error) error {
	if err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	return nil
}
