package document_test

import (
	"fmt"

	"github.com/dragoman-io/dragoman/interpreter/document"
)

func Example() {
	object := document.MustParse(`{"spec": {"replicas": 6, "id": 9007199254740993}}`)
	replicas, _ := object.Get("spec", "replicas").Count()

	patch := document.NewPatch(object)
	patch.Field("spec", "replicas").SetInt(int64(replicas / 2))
	operations, _ := patch.Operations()
	fmt.Println(string(operations))
	// Output: [{"op":"replace","path":"/spec/replicas","value":3}]
}
