package doctor

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"

	"github.com/dragoman-io/dragoman/interpreter"
	"github.com/dragoman-io/dragoman/pkg/protocol"
)

var (
	webhookUnreachable = newID("webhook-unreachable")
	webhookBadReply    = newID("webhook-bad-reply")
)

// handshake is the outcome of connecting to an endpoint once.
type handshake struct {
	state tls.ConnectionState
	err   error
}

// checkWebhooks covers other interpreter webhooks too: Karmada stalls on whichever is down.
func (e *exam) checkWebhooks(ctx context.Context) error {
	hooks, hooksErr := e.hub.hooks()
	admission, admissionErr := e.admissionHooks(ctx)
	gaps, tried := []error{hooksErr, admissionErr}, map[endpoint]handshake{}
	for i, h := range hooks {
		to, sound, err := e.checkEndpoint(ctx, h.configuration, h.ClientConfig, tried)
		if gaps = append(gaps, err); sound && h.isOurs {
			e.checkReply(ctx, &hooks[i], to)
		}
	}
	for _, h := range admission {
		_, _, err := e.checkEndpoint(ctx, h.configuration, h.client, tried)
		gaps = append(gaps, err)
	}
	return errors.Join(gaps...)
}

func (e *exam) checkEndpoint(ctx context.Context, object Object, config admissionv1.WebhookClientConfig, tried map[endpoint]handshake) (to endpoint, sound bool, _ error) {
	to, err := e.resolve(ctx, config)
	if errors.Is(err, errUnroutable) {
		e.add(Error, webhookUnreachable, object, sentence(err), "Correct the Service, or the address in the configuration. Dragoman's comes from --advertise-url or --advertise-service.")
		return to, false, nil
	} else if err != nil {
		return to, false, err
	}
	result := e.shakeHands(ctx, to, tried)
	_, noConnection := errors.AsType[dialError](result.err)
	switch {
	case result.err == nil:
		e.checkExpiry(object, result.state.VerifiedChains, time.Now())
	case noConnection && to.private:
		return to, false, fmt.Errorf("%s is a Service, which may be out of reach only from here (%w). "+
			"Run this inside the cluster, or forward a port and add --connect-to %[1]s=127.0.0.1:PORT", to.host, result.err)
	case !e.checkCertificate(object, to, result.err):
		e.add(Error, webhookUnreachable, object, "The webhook cannot be reached: "+result.err.Error()+".",
			"Start the server, or register an address that callers can reach: Dragoman's comes from --advertise-url, and needs a --bind-address to match. "+
				"If only this machine is shut out, forward a port and use --connect-to.")
	}
	return to, result.err == nil, nil
}

// shakeHands tries each server once, however many hooks it has.
func (e *exam) shakeHands(ctx context.Context, to endpoint, tried map[endpoint]handshake) handshake {
	to.path = ""
	if result, done := tried[to]; done {
		return result
	}
	ctx, cancel := context.WithTimeout(ctx, e.options.Timeout)
	defer cancel()
	connection, err := to.dial(ctx)
	result := handshake{err: err}
	if err == nil {
		result.state = connection.ConnectionState()
		connection.Close()
	}
	tried[to] = result
	return result
}

// checkReply proves that the path leads to an interpreter. Any well-formed reply does that.
func (e *exam) checkReply(ctx context.Context, h *hook, to endpoint) {
	if _, err := e.call(ctx, h, to, probeFor(h)); err != nil {
		e.add(Error, webhookBadReply, h.configuration, fmt.Sprintf("%s is reachable, but does not answer as an interpreter: %v.", to.address, err),
			"Make --advertise-url lead to the TLS port of `dragoman serve`, through any proxy unchanged. Its path is /interpret.")
	}
}

// probeFor prefers a question that an empty object can answer, which keeps the server's error count clean.
func probeFor(h *hook) protocol.Attributes {
	for _, operation := range []interpreter.Operation{interpreter.InterpretStatus, interpreter.InterpretDependency} {
		for _, kind := range h.kinds() {
			if h.HookEnabled(kind, operation) {
				return probe(operation, wholeKind(kind))
			}
		}
	}
	return probe(interpreter.InterpretStatus, Object{APIVersion: "v1", Kind: "ConfigMap"})
}

func probe(operation interpreter.Operation, kind Object) protocol.Attributes {
	object := fmt.Appendf(nil, `{"apiVersion": %q, "kind": %q, "metadata": {"name": "dragoman-doctor"}, "spec": {}}`, kind.APIVersion, kind.Kind)
	return protocol.Attributes{Operation: operation, Object: object}
}
