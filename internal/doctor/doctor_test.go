package doctor

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestManualExplainsEveryFinding(t *testing.T) {
	var manual []byte
	for _, page := range []string{"troubleshooting.md", "promote.md"} {
		content, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, content...)
	}
	for _, id := range IDs() {
		if !strings.Contains(string(manual), "\n| `"+id+"` |") {
			t.Errorf("no table has a row for %s", id)
		}
	}
}

func TestServiceNames(t *testing.T) {
	for host, want := range map[string]bool{
		"dragoman-serve.dragoman-system.svc": true, "a.b.svc.cluster.local": true,
		"dragoman.example.com": false, "svc.example.com": false, "127.0.0.1": false,
	} {
		if got := isServiceName(host); got != want {
			t.Errorf("%s: got %t", host, got)
		}
	}
}

func TestTextPutsErrorsFirstAndShortensRepeats(t *testing.T) {
	var found []Finding
	for i := range shownPerID + 2 {
		found = append(found, Finding{ID: claimStarved, Severity: Warning, Object: Object{Kind: "Claim", Name: fmt.Sprint(i)}})
	}
	broken := Finding{ID: webhookUnreachable, Severity: Error, Object: Object{Kind: "Hook", Name: "a"}, Problem: "It is down.", Fix: "Start it."}
	report := &Report{Checked: []string{"webhooks"}}
	report.keep(append(found, broken, broken, Finding{ID: ruleUnused}), []string{string(ruleUnused)})

	var out strings.Builder
	if err := report.WriteText(&out); err != nil {
		t.Fatal(err)
	}
	const (
		first = "error webhook-unreachable: Hook a\n  It is down.\n  Fix: Start it.\n\nwarning"
		last  = "... and 2 more of claim-starved; -o json lists them all.\n\n1 error and 12 warnings from 1 check; 1 finding ignored.\n"
	)
	if text := out.String(); !strings.HasPrefix(text, first) || !strings.HasSuffix(text, last) || strings.Count(text, "Fix:") != shownPerID+1 {
		t.Errorf("got:\n%s", text)
	}
}

// pages serves one ConfigMap a page, named after the token that asked for it.
type pages struct {
	client.Reader
	next map[string]string
}

func (p pages) List(_ context.Context, into client.ObjectList, options ...client.ListOption) error {
	token, page := (&client.ListOptions{}).ApplyOptions(options).Continue, into.(*corev1.ConfigMapList)
	page.Items, page.Continue = make([]corev1.ConfigMap, 1), p.next[token]
	page.Items[0].Name = token
	return nil
}

func TestListReadsEveryPage(t *testing.T) {
	items, err := list[corev1.ConfigMap](t.Context(), pages{next: map[string]string{"": "b", "b": "c"}}, &corev1.ConfigMapList{})
	if err != nil || len(items) != 3 || items[1].Name != "b" || items[2].Name != "c" {
		t.Errorf("got %v, %v", items, err)
	}
}
