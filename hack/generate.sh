#!/usr/bin/env bash
# Writes the deep-copy code and the CRDs from the types in pkg/apis, and then
# the reference pages from the CRDs and the binary.
set -euo pipefail
cd "$(dirname "$0")/.."

controller_gen=$(go -C hack/tools/codegen tool -n controller-gen)
"$controller_gen" object crd paths=./pkg/apis/... output:crd:dir=artifacts/crds

go build -o bin/dragoman ./cmd/dragoman
go run ./hack/reference bin/dragoman artifacts/crds docs/reference
