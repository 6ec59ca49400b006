package pod_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/karmada-io/karmada/pkg/util/helper"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
	"sigs.k8s.io/randfill"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/pod"
)

func asDocument(t *testing.T, spec corev1.PodSpec) document.Value {
	t.Helper()
	data, err := json.Marshal(spec)
	if err != nil {
		t.Fatal(err)
	}
	return document.MustParse(string(data))
}

func randomList(random *rand.Rand) corev1.ResourceList {
	list := corev1.ResourceList{}
	for _, name := range []corev1.ResourceName{"cpu", "memory", "nvidia.com/gpu", "hugepages-2Mi", "ephemeral-storage"} {
		if random.IntN(2) == 0 {
			list[name] = resource.MustParse(fmt.Sprint(random.IntN(20), []string{"", "m", "Mi", "G", ".5Gi", "Ei"}[random.IntN(6)]))
		}
	}
	return list
}

func randomSpec(random *rand.Rand) (spec corev1.PodSpec) {
	container := func() corev1.Container {
		return corev1.Container{Resources: corev1.ResourceRequirements{Requests: randomList(random), Limits: randomList(random)}}
	}
	for range random.IntN(4) {
		spec.Containers = append(spec.Containers, container())
	}
	for range random.IntN(5) {
		init := container()
		if random.IntN(2) == 0 {
			init.RestartPolicy = new(corev1.ContainerRestartPolicyAlways)
		}
		spec.InitContainers = append(spec.InitContainers, init)
	}
	if random.IntN(4) == 0 {
		spec.Overhead = randomList(random)
	}
	if random.IntN(4) == 0 {
		spec.Resources = &corev1.ResourceRequirements{Requests: randomList(random), Limits: randomList(random)}
	}
	return spec
}

// defaulted fills in requests as the API server does before the scheduler sees a pod.
func defaulted(spec corev1.PodSpec) *corev1.Pod {
	p := &corev1.Pod{Spec: *spec.DeepCopy()}
	fill := func(requests, from corev1.ResourceList, keep func(corev1.ResourceName) bool) {
		for name, amount := range from {
			if _, set := requests[name]; !set && keep(name) {
				requests[name] = amount.DeepCopy()
			}
		}
	}
	for _, c := range slices.Concat(p.Spec.Containers, p.Spec.InitContainers) {
		fill(c.Resources.Requests, c.Resources.Limits, func(corev1.ResourceName) bool { return true })
	}
	if own := p.Spec.Resources; own != nil && len(own.Limits) > 0 {
		containers := resourcehelper.AggregateContainerRequests(p, resourcehelper.PodResourcesOptions{})
		fill(own.Requests, containers, func(name corev1.ResourceName) bool { return name == "cpu" || name == "memory" })
		fill(own.Requests, own.Limits, resourcehelper.IsSupportedPodLevelResource)
	}
	return p
}

func TestResourcesAgreeWithKubernetes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		spec := randomSpec(random)
		got, err := pod.Read(asDocument(t, spec))
		if err != nil {
			t.Fatal(err)
		}
		want := pod.Resources{
			Requests: resourcehelper.PodRequests(defaulted(spec), resourcehelper.PodResourcesOptions{}),
			Limits:   resourcehelper.PodLimits(defaulted(spec), resourcehelper.PodResourcesOptions{}),
		}
		if !equality.Semantic.DeepEqual(want, got.Resources) {
			t.Fatalf("for %s\ngot  %v\nwant %v", asDocument(t, spec).Raw(), got.Resources, want)
		}
	}
}

func TestReferencesAgreeWithKarmada(t *testing.T) {
	filler := randfill.NewWithSeed(1).NilChance(0.5).NumElements(0, 2).Funcs(
		func(s *string, c randfill.Continue) { *s = fmt.Sprint("name", c.Intn(1_000_000)) },
		func(q *resource.Quantity, _ randfill.Continue) { *q = resource.MustParse("1") },
		func(*corev1.EphemeralVolumeSource, randfill.Continue) {},
		func(*corev1.Probe, randfill.Continue) {},
		func(*corev1.Lifecycle, randfill.Continue) {},
		// A volume has one source, and Karmada reads only the first.
		func(v *corev1.Volume, c randfill.Continue) {
			var all corev1.VolumeSource
			c.FillNoCustom(&all)
			*v = corev1.Volume{Name: "volume", VolumeSource: oneSource(t, all, c.Intn(1000))}
		},
		func(p *corev1.VolumeProjection, c randfill.Continue) {
			if *p = (corev1.VolumeProjection{}); c.Bool() {
				c.Fill(&p.Secret)
			} else {
				c.Fill(&p.ConfigMap)
			}
		},
	)
	for range 500 {
		var p corev1.Pod
		filler.Fill(&p.Spec)
		var got pod.References
		if err := got.AddSpec(asDocument(t, p.Spec)); err != nil {
			t.Fatal(err)
		}
		want, err := helper.GetDependenciesFromPodTemplate(&p)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(names(want), names(got)) {
			t.Fatalf("got  %v\nwant %v", names(got), names(want))
		}
	}
}

func oneSource(t *testing.T, all corev1.VolumeSource, pick int) (one corev1.VolumeSource) {
	var sources []string
	_ = asDocument(t, corev1.PodSpec{Volumes: []corev1.Volume{{VolumeSource: all}}}).Get("volumes").Index(0).Fields(func(name []byte, v document.Value) error {
		sources = append(sources, fmt.Sprintf(`{%q: %s}`, name, v.Raw()))
		return nil
	})
	if err := json.Unmarshal([]byte(sources[pick%len(sources)]), &one); err != nil {
		t.Fatal(err)
	}
	return one
}

func names(references pod.References) (all []string) {
	for _, r := range references {
		all = append(all, r.Kind+"/"+r.Name)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestBadAmountsAreRefused(t *testing.T) {
	for _, amount := range []string{`"lots"`, `"-1"`, `"1e999999999"`, `true`} {
		_, err := pod.Read(document.MustParse(`{"containers":[{"resources":{"limits":{"cpu":` + amount + `}}}]}`))
		if !strings.HasPrefix(fmt.Sprint(err), "containers[0].resources.limits.cpu: ") {
			t.Errorf("%s: got %v", amount, err)
		}
	}
}

func ExampleRead() {
	p, _ := pod.Read(document.MustParse(`{
		"initContainers": [{"restartPolicy": "Always", "resources": {"requests": {"cpu": "500m"}}}],
		"containers": [{"resources": {"limits": {"cpu": 1}}}]
	}`))
	fmt.Println(p.Requests.Cpu())
	// Output: 1500m
}
