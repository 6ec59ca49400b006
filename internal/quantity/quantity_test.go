package quantity

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"
)

func TestAbsurdQuantitiesAreRefused(t *testing.T) {
	for _, text := range []string{"1e999999999", "1E-999999999", "1e+31", "1e99999999999999999999", strings.Repeat("9", 65)} {
		if _, err := Parse(text); !errors.Is(err, ErrAbsurd) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"500m", "2Gi", "1E", "1Ei", "1e3", "1e30", "-1.5", "", "e", "1e", "lots", "1e999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Parse(text)
		if errors.Is(err, ErrAbsurd) {
			return
		}
		want, wantErr := resource.ParseQuantity(text)
		if (err == nil) != (wantErr == nil) || got.Cmp(want) != 0 {
			t.Fatalf("%q: got %s (%v), want %s (%v)", text, &got, err, &want, wantErr)
		}
	})
}

func TestJVMBytes(t *testing.T) {
	for text, want := range map[string]int64{
		"2048m": 2 << 30, "2g": 2 << 30, "2 GB": 2 << 30, "2Gi": 2 << 30, "1.5g": 3 << 29, "1 mebibytes": 1 << 20, "3b": 3, "0.1k": 103, "512": 512 << 20,
		"": -1, "g": -1, "-1g": -1, "2x": -1, "1e9": -1, "9000000p": -1,
	} {
		if got, err := JVMBytes(text, "m"); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("%q: got %d (%v), want %d", text, got, err, want)
		}
	}
}

func FuzzJVMBytes(f *testing.F) {
	for _, seed := range []string{"2048m", "1.5 GiB", "99999999999999999999p", "0", "1..2g"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bytes, err := JVMBytes(text, "b")
		if err != nil {
			return
		}
		if again, err := JVMBytes(strconv.FormatInt(bytes, 10), "b"); bytes < 0 || err != nil || again != bytes {
			t.Fatalf("%q gives %d, which reads back as %d (%v)", text, bytes, again, err)
		}
	})
}
