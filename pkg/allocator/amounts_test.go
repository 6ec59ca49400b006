package allocator

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

// list reads "cpu=1,memory=2Gi".
func list(text string) v1alpha1.ResourceList {
	l := v1alpha1.ResourceList{}
	for pair := range strings.SplitSeq(text, ",") {
		if name, amount, ok := strings.Cut(pair, "="); ok {
			l[corev1.ResourceName(name)] = v1alpha1.Amount(amount)
		}
	}
	return l
}

func of(text string) Amounts {
	a, errs := Parse(list(text), nil)
	if len(errs) > 0 {
		panic(errs.ToAggregate())
	}
	return a
}

func TestParseRefuses(t *testing.T) {
	for input, want := range map[string]string{
		"cpu=-10":                            "claim[cpu]: Invalid value: \"-10\": must not be negative",
		"cpu=lots":                           "must be a quantity",
		"cpu=":                               "must be a quantity",
		"cpu=Gi":                             "must be a quantity",
		"cpu=.":                              "must be a quantity",
		"cpu=1e999999999":                    "exponent",
		"cpu=1e-999999999":                   "exponent",
		"cpu=0E+999999999":                   "exponent",
		"cpu=1e29":                           "at most 1Ei",
		"memory=9999Ei":                      "at most 1Ei",
		"cpu=" + strings.Repeat("9", 100000): "at most 64 characters",
		"cpu=100u":                           "finer than 1m",
		"nvidia.com/gpu=500m":                "whole number",
		"pods=1.5":                           "whole number",
		"cpu=1,requests.cpu=1":               "same resource as requests.cpu",
		"gpu=1":                              "not a resource that a ResourceQuota counts",
		"requests.gpu=1":                     "not a resource that a ResourceQuota counts",
		"limits.nvidia.com/gpu=1":            "never counted",
		"a b=1":                              "not a resource name",
	} {
		_, errs := Parse(list(input), field.NewPath("claim"))
		if len(errs) != 1 || !strings.Contains(errs[0].Error(), want) || len(errs[0].Error()) > 500 {
			t.Errorf("%.40s: got %.600v, want one short error with %q", input, errs, want)
		}
	}
}

func TestCanonicalNames(t *testing.T) {
	for name, want := range map[corev1.ResourceName]corev1.ResourceName{
		"cpu": "requests.cpu", "requests.cpu": "requests.cpu", "limits.cpu": "limits.cpu", "pods": "pods",
		"nvidia.com/gpu": "requests.nvidia.com/gpu", "requests.nvidia.com/gpu": "requests.nvidia.com/gpu",
		"hugepages-2Mi": "requests.hugepages-2Mi", "storage": "requests.storage", "count/jobs.batch": "count/jobs.batch",
		"gold.storageclass.storage.k8s.io/requests.storage": "gold.storageclass.storage.k8s.io/requests.storage",
	} {
		if got := of(string(name) + "=1").Names(); len(got) != 1 || got[0] != want {
			t.Errorf("%s: got %v, want %s", name, got, want)
		}
	}
}

func TestNodeTerms(t *testing.T) {
	got := of("cpu=1,nvidia.com/gpu=2,memory=0,limits.cpu=4,pods=3,storage=1Gi").NodeTerms()
	if len(got) != 2 || got.Cpu().Value() != 1 || got.Name("nvidia.com/gpu", "").Value() != 2 {
		t.Errorf("got %v, want only cpu and nvidia.com/gpu", got)
	}
}

func TestFromQuantitiesBoundsWhatItReads(t *testing.T) {
	got := FromQuantities(corev1.ResourceList{
		"cpu": resource.MustParse("2"), "requests.cpu": resource.MustParse("1"),
		"memory": resource.MustParse("1e999999999"), "pods": resource.MustParse("0e999999999"),
	})
	if want := "pods=0,cpu=2,memory=1Ei"; got.String() != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestArithmeticIsExactAndLeavesItsArguments(t *testing.T) {
	a, b := of("memory=9007199254740993,cpu=1.5Gi"), of("memory=1m,cpu=0.5Gi")
	before := a.String() + b.String()
	if got, want := a.Plus(b).String(), "cpu=2Gi,memory=9007199254740993001m"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := a.Times(3).Plus(b).Minus(a).Minus(b).Minus(a); !got.Equal(a) {
		t.Errorf("got %s, want %s", got, a)
	}
	if _, err := Unit(a, 3); err != nil || before != a.String()+b.String() {
		t.Errorf("error %v; arguments went from %s to %s%s", err, before, a, b)
	}
}

func TestUnitNamesWhatItCannotDivide(t *testing.T) {
	for whole, units := range map[string]int32{"cpu=4,nvidia.com/gpu=3": 2, "nvidia.com/gpu=1": 0, "nvidia.com/gpu=2": -1} {
		var indivisible *IndivisibleError
		if _, err := Unit(of(whole), units); !errors.As(err, &indivisible) || indivisible.Resource != "requests.nvidia.com/gpu" {
			t.Errorf("%s in %d: got %v", whole, units, err)
		}
	}
}

func TestSharesAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		units := 1 + random.Int32N(100)
		whole := of("cpu=7m,memory=3Mi,nvidia.com/gpu=1").Times(int64(units) * (1 + random.Int64N(1e9)))
		var sum Amounts
		for left := units; left > 0; {
			k := random.Int32N(left + 1)
			share, err := Share(whole, units, k)
			if err != nil {
				t.Fatal(err)
			}
			sum, left = sum.Plus(share), left-k
		}
		if over, _ := Share(whole, units, units+1); !sum.Equal(whole) || !over.Equal(whole) {
			t.Fatalf("%s in %d: the shares make %s, and one unit too many %s", whole, units, sum, over)
		}
	}
}
