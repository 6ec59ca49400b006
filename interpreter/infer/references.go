package infer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// referenceSearch gathers the references outside pods.
type referenceSearch struct {
	// names holds the plain names of each kind, which share an entry.
	names   map[string][]spot
	sources []v1alpha1.DependencySource
	// created are taken for the operator's output, and unclear may not be references at all.
	created, unclear []spot
}

func (in *inference) references() {
	if !in.namespaced {
		in.remark("dependencies", "Left out: pods and dependencies. The kind is cluster-scoped, and a dependency must be in its object's namespace.")
		return
	}
	r := &referenceSearch{names: map[string][]spot{}}
	in.root.search(r.visit)
	found := slices.Concat(groupNames(r.names), r.sources)
	in.Spec.Dependencies = append(in.Spec.Dependencies, found...)
	if len(found) > 0 {
		in.remark("dependencies", "These fields are named, shaped or described as references, environments or volumes.")
	}
	if len(r.created) > 0 {
		in.remark("dependencies", "Left out, because the operator seems to create them: %s.", some(r.created))
	}
	if len(r.unclear) > 0 {
		in.remark("dependencies", "Left out, because they may not name an object that is known: %s.", some(r.unclear))
	}
}

// visit returns whether there may be more inside s.
func (r *referenceSearch) visit(s spot) bool {
	switch {
	case podFieldOf(s), (s.name == "env" || s.name == "envFrom") && isContainer(*s.parent):
		return false
	case isVolume(s):
		r.sources = append(r.sources, v1alpha1.DependencySource{Volumes: s.String()})
		return false
	case isContainer(s):
		r.sources = append(r.sources, v1alpha1.DependencySource{Containers: s.String()})
	case s.Is(openapi.String):
		r.addName(s)
	case s.Field("kind").Is(openapi.String) && s.Field("name").Is(openapi.String) && kindNamed(s.name) == "":
		r.addTyped(s)
	case s.Is(openapi.Object):
		return !r.addObject(s)
	}
	return true
}

func isContainer(s spot) bool {
	env, from := s.Field("env"), s.Field("envFrom")
	usual := (env == nil || env.Is(openapi.List) && env.Element().Field("valueFrom").HasAny("secretKeyRef", "configMapKeyRef")) &&
		(from == nil || from.Is(openapi.List) && from.Element().HasAny("secretRef", "configMapRef"))
	return usual && s.HasAny("env", "envFrom")
}

func isVolume(s spot) bool {
	return s.Field("secret").Has("secretName") && s.Field("configMap").Has("name") && s.HasAny("emptyDir", "persistentVolumeClaim", "projected")
}

// kindNamed returns the kind that a field's name speaks of, as caSecretKeyRef does of Secret.
func kindNamed(name string) string {
	if name == "claimName" {
		return "PersistentVolumeClaim"
	}
	stem := strings.TrimSuffix(strings.Join(split(name).trim("ref refs reference references name names key selector to"), " "), "s")
	for suffix, kind := range map[string]string{
		" secret": "Secret", " config map": "ConfigMap", " configmap": "ConfigMap", " service account": "ServiceAccount",
		" volume claim": "PersistentVolumeClaim", " existing claim": "PersistentVolumeClaim", " pvc": "PersistentVolumeClaim",
	} {
		if strings.HasSuffix(" "+stem, suffix) {
			return kind
		}
	}
	return ""
}

var (
	describesName = regexp.MustCompile(`\bnames? of\b|\breferenc|secret (name|contain|with|that|which|of type)|(kubernetes|k8s) secret|same namespace`)
	describesMade = regexp.MustCompile(`(will|should|to) be (\w+ly )?(created|generated|written|populated|saved|stored)|to (create|generate|write|store|save)\b|` +
		`(is|are) written|(created|generated|managed) by (the|this) (operator|controller)`)
	describesCloud     = regexp.MustCompile(`e-?mail|google|\bgcp\b|\biam\b`)
	describesSecret    = regexp.MustCompile(`\bsecret`)
	describesConfigMap = regexp.MustCompile(`\bconfig ?map`)
)

