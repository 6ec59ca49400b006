package main

import (
	"fmt"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/dragoman-io/dragoman/internal/doctor"
	"github.com/dragoman-io/dragoman/internal/output"
)

func init() { addCommand(newDoctorCommand) }

type doctorOptions struct {
	doctor.Options
	output string
	strict bool
}

func newDoctorCommand() *cobra.Command {
	options := &doctorOptions{}
	command := &cobra.Command{
		Use:   "doctor --kubeconfig FILE",
		Short: "Find what is wrong with a live hub",
		Long: `Read a Karmada hub, and print each fault with its fix. It changes nothing.

It exits 1 on an error. Warnings, and checks that could not run, are printed and
fail only with --strict. With --promote it checks one thing in place of the rest:
whether "karmadactl promote --dependencies" would work for that object.`,
		Example: `  # The whole hub
  dragoman doctor --kubeconfig hub.kubeconfig

  # One team's objects, for a script
  dragoman doctor --kubeconfig hub.kubeconfig --namespace shop -o json

  # A webhook behind a Service, through "kubectl port-forward"
  dragoman doctor --kubeconfig hub.kubeconfig --connect-to dragoman-serve.dragoman-system.svc=127.0.0.1:9443

  # Before promoting
  dragoman doctor --kubeconfig hub.kubeconfig --promote cloneset/web --namespace shop --cluster member1`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return options.run(command) },
	}
	options.addFlags(command.Flags())
	completeWith(command, "output", "text", "json")
	completeWith(command, "ignore", doctor.IDs()...)
	// karmadactl has no such detour, so with one the answer would not hold for it.
	command.MarkFlagsMutuallyExclusive("promote", "connect-to")
	return command
}

func (o *doctorOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.Kubeconfig, "kubeconfig", "", "Kubeconfig of the Karmada API server.")
	flags.StringVar(&o.Context, "context", "", "Context in that file, if not its current one.")
	flags.StringVarP(&o.Namespace, "namespace", "n", "", "Check only this namespace's objects. Webhooks and rules are always checked.")
	flags.StringVarP(&o.output, "output", "o", "text", "Output format: text or json.")
	flags.BoolVar(&o.strict, "strict", false, "Also fail on a warning, or on a check that could not run.")
	flags.StringSliceVar(&o.Ignore, "ignore", nil, "IDs of findings to leave out.")
	flags.StringToStringVar(&o.ConnectTo, "connect-to", nil, "REGISTERED_HOST=HOST:PORT: reach a webhook at another address.")
	flags.DurationVar(&o.Timeout, "request-timeout", 15*time.Second, "How long to wait for each request.")
	flags.StringVar(&o.Promote.Object, "promote", "", "TYPE/NAME of a member's object that is about to be promoted.")
	flags.StringVarP(&o.Promote.Cluster, "cluster", "C", "", "The member that has it, which is read through the hub.")
	flags.StringVar(&o.Promote.Kubeconfig, "cluster-kubeconfig", "", "Read that member directly, with this kubeconfig.")
	flags.StringVar(&o.Promote.Context, "cluster-context", "", "Context in that file (default: --cluster, or else its current one).")
}

func (o *doctorOptions) run(command *cobra.Command) error {
	write, known := map[string]func(*doctor.Report) error{
		"text": func(r *doctor.Report) error { return r.WriteText(command.OutOrStdout()) },
		"json": func(r *doctor.Report) error { return output.JSON(command.OutOrStdout(), r) },
	}[o.output]
	if !known {
		return fmt.Errorf("unknown output format %q: use text or json", o.output)
	}
	// The libraries log what the report already says, and do not escape it.
	klog.SetLogger(logr.Discard())
	log.SetLogger(logr.Discard())

	report, err := doctor.Run(command.Context(), o.Options, command.ErrOrStderr())
	if err != nil {
		return err
	}
	if err := write(report); err != nil {
		return err
	}
	return report.Err(o.strict)
}
