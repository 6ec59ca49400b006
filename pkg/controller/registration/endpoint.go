package registration

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/dragoman-io/dragoman/pkg/webhook"
)

// Endpoint is how callers reach the server: by URL or through a Service.
type Endpoint struct {
	url     *url.URL
	service admissionv1.ServiceReference
}

// ParseURL reads https://HOST[:PORT][/PREFIX]. Each hook's own path is added to it.
func ParseURL(text string) (Endpoint, error) {
	u, err := url.Parse(text)
	if err != nil {
		return Endpoint{}, err
	}
	if u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return Endpoint{}, fmt.Errorf("%q must look like https://HOST[:PORT], with no user, query or fragment", text)
	}
	// People often give the interpreter's whole URL.
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), webhook.Path)
	return Endpoint{url: u}, nil
}

// ParseService reads NAMESPACE/NAME[:PORT]. The port defaults to 443.
func ParseService(text string) (Endpoint, error) {
	qualified, portText, hasPort := strings.Cut(text, ":")
	namespace, name, _ := strings.Cut(qualified, "/")
	if len(validation.IsDNS1123Label(namespace))+len(validation.IsDNS1123Label(name)) > 0 {
		return Endpoint{}, fmt.Errorf("%q must look like NAMESPACE/NAME[:PORT]", text)
	}
	port := uint64(443)
	if hasPort {
		var err error
		if port, err = strconv.ParseUint(portText, 10, 16); err != nil || port == 0 {
			return Endpoint{}, errors.New("the port must be between 1 and 65535")
		}
	}
	return Endpoint{service: admissionv1.ServiceReference{Namespace: namespace, Name: name, Port: new(int32(port))}}, nil
}

// Host returns the name that callers look for in the server's certificate.
func (e Endpoint) Host() string {
	if e.url != nil {
		return e.url.Hostname()
	}
	return e.service.Name + "." + e.service.Namespace + ".svc"
}

func (e Endpoint) clientConfig(path string) admissionv1.WebhookClientConfig {
	if e.url != nil {
		return admissionv1.WebhookClientConfig{URL: new(e.url.JoinPath(path).String())}
	}
	service := e.service.DeepCopy()
	service.Path = &path
	return admissionv1.WebhookClientConfig{Service: service}
}