// addName takes a string. One called clientSecret may hold the secret itself,
// which must never be passed around as a name.
func (r *referenceSearch) addName(s spot) {
	kind, name, text := kindNamed(s.name), split(s.name), gist(s.description())
	switch {
	case kind == "" || len(s.Enum) > 0 || name.endIn("key selector") || s.parent.Is(openapi.Map):
	case kind == "ServiceAccount" && describesCloud.MatchString(text),
		kind == "Secret" && !name.include("name names ref refs pull existing tls") && !describesName.MatchString(text):
		r.unclear = append(r.unclear, s)
	case isCreated(s):
		r.created = append(r.created, s)
	default:
		r.addPlain(kind, s)
	}
}

// addPlain heeds a namespace beside the name.
func (r *referenceSearch) addPlain(kind string, name spot) {
	namespace, ok := name.parent.first(openapi.String, strings.TrimSuffix(name.name, "Name")+"Namespace", "namespace")
	// Beside a field called name, a plain namespace is that object's.
	if !ok || namespace.name == "namespace" && name.parent.Has("name") || name.parent.depth() == 0 || !identifier.MatchString(namespace.name) {
		r.names[kind] = append(r.names[kind], name)
		return
	}
	r.sources = append(r.sources, v1alpha1.DependencySource{
		Each: name.parent.String(), When: "item." + namespace.name + " in ['', metadata.namespace]", Kind: kind, Names: []string{name.from(*name.parent)},
	})
}

// addObject takes an object with a name, and reports whether it was a reference.
func (r *referenceSearch) addObject(s spot) bool {
	name, ok := s.first(openapi.String, "name")
	kind := kindNamed(s.name)
	if kind == "" && ok {
		kind = kindDescribed(s)
	}
	switch {
	case !ok || kind == "" || s.HasAny("secretName", "value", "valueFrom", "data", "stringData", "labels", "annotations", "create"):
		return false
	case isCreated(s) || describesMade.MatchString(gist(name.Description)):
		r.created = append(r.created, s)
	case s.HasAny("namespace", "kind") && isReference(s):
		r.sources = append(r.sources, v1alpha1.DependencySource{Kind: kind, Refs: s.String()})
	default:
		r.names[kind] = append(r.names[kind], name)
	}
	return true
}

// kindDescribed reads the descriptions of an object that has only a selector's fields.
func kindDescribed(s spot) string {
	if slices.ContainsFunc(s.Names(), func(name string) bool { return !vocabulary("name namespace key optional").has(name) }) {
		return ""
	}
	texts := []string{gist(s.description())}
	for _, field := range s.children() {
		texts = append(texts, gist(field.Description))
	}
	// The word may be part of another kind's name, as in SecretStore.
	text := otherKinds.ReplaceAllString(strings.Join(texts, " "), "")
	switch secret, configMap := describesSecret.MatchString(text), describesConfigMap.MatchString(text); {
	case secret && !configMap:
		return "Secret"
	case configMap && !secret:
		return "ConfigMap"
	}
	return ""
}

var otherKinds = regexp.MustCompile(`secrets? ?(store|class|provider|manager|engine|backend)`)

// addTyped takes a reference that says its own kind, if the schema limits or defaults that.
func (r *referenceSearch) addTyped(s spot) {
	kind := s.field("kind")
	kinds := kind.Values()
	if len(kinds) == 0 && kind.Default != nil {
		kinds = []string{strings.Trim(string(kind.Default.Raw), `"`)}
	}
	known := slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return kind != "Secret" && kind != "ConfigMap" })
	switch {
	case len(known) == 0 || !isReference(s) || !kind.required() && kind.Default == nil && len(kinds) > 1:
		r.unclear = append(r.unclear, s)
	case isCreated(s):
		r.created = append(r.created, s)
	case len(known) == len(kinds) && len(known) > 1:
		r.sources = append(r.sources, v1alpha1.DependencySource{Refs: s.String()})
	default:
		for _, kind := range known {
			r.sources = append(r.sources, v1alpha1.DependencySource{Kind: kind, Refs: s.String()})
		}
	}
}

// isReference reports whether all the fields that refs reads are strings.
func isReference(s spot) bool {
	return !slices.ContainsFunc([]string{"apiVersion", "group", "apiGroup", "kind", "namespace"}, func(name string) bool {
		return s.Has(name) && !s.Field(name).Is(openapi.String)
	})
}

func isCreated(s spot) bool {
	const output = "write generated destination"
	text := strings.ReplaceAll(gist(s.description()), "not managed", "")
	return split(s.name).include(output+" output target") || split(s.parent.name).include(output) || describesMade.MatchString(text) ||
		s.name == "secretName" && s.parent.Has("secretTemplate")
}
