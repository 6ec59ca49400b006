package hubclaims_test

import (
	"context"
	"fmt"

	"github.com/dragoman-io/dragoman/pkg/controller/hubclaims"
)

func ExampleCache() {
	var claims hubclaims.Cache // Call Watch with the cache of the hub's manager.

	_, err := claims.In(context.Background(), "vision")
	fmt.Println(err)
	// Output: not ready: the hub's claims are not loaded yet
}
