// Package artifacts gives the binary its own CRDs, so that it can install them.
package artifacts

import "embed"

//go:embed crds
var files embed.FS

// CRD returns the YAML of a dragoman.io CRD, given its plural name.
func CRD(plural string) ([]byte, error) {
	return files.ReadFile("crds/dragoman.io_" + plural + ".yaml")
}
