package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/dragoman-io/dragoman/pkg/controller/registration"
)

// RegistrationName returns the name of the daemon's webhook configurations.
func (d *Daemon) RegistrationName() string {
	return cmp.Or(d.options.RegistrationName, d.options.Instance)
}

// startControllers starts everything that runs against the cluster.
func (d *Daemon) startControllers(stop, life context.Context, fail context.CancelCauseFunc) error {
	if err := d.addRegistration(); err != nil {
		return err
	}
	lock, err := d.newLock()
	if err != nil {
		return err
	}
	var synced atomic.Bool
	d.AddReadyCheck("cache", func() error {
		if !synced.Load() {
			return errors.New("not filled yet")
		}
		return nil
	})
	d.workers.Go(func() {
		if err := d.manager.Start(life); err != nil {
			fail(err)
		}
	})
	d.workers.Go(func() {
		synced.Store(d.manager.GetCache().WaitForCacheSync(stop))
		d.campaign(stop, lock)
	})
	d.workers.Go(func() { trimAfterCRDs(stop, d.manager.GetCache()) })
	return nil
}

func (d *Daemon) addRegistration() error {
	o := d.options
	options := registration.Options{
		Installation: d.Installation(),
		Name:         d.RegistrationName(),
		Labels:       o.RegistrationLabels,
		Annotations:  o.RegistrationAnnotations,
		Endpoint:     d.endpoint,
		Bundle:       func() registration.Bundle { return registration.Bundle(d.keeper.Bundle()) },
		Leading:      d.Leading,
		Admission:    d.hooks,
		Interpreter:  d.interpreter,
	}
	if o.RegistrationOwner != "" {
		var err error
		if options.Owner, err = registration.ParseOwner(o.RegistrationOwner, d.manager.GetRESTMapper()); err != nil {
			return flagError("registration-owner", err)
		}
	}
	registrar, err := registration.Setup(d.manager, options)
	if err != nil {
		return err
	}
	d.registrar.Store(registrar)
	d.OnElected(registrar.Refresh)
	return nil
}

func (d *Daemon) applyHookSettings() error {
	for _, text := range d.options.HookSettings {
		setting, err := registration.ParseSetting(text)
		if err != nil {
			return flagError("admission-hook", err)
		}
		var found bool
		var names []string
		for i := range d.hooks {
			found = setting.Apply(&d.hooks[i]) || found
			names = append(names, d.hooks[i].Name)
		}
		if !found {
			slices.Sort(names)
			return fmt.Errorf("--admission-hook: there is no hook %q; this server has %q", setting.Hook, slices.Compact(names))
		}
	}
	return nil
}
