package daemon

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	"k8s.io/klog/v2"
)

// clusterShutdownDelay is long enough for Kubernetes to take a stopping pod out of its Service.
const clusterShutdownDelay = 5 * time.Second

// Run listens, connects to the cluster if there is one, calls setup, and serves until the context
// ends. It then stops gracefully. The context that setup gets lasts until the last call is answered.
func Run(ctx context.Context, options *Options, config Config, setup func(context.Context, *Daemon) error) error {
	if err := errors.Join(options.validate(), applyLogging(options.Logging)); err != nil {
		return err
	}
	defer klog.Flush()
	d := &Daemon{options: options, config: config, mux: http.NewServeMux(), certDir: options.CertDir}
	var err error
	if options.Kubeconfig != "" || config.InCluster {
		if d.rest, err = LoadRESTConfig(options.Kubeconfig); err != nil {
			return err
		}
	} else if d.certDir == "" {
		if d.certDir, err = os.MkdirTemp("", "dragoman-certs-"); err != nil {
			return err
		}
		defer os.RemoveAll(d.certDir)
	}
	return d.run(ctx, setup)
}

// run has two lifetimes. Stop ends at a signal or a fatal error, and with it readiness and
// leadership. Life, which answering calls depends on, ends only when they are drained.
func (d *Daemon) run(ctx context.Context, setup func(context.Context, *Daemon) error) error {
	stop, fail := context.WithCancelCause(ctx)
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer d.workers.Wait()
	defer end()
	defer fail(nil)

	secure, err := d.listen(life, fail)
	if err != nil {
		return err
	}
	if err := d.start(stop, life, fail, setup); err != nil {
		if ctx.Err() != nil {
			return nil
		}
		return err
	}

	<-stop.Done()
	if ctx.Err() == nil {
		err = context.Cause(stop)
	}
	d.stopping.Store(true)
	klog.FromContext(ctx).Info("Stopping", "delay", d.shutdownDelay())
	time.Sleep(d.shutdownDelay())
	return errors.Join(err, secure.drain(life, d.options.ShutdownTimeout))
}

func (d *Daemon) start(stop, life context.Context, fail context.CancelCauseFunc, setup func(context.Context, *Daemon) error) error {
	if d.rest == nil {
		if err := d.keeper.Sync(stop); err != nil {
			return err
		}
	} else if err := d.connect(stop, life); err != nil {
		return err
	}
	if err := setup(life, d); err != nil {
		return err
	}
	if err := d.applyHookSettings(); err != nil {
		return err
	}
	if d.rest != nil {
		if err := d.startControllers(stop, life, fail); err != nil {
			return err
		}
	}
	d.workers.Go(func() { d.keeper.Run(life) })
	d.started.Store(true)
	klog.FromContext(life).Info("Serving", "url", d.url)
	for _, f := range d.onStarted {
		f()
	}
	return nil
}

func (d *Daemon) shutdownDelay() time.Duration {
	if d.options.ShutdownDelay < 0 && d.rest != nil {
		return clusterShutdownDelay
	}
	return max(d.options.ShutdownDelay, 0)
}
