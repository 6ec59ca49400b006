package manifest

import (
	"bytes"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"
)

// ReadMentioning is Read for large collections. It parses only the files that
// hold one of the words, several at a time.
func ReadMentioning(words, paths []string, stdin io.Reader) ([]Document, error) {
	var (
		files []string
		errs  []error
	)
	for _, path := range paths {
		found, err := expand(path)
		files, errs = append(files, found...), append(errs, err)
	}
	var (
		documents = make([][]Document, len(files))
		failures  = make([]error, len(files))
		slots     = make(chan struct{}, runtime.GOMAXPROCS(0))
		group     sync.WaitGroup
	)
	for i, file := range files {
		slots <- struct{}{}
		group.Go(func() {
			documents[i], failures[i] = readMentioning(words, file, stdin)
			<-slots
		})
	}
	group.Wait()
	return slices.Concat(documents...), errors.Join(append(errs, failures...)...)
}

func readMentioning(words []string, file string, stdin io.Reader) ([]Document, error) {
	if file == Stdin {
		return readFile(file, stdin)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	// Zero bytes mean UTF-16, in which the words would not be seen.
	if bytes.IndexByte(data, 0) < 0 && !slices.ContainsFunc(words, func(word string) bool { return bytes.Contains(data, []byte(word)) }) {
		return nil, nil
	}
	return Parse(file, data)
}
