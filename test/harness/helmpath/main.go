// Helmpath prints the path of the helm that the tests pin, fetching it on first use.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dragoman-io/dragoman/test/harness/internal/program"
)

func main() {
	path, err := program.Helm.Path(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path)
}
