package rule_test

import (
	"fmt"

	"github.com/dragoman-io/dragoman/interpreter/rule"
	"github.com/dragoman-io/dragoman/pkg/apis/v1alpha1"
)

func ExampleBuild() {
	registry, err := rule.Build([]rule.Rule{{
		Source: "example",
		Spec: v1alpha1.RuleSpec{
			Target:   v1alpha1.Target{Group: "example.com", Kind: "Widget", Versions: []string{"v1"}},
			Replicas: &v1alpha1.Count{Path: "spec.size"},
			Health:   &v1alpha1.Health{Require: []string{"Ready"}},
		},
	}}, rule.Options{})
	fmt.Println(registry.Kinds()[0].Operations(), err)
	// Output: [InterpretReplica ReviseReplica Retain InterpretDependency InterpretHealth Prune] <nil>
}
