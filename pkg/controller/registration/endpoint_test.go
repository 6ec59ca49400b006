package registration

import "testing"

func TestParseURL(t *testing.T) {
	for text, want := range map[string]string{
		"https://a.test":                 "https://a.test/interpret",
		"https://a.test:9443/":           "https://a.test:9443/interpret",
		"https://[::1]:9443/interpret":   "https://[::1]:9443/interpret",
		"https://a.test/behind/a/proxy/": "https://a.test/behind/a/proxy/interpret",
		"a.test:9443":                    "",
		"http://a.test":                  "",
		"https://user@a.test":            "",
		"https://a.test?x=1":             "",
	} {
		var got string
		if endpoint, err := ParseURL(text); err == nil {
			got = *endpoint.clientConfig("/interpret").URL
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestParseService(t *testing.T) {
	for text, want := range map[string]string{"ns/web": "web.ns.svc", "ns/web:1": "web.ns.svc", "web": "", "ns/web:0": "", "ns/web:https": "", "a/b/c": ""} {
		var got string
		if endpoint, err := ParseService(text); err == nil {
			got = endpoint.Host()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
