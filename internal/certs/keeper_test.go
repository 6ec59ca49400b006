package certs

import (
	"bytes"
	"context"
	"crypto/x509"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const day = 24 * time.Hour

// world is a clock, a Secret, and the bundle that callers hold.
type world struct {
	t         *testing.T
	now       time.Time
	secret    *corev1.Secret
	writes    int
	published []byte
}

func newWorld(t *testing.T) *world { return &world{t: t, now: time.Now()} }

func (w *world) Get(_ context.Context, name string, _ metav1.GetOptions) (*corev1.Secret, error) {
	if w.secret == nil {
		return nil, apierrors.NewNotFound(corev1.Resource("secrets"), name)
	}
	return w.secret.DeepCopy(), nil
}

func (w *world) Create(ctx context.Context, s *corev1.Secret, _ metav1.CreateOptions) (*corev1.Secret, error) {
	return w.Update(ctx, s, metav1.UpdateOptions{})
}

func (w *world) Update(_ context.Context, s *corev1.Secret, _ metav1.UpdateOptions) (*corev1.Secret, error) {
	w.secret = s.DeepCopy()
	w.writes++
	return s, nil
}

func (w *world) alone(dir string, names ...string) *Keeper {
	k := NewKeeper(Options{Dir: dir, Names: append(names, "127.0.0.1"), Lifetime: 8 * day, CALifetime: 24 * day})
	k.now = func() time.Time { return w.now }
	return k
}

func (w *world) replica(dir string, names ...string) *Keeper {
	k := w.alone(dir, names...)
	k.options.Secret = &Secret{Client: w, Name: "tls"}
	k.options.Published = func(chain []*x509.Certificate) bool { return Trusts(w.published, chain, w.now) }
	return k
}

func (w *world) step(d time.Duration, keepers ...*Keeper) {
	w.t.Helper()
	w.now = w.now.Add(d)
	for _, k := range keepers {
		if err := k.Sync(w.t.Context()); err != nil {
			w.t.Fatal(err)
		}
	}
}

func leaf(k *Keeper) *x509.Certificate { return k.current.Load().pair.Leaf }

func (w *world) accepts(bundle []byte, k *Keeper) bool {
	return Trusts(bundle, []*x509.Certificate{leaf(k)}, w.now)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRenewalNeverServesWhatCallersDoNotTrust(t *testing.T) {
	w := newWorld(t)
	a, b := w.replica(""), w.replica("")
	w.step(0, a, b)
	w.published = a.Bundle().PEM
	leaves, issuers := map[string]bool{}, map[string]bool{}
	for range 60 * 12 {
		// Callers learn of a bundle one step after it is published.
		held := w.published
		w.published = a.Bundle().PEM
		w.step(2*time.Hour, a, b)
		if !w.accepts(held, a) || !w.accepts(held, b) {
			t.Fatalf("callers refuse a replica at %s", w.now)
		}
		leaves[leaf(a).SerialNumber.String()], issuers[leaf(a).Issuer.CommonName] = true, true
	}
	if len(leaves) < 15 || len(leaves) > 20 || len(issuers) != 5 {
		t.Errorf("60 days saw %d certificates from %d CAs; want 15 to 20 from 5", len(leaves), len(issuers))
	}
	if n := len(parseBundle(a.Bundle().PEM)); n > 2 {
		t.Errorf("the bundle has grown to %d CAs", n)
	}
}

func TestAnUnpublishedCAIsUsedOnlyAsALastResort(t *testing.T) {
	w := newWorld(t)
	k := w.replica("")
	w.step(0, k)
	w.published = k.Bundle().PEM
	for w.accepts(w.published, k) {
		before := leaf(k)
		w.step(time.Hour, k)
		if left := before.NotAfter.Sub(w.now); !w.accepts(w.published, k) && (left > day || left < 0) {
			t.Errorf("switched with %s left; want within the last day", left)
		}
	}
}

func TestADeletedSecretIsRestored(t *testing.T) {
	w := newWorld(t)
	k := w.replica("")
	w.step(0, k)
	want := w.secret.Data[CAFile]
	w.secret = nil
	w.step(time.Minute, k)
	if !bytes.Equal(w.secret.Data[CAFile], want) {
		t.Error("the CA changed")
	}
}

func TestReplicasWithDifferentNamesAgree(t *testing.T) {
	w := newWorld(t)
	a, b := w.replica("", "a.example"), w.replica("", "*.B.example", "::1")
	for range 5 {
		w.step(time.Minute, a, b)
	}
	if name := uncovered(leaf(a), []string{"a.example", "x.b.example", "::1"}); name != "" || w.writes != 2 {
		t.Errorf("%q is not covered after %d writes; want all covered after 2", name, w.writes)
	}
}

func TestAnEmptyFolderIsFilledAndReused(t *testing.T) {
	w, dir := newWorld(t), filepath.Join(t.TempDir(), "new")
	first, second := w.alone(dir), w.alone(dir)
	w.step(0, first, second)
	ca, err := os.ReadFile(filepath.Join(dir, CAFile))
	must(t, err)
	if !leaf(first).Equal(leaf(second)) {
		t.Error("a restart made another certificate")
	}
	if info, err := os.Stat(filepath.Join(dir, KeyFile)); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the key: %v, %v", info, err)
	}
	w.step(9*day, second)
	if !w.accepts(ca, second) {
		t.Error("the first ca.crt does not trust the renewed certificate")
	}
	w.step(100*day, second)
	if !w.accepts(second.Bundle().PEM, second) {
		t.Error("no valid certificate after everything expired")
	}
}

func TestAReplicaKeepsTheCAKeyOffDisk(t *testing.T) {
	w, dir := newWorld(t), t.TempDir()
	w.step(0, w.replica(dir))
	m, err := folder(dir).read()
	if err != nil || m.CAKey != nil || !bytes.Equal(m.Cert, w.secret.Data[CertFile]) {
		t.Errorf("the folder is not a copy of the Secret without ca.key: %v", err)
	}
}

// provide writes a certificate from a new CA that is not ours.
func (w *world) provide(dir string) Material {
	p := policy{lifetime: 8 * day, caLifetime: 24 * day}
	template := p.caTemplate(w.now)
	template.Subject.Organization = []string{"Example"}
	var m Material
	var caKey []byte
	var err error
	m.CA, caKey, err = sign(template, nil)
	must(w.t, err)
	m.Cert, m.Key, err = sign(p.leafTemplate([]string{"127.0.0.1"}, template, w.now), keyPair(m.CA, caKey))
	must(w.t, err)
	must(w.t, folder(dir).write(m))
	return m
}

func TestAProvidedCAIsPublishedBeforeItIsUsed(t *testing.T) {
	w, dir := newWorld(t), t.TempDir()
	first, k := w.provide(dir), w.replica(dir)
	w.step(0, k)
	w.published = k.Bundle().PEM
	second := w.provide(dir)
	w.step(time.Minute, k)
	w.step(time.Minute, k)
	if !w.accepts(first.CA, k) {
		t.Fatal("switched before the new CA was published")
	}
	w.published = k.Bundle().PEM
	if !w.accepts(w.published, k) {
		t.Fatal("the new bundle drops the CA in use")
	}
	w.step(time.Minute, k)
	w.step(time.Minute, k)
	if !w.accepts(second.CA, k) {
		t.Fatal("the new certificate is not served")
	}
	w.step(2*time.Hour, k)
	if got := k.Bundle(); !bytes.Equal(got.PEM, second.CA) || !got.External || w.writes != 0 {
		t.Errorf("want only the new CA, external, and no Secret; got %d CAs and %d writes", len(parseBundle(got.PEM)), w.writes)
	}
}

func TestProvidedFilesAreNeverOverwritten(t *testing.T) {
	for name, damage := range map[string]func(dir string) error{
		"no key":         func(dir string) error { return os.Remove(filepath.Join(dir, KeyFile)) },
		"no certificate": func(dir string) error { return os.Remove(filepath.Join(dir, CertFile)) },
		"not PEM":        func(dir string) error { return os.WriteFile(filepath.Join(dir, CertFile), []byte("x"), 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			w, dir := newWorld(t), t.TempDir()
			m, running := w.provide(dir), w.alone(dir)
			w.step(0, running)
			must(t, damage(dir))
			before, _ := folder(dir).read()
			for _, k := range []*Keeper{running, w.alone(dir)} {
				if err := k.Sync(t.Context()); err == nil || !strings.Contains(err.Error(), dir) {
					t.Errorf("got %v; want an error that names the folder", err)
				}
			}
			if after, _ := folder(dir).read(); !after.equal(before) || !w.accepts(m.CA, running) {
				t.Error("the files or the certificate in service changed")
			}
		})
	}
}

func TestALoneCAIsNotOverwritten(t *testing.T) {
	w, dir := newWorld(t), t.TempDir()
	must(t, folder(dir).write(Material{CA: w.provide(t.TempDir()).CA}))
	if err := w.alone(dir).Sync(t.Context()); err == nil {
		t.Error("a folder with someone else's ca.crt was taken as empty")
	}
}

func TestSomeoneElsesSecretIsNotOverwritten(t *testing.T) {
	w := newWorld(t)
	m := w.provide(t.TempDir())
	w.secret = &corev1.Secret{Data: map[string][]byte{CertFile: m.Cert, KeyFile: m.Key}}
	if err := w.replica("").Sync(t.Context()); err == nil || !strings.Contains(err.Error(), "Secret tls") || w.writes != 0 {
		t.Errorf("got %v after %d writes; want an error that names the Secret, and none", err, w.writes)
	}
}
