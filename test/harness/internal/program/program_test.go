package program

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func script(version string) string { return "#!/bin/sh\necho 'tool " + version + "'\n" }

// fakeMicromamba installs a tool into the prefix that it is given.
const fakeMicromamba = `#!/bin/sh
PATH=/usr/bin:/bin
mkdir -p "$5/bin" && printf '#!/bin/sh\necho 2.1.0\n' >"$5/bin/tool" && chmod +x "$5/bin/tool"
`

func archiveOf(t *testing.T, name, content string) string {
	var buffer bytes.Buffer
	zipped := gzip.NewWriter(&buffer)
	files := tar.NewWriter(zipped)
	headerErr := files.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))})
	_, writeErr := files.Write([]byte(content))
	if err := errors.Join(headerErr, writeErr, files.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return buffer.String()
}

func sum(content string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(content))) }

func TestPath(t *testing.T) {
	plain := script("v2.2.0")
	archive := archiveOf(t, "linux/tool", plain)
	const downloaded = "cache/releases/tool-2.2.0/tool"

	for name, c := range map[string]struct {
		onPath               map[string]string
		served, sums, member string
		want, wantErr        string
	}{
		"PATH comes first":                {onPath: map[string]string{"tool": script("v2.0.1"), "micromamba": fakeMicromamba}, want: "path/tool"},
		"an old one gives way to conda":   {onPath: map[string]string{"tool": script("v1.9.0"), "micromamba": fakeMicromamba}, want: "cache/tool-2.1.0/bin/tool"},
		"a launcher gives way to conda":   {onPath: map[string]string{"tool": script("v2.3.0-dispatcher"), "micromamba": fakeMicromamba}, want: "cache/tool-2.1.0/bin/tool"},
		"conda fails, so the release":     {onPath: map[string]string{"micromamba": "#!/bin/sh\nexit 1\n"}, served: plain, sums: sum(plain), want: downloaded},
		"an archive and a list of sums":   {served: archive, member: "linux/tool", sums: sum("x") + "  other\n" + sum(archive) + "  file\n", want: downloaded},
		"a wrong checksum":                {served: plain, sums: sum("other"), wantErr: "not the published"},
		"a checksum for another file":     {served: plain, sums: sum(plain) + "  other\n", wantErr: "has no checksum for file"},
		"an archive without the program":  {served: archive, member: "darwin/tool", sums: sum(archive), wantErr: "reading darwin/tool"},
		"nowhere, and each cause is told": {onPath: map[string]string{"tool": script("v1.9.0")}, wantErr: "older than 2.0\n  conda-forge: exec"},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			t.Setenv("DRAGOMAN_CACHE", filepath.Join(root, "cache"))
			t.Setenv("PATH", filepath.Join(root, "path"))
			for name, content := range c.onPath {
				if err := errors.Join(os.MkdirAll(filepath.Join(root, "path"), 0o755), os.WriteFile(filepath.Join(root, "path", name), []byte(content), 0o755)); err != nil {
					t.Fatal(err)
				}
			}
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				fmt.Fprint(w, map[string]string{"/file": c.served, "/sums": c.sums}[r.URL.Path])
			}))
			defer server.Close()
			tool := Program{
				Name: "tool", Minimum: "2.0", Conda: "tool=2.1.0",
				Release: Release{Version: "2.2.0", URL: server.URL + "/file", ChecksumURL: server.URL + "/sums", Member: c.member},
			}

			got, err := tool.Path(t.Context())
			if c.wantErr != "" {
				if err == nil || !strings.Contains(err.Error(), c.wantErr) {
					t.Fatalf("got %q, %v; want an error with %q", got, err, c.wantErr)
				}
				if _, err := os.Stat(filepath.Join(root, downloaded)); err == nil {
					t.Fatal("the refused download was kept")
				}
				return
			}
			if want := filepath.Join(root, c.want); got != want || err != nil {
				t.Fatalf("got %q, %v; want %q", got, err, want)
			}
			server.Close()
			os.Remove(filepath.Join(root, "path", "micromamba"))
			if again, err := tool.Path(t.Context()); again != got || err != nil {
				t.Fatalf("with its source gone: got %q, %v; want %q", again, err, got)
			}
		})
	}
}

func TestACancelledCallerLeavesTheInstallAlone(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("DRAGOMAN_CACHE", filepath.Join(dir, "cache"))
	t.Setenv("PATH", dir)
	if err := os.WriteFile(filepath.Join(dir, "micromamba"), []byte(fakeMicromamba), 0o755); err != nil {
		t.Fatal(err)
	}
	tool := Program{Name: "tool", Minimum: "2.0", Conda: "tool=2.1.0"}
	installed, err := tool.Path(t.Context())
	if err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := tool.Path(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
	if _, err := os.Stat(installed); err != nil {
		t.Errorf("the installed program is gone: %v", err)
	}
}
