package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/dragoman-io/dragoman/internal/crdfile"
	"github.com/dragoman-io/dragoman/internal/kubeconfig"
	"github.com/dragoman-io/dragoman/internal/manifest"
	"github.com/dragoman-io/dragoman/internal/terminal"
	"github.com/dragoman-io/dragoman/interpreter/catalog"
	"github.com/dragoman-io/dragoman/interpreter/infer"
	"github.com/dragoman-io/dragoman/interpreter/rule"
)

func init() { addCommand(newInferCommand) }

type inferOptions struct {
	infer.Options
	files      []string
	kubeconfig string
}

func newInferCommand() *cobra.Command {
	var options inferOptions
	command := &cobra.Command{
		Use:   "infer (-f CRD | NAME... --kubeconfig FILE)",
		Short: "Print a rule worked out from a CRD",
		Long: `Print an InterpreterRule for each CRD. It loads as it is. Its comments give the
evidence for each section, and say what was left out for you to write.`,
		Example: `  dragoman infer -f widget-crd.yaml > widget-rule.yaml
  dragoman infer widgets.example.com --kubeconfig hub.kubeconfig

  # A database: keep its replicas in one cluster
  dragoman infer -f postgres-crd.yaml --whole`,
		RunE: func(command *cobra.Command, names []string) error {
			crds, err := options.read(command.Context(), names, command.InOrStdin())
			if err != nil {
				return err
			}
			return options.print(crds, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	flags := command.Flags()
	flags.StringArrayVarP(&options.files, "filename", "f", nil, "File or folder of CRDs, or - for standard input. Repeat it for more.")
	flags.StringVar(&options.kubeconfig, "kubeconfig", "", "The cluster to read the named CRDs from.")
	flags.BoolVar(&options.Whole, "whole", false, "Keep the replicas together, as for a database or a quorum.")
	return command
}

func (o *inferOptions) read(ctx context.Context, names []string, stdin io.Reader) ([]*apiextensionsv1.CustomResourceDefinition, error) {
	switch {
	case len(names) > 0 && o.kubeconfig != "" && len(o.files) == 0:
		return fetchCRDs(ctx, o.kubeconfig, names)
	case len(names) > 0 || o.kubeconfig != "" || len(o.files) == 0:
		return nil, errors.New("give either -f with a file of CRDs, or a CRD's name with --kubeconfig")
	}
	documents, readErr := manifest.Read(o.files, stdin)
	crds, err := crdfile.Decode(documents)
	if err = errors.Join(readErr, err); err == nil && len(crds) == 0 {
		err = fmt.Errorf("no CustomResourceDefinition in %s", strings.Join(o.files, ", "))
	}
	return crds, err
}

func fetchCRDs(ctx context.Context, path string, names []string) (crds []*apiextensionsv1.CustomResourceDefinition, _ error) {
	config, err := kubeconfig.Load(path, "")
	if err != nil {
		return nil, fmt.Errorf("--kubeconfig: %w", err)
	}
	config.Timeout = time.Minute
	client, err := apiextensionsclient.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("--kubeconfig: %w", err)
	}
	for _, name := range names {
		crd, err := client.CustomResourceDefinitions().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, fmt.Errorf("reading the CRD %s (a name is plural.group): %w", name, err)
		}
		crds = append(crds, crd)
	}
	return crds, nil
}

// print writes the rules that it can, and then fails for the CRDs that gave none.
func (o *inferOptions) print(crds []*apiextensionsv1.CustomResourceDefinition, out, notes io.Writer) error {
	var (
		all  []infer.Rule
		errs []error
	)
	for _, crd := range crds {
		rules, err := infer.Rules(crd, o.Options)
		all, errs = append(all, rules...), append(errs, err)
		kind := crdfile.KindOf(crd)
		if slices.ContainsFunc(catalog.Rules(), func(r rule.Rule) bool { return r.Spec.Target.Group == kind.Group && r.Spec.Target.Kind == kind.Kind }) {
			fmt.Fprintln(notes, terminal.Line(fmt.Sprintf("note: %s is in the catalog, whose rule knows more. This one would replace its sections.", kind)))
		}
	}
	return errors.Join(append(errs, infer.Write(out, all))...)
}
