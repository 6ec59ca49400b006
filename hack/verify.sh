#!/usr/bin/env bash
# Fails if a generated file is stale. It leaves the fresh version in its place.
set -euo pipefail
cd "$(dirname "$0")/.."

generated=(pkg/apis artifacts/crds docs/reference)
before=$(mktemp -d)
trap 'rm -rf "$before"' EXIT
tar -cf - "${generated[@]}" | tar -xf - -C "$before"

hack/generate.sh
status=0
for path in "${generated[@]}"; do
  diff -ru "$before/$path" "$path" || status=1
done
[[ $status == 0 ]] || echo "error: generated files were stale; they are rewritten now, so commit them" >&2
exit $status
