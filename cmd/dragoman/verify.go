package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/dragoman-io/dragoman/internal/verify"
)

func init() { addCommand(newVerifyCommand) }

func newVerifyCommand() *cobra.Command {
	var options verify.Options
	command := &cobra.Command{
		Use:   "verify --url URL [--ca-file FILE]",
		Short: "Check any interpreter webhook against the protocol",
		Long: `Send an interpreter webhook the requests that Karmada would, and check UIDs, patch types,
required fields, that patches apply, and that ReviseReplica and Retain are stable.

A clean "successful: false" is no fault, but a webhook that answers nothing does not pass.`,
		Example: `  # With the built-in objects
  dragoman verify --url https://127.0.0.1:9443/interpret --ca-file certs/ca.crt

  # With your own objects, and the reason for each refusal
  dragoman verify --url https://widgets.example.com/interpret -f widget.yaml -v

  # Through kubectl port-forward
  dragoman verify --url https://127.0.0.1:8443/interpret --ca-file ca.crt --tls-server-name widgets.system.svc`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			options.Stdin = command.InOrStdin()
			return verify.Run(command.Context(), options, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.URL, "url", "", "The webhook's address, with its path.")
	flags.StringVar(&options.CAFile, "ca-file", "", "PEM file of the authorities to trust, in place of the system's.")
	flags.StringVar(&options.ServerName, "tls-server-name", "", "The name that the certificate must have, if not the URL's host.")
	flags.DurationVar(&options.Timeout, "timeout", 10*time.Second, "How long to wait for each reply.")
	flags.StringArrayVarP(&options.Files, "filename", "f", nil, "File or folder of objects or cases to send in place of the built-in ones, or - for standard input. Repeat it for more.")
	flags.StringVarP(&options.Output, "output", "o", "text", "Output format: text or json.")
	flags.BoolVarP(&options.Verbose, "verbose", "v", false, "List what each kind answers, and why it declines the rest.")
	completeWith(command, "output", "text", "json")
	cobra.CheckErr(command.MarkFlagRequired("url"))
	return command
}
