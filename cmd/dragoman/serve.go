package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/dragoman-io/dragoman/internal/daemon"
	"github.com/dragoman-io/dragoman/internal/liverules"
	"github.com/dragoman-io/dragoman/internal/rulebook"
	"github.com/dragoman-io/dragoman/internal/ruleset"
	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/interpreter/capacity"
	"github.com/dragoman-io/dragoman/interpreter/native"
	"github.com/dragoman-io/dragoman/pkg/admission"
	"github.com/dragoman-io/dragoman/pkg/controller/hubclaims"
	"github.com/dragoman-io/dragoman/pkg/controller/registration"
	"github.com/dragoman-io/dragoman/pkg/webhook"
)

func init() { addCommand(newServeCommand) }

type serveOptions struct {
	*daemon.Options
	limits       webhook.Options
	filter       registration.Filter
	timeout      time.Duration
	extendNative []string
	claims       hubclaims.Cache
}

func newServeCommand() *cobra.Command {
	options := &serveOptions{Options: daemon.NewOptions()}
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the interpreter webhook",
		Long: `Answer Karmada's ResourceInterpreterContext requests over TLS, at POST /interpret.

With --kubeconfig it also installs its CRDs on that hub, follows the InterpreterRules there,
and keeps itself registered. Without it, it touches no cluster and prints a request to try.`,
		Example: `  dragoman serve --rules my-rules.yaml
  dragoman serve --kubeconfig hub.kubeconfig --bind-address 0.0.0.0 --advertise-url https://dragoman.example.com:9443`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return options.run(command) },
	}
	options.addFlags(command.Flags())
	return command
}

func (o *serveOptions) addFlags(flags *pflag.FlagSet) {
	o.AddFlags(flags)
	flags.StringSliceVar(&o.extendNative, "extend-native", nil,
		"Native kinds that rules and annotations may add retained fields and dependencies to: "+strings.Join(native.Kinds(), ", ")+".")
	flags.StringSliceVar(&o.filter.Include, "include-kinds", nil, "Register only these kinds, each as Kind, Kind.group or *.group.")
	flags.StringSliceVar(&o.filter.Exclude, "exclude-kinds", nil, "Do not register these kinds.")
	flags.DurationVar(&o.timeout, "interpreter-timeout", webhook.DefaultTimeout, "How long Karmada waits for an answer, and the server works on one.")
	flags.Int64Var(&o.limits.MaxRequestBytes, "max-request-bytes", webhook.DefaultMaxRequestBytes, "The largest request body; a larger one gets 413.")
	flags.Int64Var(&o.limits.MaxInFlightBytes, "max-in-flight-bytes", webhook.DefaultMaxInFlightBytes, "How many bytes of large request bodies are held at once.")
	flags.DurationVar(&o.limits.QueueWait, "queue-wait", webhook.DefaultQueueWait, "How long a large request waits for room before it gets 429.")
}

func (o *serveOptions) validate() error {
	var problems []error
	if err := registration.CheckTimeout(o.timeout); err != nil {
		problems = append(problems, fmt.Errorf("--interpreter-timeout: %w", err))
	}
	if err := o.filter.Validate(); err != nil {
		problems = append(problems, fmt.Errorf("--include-kinds or --exclude-kinds: %w", err))
	}
	if min(o.limits.MaxRequestBytes, o.limits.MaxInFlightBytes, int64(o.limits.QueueWait)) <= 0 {
		problems = append(problems, errors.New("--max-request-bytes, --max-in-flight-bytes and --queue-wait must be positive"))
	}
	return errors.Join(problems...)
}

func (o *serveOptions) run(command *cobra.Command) error {
	if err := o.validate(); err != nil {
		return err
	}
	set := &ruleset.Set{}
	book, err := rulebook.Load(rulebook.Options{
		Paths: o.Rules, ExtendNative: o.extendNative, Stdin: command.InOrStdin(), LocalQueueVersion: set.LocalQueueVersion, Claims: o.hubClaims(),
	})
	if err != nil {
		return err
	}
	base, err := ruleset.NewBase(book.Rules, book.Options)
	if err != nil {
		return err
	}
	config := daemon.Config{Component: daemon.Serve, CRDs: []string{"interpreterrules", "capacitypools", "capacityclaims"}}
	return daemon.Run(command.Context(), o.Options, config, func(ctx context.Context, d *daemon.Daemon) error {
		if err := o.handle(ctx, d, set); err != nil {
			return err
		}
		if d.Manager() != nil {
			return errors.Join(o.claims.Watch(ctx, d.Manager().GetCache()), o.follow(d, base, set))
		}
		set.StoreLocalQueueVersion(interpreter.DefaultLocalQueueVersion)
		set.Store(base.With(nil))
		d.OnStarted(func() { printTrial(command.OutOrStdout(), d.URL(), d.CertDir()) })
		return nil
	})
}

// hubClaims returns nil when there is no hub.
func (o *serveOptions) hubClaims() capacity.Claims {
	if o.Kubeconfig == "" {
		return nil
	}
	return o.claims.In
}

// handle answers Karmada from the rules in effect.
func (o *serveOptions) handle(ctx context.Context, d *daemon.Daemon, set *ruleset.Set) error {
	limits := o.limits
	limits.Timeout, limits.Logger, limits.Registerer = o.timeout, klog.FromContext(ctx), metrics.Registry
	handler, err := webhook.NewHandler(set, limits)
	if err != nil {
		return err
	}
	d.Handle(webhook.Path, handler)
	d.AddReadyCheck("rules", set.Ready)
	return nil
}

// follow loads the hub's rules, and registers the webhook and the admission hooks there.
func (o *serveOptions) follow(d *daemon.Daemon, base *ruleset.Base, set *ruleset.Set) error {
	neighbours, err := registration.NewNeighbours(d.Manager().GetClient(), d.Installation(), d.RegistrationName())
	if err != nil {
		return fmt.Errorf("--kubeconfig: %w", err)
	}
	live, err := liverules.Setup(d.Manager(), liverules.Options{Base: base, Set: set, Changed: d.RefreshRegistration, Neighbours: neighbours, Leading: d.Leading})
	if err != nil {
		return err
	}
	d.OnElected(live.Refresh)
	d.RegisterInterpreter(registration.Interpreter{Kinds: live.Kinds, Filter: o.filter, Neighbours: neighbours, Timeout: o.timeout})
	for _, hook := range append(admission.HubHooks(), admission.RuleHook(live)) {
		d.AddAdmissionHook(hook.Registration, hook.Handler)
	}
	return nil
}
