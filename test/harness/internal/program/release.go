package program

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// Release is a file that a project publishes, with its SHA-256 checksum.
type Release struct {
	Version     string
	URL         string
	ChecksumURL string
	// Member is the executable's path when URL is a .tar.gz archive.
	Member string
}

// download writes the executable to target, and nothing unless its checksum matches.
func (r Release) download(ctx context.Context, target string) error {
	sums, err := get(ctx, r.ChecksumURL)
	if err != nil {
		return err
	}
	want, ok := checksumOf(path.Base(r.URL), string(sums))
	if !ok {
		return fmt.Errorf("%s has no checksum for %s", r.ChecksumURL, path.Base(r.URL))
	}
	content, err := get(ctx, r.URL)
	if err != nil {
		return err
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(content)); got != want {
		return fmt.Errorf("%s has checksum %s, not the published %s", r.URL, got, want)
	}
	if r.Member != "" {
		if content, err = extract(content, r.Member); err != nil {
			return fmt.Errorf("reading %s from %s: %w", r.Member, r.URL, err)
		}
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(target+".part", content, 0o755); err != nil {
		return err
	}
	return os.Rename(target+".part", target)
}

// checksumOf reads either a bare checksum or the output of sha256sum.
func checksumOf(name, sums string) (string, bool) {
	for line := range strings.Lines(sums) {
		fields := strings.Fields(line)
		if len(fields) == 1 || len(fields) == 2 && strings.TrimPrefix(fields[1], "*") == name {
			return fields[0], true
		}
	}
	return "", false
}

func get(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: 10 * time.Minute}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}

func extract(archive []byte, member string) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	for files := tar.NewReader(unzipped); ; {
		header, err := files.Next()
		if err != nil {
			return nil, err
		}
		if path.Clean(header.Name) == member {
			return io.ReadAll(files)
		}
	}
}
